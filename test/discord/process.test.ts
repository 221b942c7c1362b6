import { once } from "node:events";
import { chmodSync, existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { until } from "../../scripts/standin";
import { CLI } from "../../scripts/standin/bot";
import { TOKEN } from "../../scripts/standin/gateway";
import { wordsOf } from "../support/scenario";
import { server } from "../support/standin";

const ROLL = { pool: "5", tn: 4, label: "Leap" };

test("SIGTERM stops a bot whose login has had no answer", async () => {
  const { discord, launch } = await server();
  const silence = { match: /gateway/, status: 0, hangs: true, times: 9 };
  discord.rest.faults.push(silence);
  const bot = launch();
  await until(() => silence.times < 9);
  expect([await bot.stop(), silence.times, bot.output]).toEqual([0, 8, ""]);
});

test("SIGTERM does not wait out a reply that hangs, and the next start shows it", async () => {
  const { discord, serve } = await server();
  const bot = await serve();
  const silence = { match: /callback$/, status: 0, hangs: true, times: 1 };
  discord.rest.faults.push(silence);
  void discord.command(discord.speaker("Ann"), "roll", ROLL);
  await until(() => silence.times === 0);
  expect([await bot.stop(), discord.rest.shown]).toEqual([0, []]);
  await (await serve()).stop();
  expect(discord.rest.shown.map(wordsOf)).toEqual([expect.stringContaining("Leap")]);
});

test("a run of 5xx while the commands are registered does not stop the bot", async () => {
  const { discord, serve } = await server();
  discord.rest.faults.push({ match: /^PUT/, status: 502, times: 5 });
  await serve();
  expect(discord.rest.commands).not.toEqual([]);
});

test("a login does not wait for a locked database once for each guild, and records who has left once it can", async () => {
  const { discord, serve, database } = await server({ guilds: 20 });
  const first = await serve();
  await discord.command(discord.speaker("Ann"), "roll", ROLL);
  await first.stop();
  discord.guilds.shift();
  const other = new Database(database).exec("BEGIN IMMEDIATE");
  const { output } = await serve().finally(() => other.exec("ROLLBACK"));
  await until(() => other.prepare("SELECT 1 FROM departures").get()).finally(() => other.close());
  expect(output.match(/was not recorded/g)).toHaveLength(1);
});

test("a .env with the token and a database that others could read become their owner's alone", async () => {
  const { serve, folder, database } = await server();
  await (await serve()).stop("SIGKILL");
  const files = [join(folder, ".env"), database, `${database}-wal`, `${database}-shm`];
  writeFileSync(files[0], `DISCORD_TOKEN=${TOKEN}`);
  for (const file of files) chmodSync(file, 0o664);
  await serve();
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual(files.map(() => 0o600));
});

test.each(["notes.txt", "notes.txt/game.db"])(
  "a database that cannot be opened at %s is named",
  async (path) => {
    const { launch, folder } = await server();
    writeFileSync(join(folder, "notes.txt"), "These are the notes of a GM.");
    const bot = launch({ env: { DATABASE_PATH: path } });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toContain(`The database ${path} cannot be opened`);
  },
);

(existsSync("/dev/full") ? test : test.skip)("a log on a full disk stops nothing", async () => {
  const { discord, launch } = await server();
  const bot = launch({
    command: ["sh", "-c", 'exec "$0" "$1" serve 2>/dev/full', process.execPath, CLI],
  });
  await until(() => discord.rest.commands.length > 0);
  discord.rest.faults.push({ match: /callback$/, status: 404, code: 10062 });
  void discord.command(discord.speaker("Ann"), "roll", ROLL);
  expect(wordsOf(await until(() => discord.rest.shown[0]))).toContain("Leap");
  expect(await bot.stop()).toBe(0);
});

test("play stops quietly when its reader leaves", async () => {
  const { launch } = await server();
  const bot = launch({ command: [process.execPath, CLI, "play", "--db", ":memory:"] });
  bot.process.stdin.write("/clock show\n");
  await once(bot.process.stdout, "data");
  bot.process.stdout.destroy();
  bot.process.stdin.write("/clock show\n".repeat(10));
  expect(await bot.exited).toBe(0);
  expect(bot.output).not.toContain("EPIPE");
});
