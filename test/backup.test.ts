import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../scripts/standin/bot";
import { wordsOf } from "./support/scenario";
import { server } from "./support/standin";

async function backedUp() {
  const running = await server();
  const { discord, folder, serve } = running;
  const cli = (...args) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: folder, env: {}, encoding: "utf8" });
  const bot = await serve();
  const ann = discord.speaker("Ann");
  await discord.command(ann, "character create", { name: "Before" });
  expect(cli("backup", "copies/monday.db").status).toBe(0);
  return { ...running, cli, bot, ann, copy: join(folder, "copies", "monday.db") };
}

test("a backup made while the bot runs restores that moment, and buttons from after it stay stale", async () => {
  const { discord, serve, cli, bot, ann, copy } = await backedUp();
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  const lost = await discord.command(ann, "character delete");
  await discord.command(ann, "character create", { name: "After" });
  await bot.stop("SIGKILL");

  const kept = /kept as (.*)\./.exec(cli("restore", copy).stdout)[1];
  await serve();
  const list = wordsOf((await discord.command(ann, "character list")).message);
  expect([list.includes("Before"), list.includes("After")]).toEqual([true, false]);
  expect(cli("play", "--db", kept).status).toBe(0);

  await discord.command(ann, "character delete");
  expect(wordsOf((await discord.click(ann, lost.message, "Delete")).message)).toContain(
    "out of date",
  );
});

test("a backup overwrites nothing, and a restore waits for the bot to stop", async () => {
  const { cli, copy } = await backedUp();
  expect(cli("backup", copy)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists already"),
  });
  expect(cli("restore", copy)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("The bot is running"),
  });
});

test("a file that is not a whole backup restores nothing, and a whole one replaces a ruined database", async () => {
  const { cli, bot, copy, database, folder } = await backedUp();
  await bot.stop();
  const before = readFileSync(database);
  writeFileSync(join(folder, "half.db"), readFileSync(copy).subarray(0, 20_000));
  expect(cli("restore", "half.db")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a whole"),
  });
  expect(readFileSync(database).equals(before)).toBe(true);

  writeFileSync(database, "ruined ".repeat(1000));
  expect(cli("restore", copy).status).toBe(0);
  const shown = spawnSync(process.execPath, [CLI, "play", "--db", database], {
    input: "/clock show",
    cwd: folder,
    env: {},
  });
  expect(shown.status).toBe(0);
});
