import { PermissionFlagsBits } from "discord-api-types/v10";
import { until } from "../../scripts/standin";
import { newId } from "../../scripts/standin/rest";
import { FACES, faceName } from "../../src/cards/dice/faces";
import { scenario, wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const EPHEMERAL = 64;

async function checked(discord, gm) {
  const { id, message } = await discord.command(gm, "campaign check");
  const trials = await until(() =>
    discord.rest.shown.find((one) => one.interactionId === id && /Messages:/.test(wordsOf(one))),
  );
  expect([message.flags, trials.flags]).toEqual([EPHEMERAL, EPHEMERAL]);
  return { message, survey: wordsOf(message), trials: wordsOf(trials) };
}

test("on a sound install every line passes by a real request, and nothing is left in the channel", async () => {
  const { discord, serve } = await server();
  const { emojis, routes, shown } = discord.rest;
  emojis.push(...FACES.map((face, at) => ({ id: String(at + 1), name: faceName(face) })));
  await serve();
  const gm = discord.speaker("GM", { admin: true });
  await discord.command(gm, "campaign gm", { member: gm.id });
  await until(() => routes.some((route) => route.endsWith("emojis")));
  await discord.command(discord.speaker("Ann", { inThread: true }), "roll", { pool: "3" });
  shown.length = 0;

  const { message, survey, trials } = await checked(discord, gm);
  expect(survey).toMatch(/all is well.*2 channels.*notify the GMs.*pictures are there.*reply/s);
  expect(trials).toMatch(/all is well.*follow up.*post.*edit.*upload/s);
  const inChannel = routes.filter((route) => route.includes(`/channels/${gm.channel.id}/messages`));
  expect(inChannel.map((route) => route.split(" ")[0])).toEqual([
    "POST",
    "PATCH",
    "PATCH",
    "DELETE",
  ]);

  const opened = await discord.click(gm, message, "Try a form");
  const answered = await discord.submit(gm, opened, { echo: "Hoi" });
  expect(wordsOf(answered.message)).toMatch(/all is well.*“Hoi”/s);
  expect(shown.map(({ flags }) => flags)).toEqual([EPHEMERAL, EPHEMERAL, EPHEMERAL]);
});

test("each fault has its own line, which says how to mend it", async () => {
  const { discord, serve } = await server();
  const [guild] = discord.guilds;
  const category = guild.channels[2];
  const deny = String(PermissionFlagsBits.EmbedLinks);
  const [hidden, bare, gone] = [
    { isHiddenFromBot: true },
    {
      parent_id: category.id,
      permission_overwrites: [{ id: guild.id, type: 0, allow: "0", deny }],
    },
    {},
  ].map((fields) => ({ id: newId(), type: 0, name: "aside", ...fields }));
  guild.channels.push(hidden, bare, gone);
  discord.rest.faults.push({ match: /^POST .*emojis$/, status: 403, times: Infinity });
  await serve();
  const gm = discord.speaker("GM", { admin: true });
  await discord.command(gm, "campaign create", { name: "Seattle", channel: category.id });
  for (const { id } of [hidden, gone])
    await discord.command(gm, "campaign link", { name: "Seattle", channel: id });
  discord.gateway.dispatch("CHANNEL_DELETE", guild.id, {
    ...guild.channels.pop(),
    guild_id: guild.id,
  });
  await discord.command(gm, "campaign gm", { member: gm.id, role: "77" });
  gm.channel.app_permissions = String(PermissionFlagsBits.ViewChannel);
  discord.rest.faults.push({ match: /^POST \/channels/, status: 403, code: 50013 });

  const { survey, trials } = await checked(discord, gm);
  expect(survey).toContain("Seattle: 5 things to mend");
  expect(survey).toContain(`<#${gm.channel.id}>: Allow me Send Messages, Embed Links`);
  expect(survey).toContain(`<#${bare.id}>: Allow me Embed Links there`);
  expect(survey).toContain(`<#${hidden.id}>: I cannot view that channel`);
  expect(survey).toMatch(/cannot notify <@&77>.*I lack \d+ dice pictures/s);
  expect(trials).toMatch(
    /1 thing to mend.*✗ I could not post.*Allow me Send Messages.*✓ I can edit/s,
  );
});

test("a follow-up that fails is reported on the reply, and a player cannot run the check", async () => {
  const { discord, serve } = await server();
  await serve();
  const refused = await discord.command(discord.speaker("Ann"), "campaign check");
  expect(wordsOf(refused.message)).toContain("Only the GM");

  discord.rest.faults.push({ match: /^POST \/webhooks/, status: 404, code: 10015 });
  const { message } = await discord.command(
    discord.speaker("GM", { admin: true }),
    "campaign check",
  );
  await until(() => message.embeds.length === 2);
  expect(message.embeds.map(({ description }) => description)).toEqual([
    expect.stringContaining("No GM is named"),
    expect.stringContaining("✗ I could not follow up"),
  ]);
  expect(discord.rest.routes.filter((route) => route.startsWith("POST /channels"))).toHaveLength(1);
});

test("in the terminal it claims nothing of Discord, and leaves nothing in the log", async () => {
  const { play } = scenario();
  const { text } = await play(":as GM", "/campaign check");
  expect(text).toMatch(/No GM is named.*This is the terminal/s);
  expect(text).not.toMatch(/✓.*(post|pictures)/);
  expect((await play(":click Try a form", ":form echo:Hoi")).text).toContain("“Hoi”");
  expect((await play("/campaign log")).text).not.toContain("campaign check");
});
