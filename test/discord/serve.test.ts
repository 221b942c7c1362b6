import { catalogue } from "../../commands";
import { until } from "../../scripts/standin";
import { clickables } from "../../src/terminal/buttons";
import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const EPHEMERAL = 64;
const MAGE = { conjuring: 12, charisma: 12, magic: 6 };

test("the bot registers, summons in a channel and a thread, and after a restart mid-fight the old button finishes it", async () => {
  const { discord, serve } = await server();
  const first = await serve();
  expect(discord.rest.commands.map(({ name }) => name)).toEqual(
    catalogue.commands.map(({ name }) => name),
  );

  const abby = discord.speaker("abby");
  const sam = discord.speaker("sam", { inThread: true });
  await discord.command(abby, "character create", { name: "Abby", ...MAGE });
  await discord.command(sam, "character create", { name: "Sam", charisma: 1 });
  const inChannel = await discord.command(abby, "summon parasite", {
    force: 1,
    target: "rabbit",
    extra: "days",
    "host-asleep": true,
  });
  expect(inChannel.message).toMatchObject({ channel_id: abby.channel.id, flags: 0 });
  expect(wordsOf(inChannel.message)).toContain("Abby's Parasite takes the rabbit");

  // A player's host is called on first, so this fight is open whatever the dice say.
  const inThread = await discord.command({ ...abby, channel: sam.channel }, "summon parasite", {
    force: 2,
    target: "Sam",
  });
  expect(inThread.message).toMatchObject({ channel_id: sam.channel.id, content: `<@${sam.id}>` });
  expect(inThread.message.allowed_mentions).toEqual({ parse: [], users: [sam.id] });

  expect(await first.stop()).toBe(0);
  await serve();
  const finished = await discord.click(sam, inThread.message, "Fight it out");
  expect(wordsOf(finished.message)).toContain("Final Drain");

  const again = await discord.click(sam, inThread.message, "Fight it out");
  expect(again.message.flags).toBe(EPHEMERAL);
  expect(wordsOf(again.message)).toContain("out of date");
});

test("a newcomer fills in one form and gets their summoning without typing it again", async () => {
  const { discord, serve } = await server();
  await serve();
  const ann = discord.speaker("Ann");
  const asked = await discord.command(ann, "summon parasite", {
    force: 2,
    target: "rabbit",
    extra: "days",
  });
  const opened = await discord.click(ann, asked.message, "Create my character");
  expect(opened.response.data.components).toHaveLength(5);

  const summoned = await discord.submit(ann, opened, {
    name: "Ann",
    conjuring: "5",
    charisma: "5",
    magic: "6",
    tradition: "",
  });
  expect(wordsOf(summoned.message)).toMatch(/5 dice \(Conjuring 5\) vs 2/);
  expect(clickables(summoned.message).map(({ label }) => label)).not.toContain(
    "Create my character",
  );
});

test("autocomplete offers names, and a direct message is turned away with the reason", async () => {
  const { discord, serve } = await server();
  await serve();
  const ann = discord.speaker("Ann");
  const suggested = await discord.autocomplete(ann, "summon parasite", { target: "RAB" });
  expect(suggested.response.data.choices.map(({ value }) => value)).toEqual(["rabbit", "crab"]);

  const direct = await discord.command(
    { ...ann, guild: undefined, channel: { id: "5", type: 1 } },
    "roll",
    { pool: "3" },
  );
  expect(wordsOf(direct.message)).toContain("direct message");
});

test("with DISCORD_GUILD_ID the commands are registered in that server only", async () => {
  const { discord, serve } = await server();
  await serve({ env: { DISCORD_GUILD_ID: discord.guilds[0].id } });
  expect(discord.rest.routes.filter((route) => route.startsWith("PUT"))).toEqual([
    expect.stringContaining(`/guilds/${discord.guilds[0].id}/commands`),
  ]);
});

test.each([
  ["a wrong token", "not.the.token", /does not accept that token.*setup/s],
  ["a token that cannot be sent", "“not.the.token”", /does not accept that token.*setup/s],
  ["no token", "", /DISCORD_TOKEN is not set.*setup/s],
])("with %s, serve stops and points to setup", async (_, token, reason) => {
  const { launch } = await server();
  const bot = launch({ env: { DISCORD_TOKEN: token } });
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(reason);
  expect(bot.output).not.toContain("not.the.token");
});

test("a gateway close that is final stops the bot with the reason, and it does not log in again", async () => {
  const { discord, serve } = await server();
  const bot = await serve();
  discord.gateway.drop(4011);
  await until(() => bot.process.exitCode !== null);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toContain("Raise SHARD_COUNT");
  expect(discord.gateway.logins).toBe(1);
});
