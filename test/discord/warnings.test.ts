import { catalogue } from "../../commands";
import { until } from "../../scripts/standin";
import { CLI } from "../../scripts/standin/bot";
import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const privateWords = (discord) =>
  discord.rest.shown
    .filter(({ flags }) => flags === 64)
    .map(wordsOf)
    .join("\n");

test("a message that Discord refuses for its content gives way to plain words, and is not tried again", async () => {
  const { discord, serve } = await server();
  await serve();
  const ann = discord.speaker("Ann");
  discord.rest.faults.push({ match: /callback$/, status: 400, code: 200000 });
  expect(
    (await discord.command(ann, "roll", { pool: "3", label: "Rude" })).message.content,
  ).toContain("That is saved");
  await discord.command(ann, "clock show");
  expect((await discord.command(ann, "campaign log")).message.embeds[0].description).toContain(
    "Rude",
  );
  expect(discord.rest.shown).toHaveLength(3);
});

test("a member is told once that the bot cannot post here, and the GM when a post is refused", async () => {
  const { discord, serve } = await server();
  await serve();
  const [gm, ann] = [
    discord.speaker("GM", { admin: true }),
    discord.speaker("Ann", { inThread: true }),
  ];
  ann.channel.app_permissions = "1024";
  for (const name of ["One", "Two"])
    await discord.command({ ...gm, channel: ann.channel }, "spirit add", {
      kind: "watcher",
      force: 1,
      name,
      lasts: "1h",
    });
  expect((await until(() => privateWords(discord).match(/cannot post/g))).length).toBe(1);

  discord.rest.faults.push({ match: /POST \/channels/, status: 403, code: 50013 });
  await discord.command(gm, "clock advance", { by: "2h" });
  await until(() => privateWords(discord).includes("The GM's report"));
  await discord.command(gm, "clock show");
  await until(() => privateWords(discord).match(/cannot post/g).length === 2);
});

test("naming a role that cannot be notified says so, and /privacy links the host's policy", async () => {
  const { discord, serve } = await server();
  discord.rest.application.privacy_policy_url = "https://example.org/privacy";
  await serve();
  const gm = discord.speaker("GM", { admin: true });
  const named = async () =>
    wordsOf((await discord.command(gm, "campaign gm", { role: "77" })).message);
  expect(await named()).not.toContain("cannot notify");
  gm.channel.app_permissions = "19456";
  expect(await named()).toContain("cannot notify");
  expect(wordsOf((await discord.command(gm, "privacy delete")).message)).toContain(
    "(<https://example.org/privacy>)",
  );
});

test("whichever way DISCORD_GUILD_ID changes, each command is listed once, and for servers only", async () => {
  const { discord, serve } = await server({ guilds: 2 });
  for (const DISCORD_GUILD_ID of ["", discord.guilds[0].id, discord.guilds[1].id, ""]) {
    await (await serve({ env: { DISCORD_GUILD_ID } })).stop();
    expect(discord.rest.commands.map(({ integration_types }) => integration_types)).toEqual(
      catalogue.commands.map(() => [0]),
    );
  }
});

test.each([
  [{ interactions_endpoint_url: "https://example.org" }, 1, "Interactions Endpoint URL"],
  [{ bot_require_code_grant: true }, 1, "Code Grant"],
  [{ bot_public: true }, 0, "Public Bot"],
])("setup sets the install defaults, and speaks up about %j", async (settings, status, words) => {
  const { discord, launch } = await server();
  Object.assign(discord.rest.application, settings);
  const bot = launch({ command: [process.execPath, CLI, "setup"] });
  bot.process.stdin.end("\n");
  expect([await bot.exited, bot.output]).toEqual([status, expect.stringContaining(words)]);
  expect(
    discord.rest.application.integration_types_config[0].oauth2_install_params.scopes,
  ).toContain("bot");
});
