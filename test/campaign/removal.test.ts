import Database from "better-sqlite3";
import { until } from "../../scripts/standin";
import { guildPayload } from "../../scripts/standin/gateway";
import { scenario } from "../support/scenario";
import { server } from "../support/standin";
import { ABBY, everything } from "./support";

const DAY_MS = 86_400_000;
const everyGuild = () => true;

async function played() {
  const time = { ms: 1e12 };
  const table = scenario({ clock: () => time.ms });
  await table.play(ABBY);
  const isKeptAfter = (days, serves = everyGuild) => {
    time.ms += days * DAY_MS;
    table.table.housekeeping.purge(serves);
    return everything(table).includes("Abby");
  };
  return {
    table,
    housekeeping: table.table.housekeeping,
    guildId: table.game().guildId,
    isKeptAfter,
  };
}

test("a server's data goes 30 days after the bot is removed, however often it restarts", async () => {
  const { housekeeping, guildId, isKeptAfter } = await played();
  housekeeping.left(guildId);
  expect(isKeptAfter(29.9)).toBe(true);
  housekeeping.rollCall(new Set(), everyGuild);
  expect(isKeptAfter(0.1, () => false)).toBe(true);
  expect(isKeptAfter(0)).toBe(false);
});

test("it is kept if the bot is invited back, or if the server is another shard's", async () => {
  const { housekeeping, guildId, isKeptAfter } = await played();
  housekeeping.left(guildId);
  housekeeping.returned(guildId);
  housekeeping.rollCall(new Set(), () => false);
  expect(isKeptAfter(400)).toBe(true);
});

test("a long log is erased between requests, a part at a time", async () => {
  const { table } = await played();
  const count = () => table.store.db.prepare("SELECT count(*) FROM journal").pluck().get();
  table.store.db.exec(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
    INSERT INTO journal (campaign_id, channel_id, member_id, member_name, typed, outcome, status, hidden, real_at, game_at)
    SELECT 1, '1', '1', 'Ann', '/roll', '', 'done', 0, 0, 0 FROM n`);
  await table.play(":as GM", "/campaign delete", ":click Delete");
  expect(count()).toBeGreaterThan(0);
  await until(() => count() === 0);
});

test("on Discord, a removal counts even while the bot is down, and an outage never does", async () => {
  const { discord, serve, launch, database } = await server({ guilds: 4 });
  const [kicked, down, missed, back] = discord.guilds;
  const bot = await serve();
  for (const guild of [0, 1, 2, 3])
    await discord.command(discord.speaker("Ann", { guild }), "roll", { pool: "3" });
  const db = new Database(database);
  const guildsIn = (table) => db.prepare(`SELECT guild_id FROM ${table} ORDER BY 1`).pluck().all();
  const tell = (event, guild, data) => discord.gateway.dispatch(event, guild.id, data);

  tell("GUILD_DELETE", down, { id: down.id, unavailable: true });
  tell("GUILD_DELETE", back, { id: back.id });
  tell("GUILD_CREATE", back, guildPayload(back));
  tell("GUILD_DELETE", kicked, { id: kicked.id });
  await until(() => guildsIn("departures").includes(kicked.id));
  expect(guildsIn("departures")).toEqual([kicked.id]);

  await bot.stop();
  db.exec("UPDATE departures SET left_at = left_at - 30 * 86400");
  discord.guilds.splice(0, 4, { ...down, unavailable: true }, back);
  launch();
  await until(() => guildsIn("campaigns").length === 3);
  expect(guildsIn("campaigns")).toEqual([down.id, missed.id, back.id]);
  expect(guildsIn("departures")).toEqual([missed.id]);
  db.close();
});
