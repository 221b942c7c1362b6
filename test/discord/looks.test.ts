import { until } from "../../scripts/standin";
import { FACES, faceName } from "../../src/cards/dice/faces";
import { server } from "../support/standin";

const UPLOAD = /^POST .*emojis$/;
const ROLL = { pool: "6", tn: 2 };
const EMOJI = /<:\w+:\d+>/;
const descriptionOf = ({ message }) => message.embeds[0].description;
const buttonsOf = ({ components }) => components.flatMap((row) => row.components);

test("only the missing faces are uploaded, past a rate limit, and then dice are pictures", async () => {
  const { discord, serve } = await server();
  const { emojis, faults, routes } = discord.rest;
  emojis.push(...FACES.slice(3).map((face, at) => ({ id: String(at + 1), name: faceName(face) })));
  faults.push({ match: UPLOAD, status: 429 });
  await serve();
  await until(() => emojis.length === FACES.length);
  expect(routes.filter((route) => UPLOAD.test(route))).toHaveLength(4);
  expect(emojis.at(-1).image).toMatch(/^data:image\/png;base64,iVBOR/);

  const ann = discord.speaker("Ann");
  await discord.command(ann, "help");
  expect(descriptionOf(await discord.command(ann, "roll", ROLL))).toMatch(EMOJI);
  expect(descriptionOf(await discord.command(ann, "roll", { ...ROLL, pool: "25" }))).not.toMatch(
    EMOJI,
  );
});

test.each([
  ["refused", { status: 403, code: 50013 }],
  ["rate-limited", { status: 429 }],
  ["never answered", { status: 200, hangs: true }],
])("uploads that are %s cost nothing but the pictures", async (_, fault) => {
  const { discord, serve } = await server();
  discord.rest.faults.push({ match: UPLOAD, times: Infinity, ...fault });
  const bot = await serve();
  await until(() => discord.rest.routes.some((route) => UPLOAD.test(route)));
  const rolled = descriptionOf(await discord.command(discord.speaker("Ann"), "roll", ROLL));
  expect(rolled).toMatch(/[✓✗] (\*\*)?\d/);
  expect(rolled).not.toMatch(EMOJI);
  expect(await bot.stop()).toBe(0);
});

test("a form has radio buttons, answered buttons go grey, and cards have names and links", async () => {
  const { discord, serve } = await server();
  await serve();
  const ann = discord.speaker("Ann");
  const filled = { conjuring: "5", charisma: "5", magic: "6", tradition: "shaman" };

  const asked = await discord.command(ann, "summon nature", { force: 1, domain: "city" });
  const opened = await discord.click(ann, asked.message, "Create my character");
  expect(opened.response.data.components.at(-1)).toMatchObject({
    type: 18,
    component: { type: 21 },
  });
  expect(buttonsOf(asked.message).some(({ disabled }) => disabled)).toBe(false);
  await discord.submit(ann, opened, filled);
  await until(() => buttonsOf(asked.message).every(({ disabled }) => disabled));

  const sheet = descriptionOf(await discord.command(ann, "character show"));
  expect(sheet).toContain("played by Ann");

  // A private message is edited by its own token.
  const bob = discord.speaker("Bob");
  const secret = await discord.command(bob, "odds summon nature", { force: 1 });
  await discord.click(bob, secret.message, "Cancel");
  await until(() => buttonsOf(secret.message).every(({ disabled }) => disabled));

  const { id } = discord.rest.commands.find(({ name }) => name === "character");
  expect(descriptionOf(await discord.command(bob, "character show"))).toContain(
    `</character create:${id}>`,
  );
});

test("greying a private card leaves alone another member's with the same buttons", async () => {
  const { discord, serve } = await server();
  await serve();
  const [ann, bob] = ["Ann", "Bob"].map((name) => discord.speaker(name, { admin: true }));
  await discord.command(discord.speaker("Cat"), "summon nature", { force: 1, domain: "city" });
  const { message: anns } = await discord.command(ann, "campaign pending");
  const { message: bobs } = await discord.command(bob, "campaign pending");
  expect(bobs.components).toEqual(anns.components);
  const edits = () => discord.rest.routes.filter((route) => route.startsWith("PATCH /webhooks"));

  await discord.click(ann, anns, "Cancel");
  await until(() => edits().length > 0);
  const isGrey = (message) => buttonsOf(message).some(({ disabled }) => disabled);
  expect([isGrey(anns), isGrey(bobs)]).toEqual([true, false]);
});
