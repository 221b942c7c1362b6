import { until } from "../../scripts/standin";
import { server } from "../support/standin";

test("on Discord a campaign moves to another server in private, and its news follows it", async () => {
  const { discord, serve } = await server({ guilds: 2 });
  await serve();
  const [home, abroad] = [0, 1].map((guild) => discord.speaker("Gil", { guild, admin: true }));
  await discord.command(home, "spirit add", {
    kind: "watcher",
    force: 1,
    name: "Eye",
    lasts: "1h",
  });
  const finished = async (sent) => {
    expect(sent.response.data.flags).toBe(64);
    return until(() => sent.message?.embeds?.length > 0 && sent.message);
  };

  const [file] = (await finished(await discord.command(home, "campaign export"))).files;
  const imported = await finished(await discord.command(abroad, "campaign import", { file }));
  expect(imported.embeds[0].title).toBe("Main is imported");
  const advanced = await discord.command(abroad, "clock advance", { by: "1h" });
  expect(advanced.response.data.embeds[0].description).toContain("Eye");
});

test("on Discord a link to a category takes in the threads of its channels", async () => {
  const { discord, serve } = await server();
  await serve();
  const gm = discord.speaker("Gil", { admin: true });
  const [, , category] = gm.guild.channels;
  await discord.command(gm, "campaign create", { name: "Heist", channel: category.id });
  const shown = await discord.command(
    discord.speaker("Ann", { inThread: true }),
    "campaign settings",
  );
  expect(shown.response.data.embeds[0].title).toBe("The campaign here is Heist");
});
