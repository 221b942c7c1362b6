import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { MessageFlags } from "discord-api-types/v10";
import { killByPost } from "../../scripts/faults/by-post";
import { killUnderLoad } from "../../scripts/faults/kills";
import { until } from "../../scripts/standin";
import { TOKEN } from "../../scripts/standin/gateway";
import { wordsOf } from "../support/scenario";
import { scratchFolder, server } from "../support/standin";

const CALLBACK = /callback$/;
const CHANNEL_POST = /^POST \/channels/;
const ROLL = { pool: "5", tn: 4, label: "Leap" };

async function serving(options?) {
  const running = await server(options);
  const { discord, database } = running;
  const query = (sql) => {
    const db = new Database(database);
    const value = db.prepare(sql).pluck().get();
    db.close();
    return value;
  };
  return {
    ...running,
    bot: await running.serve(),
    ann: discord.speaker("Ann"),
    gm: discord.speaker("Gil", { admin: true }),
    showing: (text) => discord.rest.shown.filter((message) => wordsOf(message).includes(text)),
    query,
    outboxEmpty: () =>
      until(() => query("SELECT count(*) FROM outbox WHERE route <> 'held'") === 0),
  };
}

/** Blink leaves in an hour, which is news for the thread. Gives the GM who is there. */
async function watcherInThread(discord) {
  const inThread = discord.speaker("Gil", { admin: true, inThread: true });
  await discord.command(inThread, "spirit add", {
    kind: "watcher",
    force: 1,
    name: "Blink",
    lasts: "1h",
  });
  return inThread;
}

test("killed in the midst of every kind of play, it applies, shows and keeps secret all that it should", async () => {
  const { played, wrongs } = await killUnderLoad(scratchFolder(), 2, 1);
  expect(Object.entries(wrongs).filter(([, cases]) => cases.length > 0)).toEqual([]);
  expect(Object.keys(played)).toEqual(
    expect.arrayContaining([
      "roll",
      "question button",
      "revise button",
      "attack",
      "clock join",
      "undo",
      "campaign import",
      "shortcut button",
    ]),
  );
});

test("killed during runs and deadlines on two shards, it fires each once and none early", async () => {
  const { wrongs, fights, defaults, outages, runsCutShort } = await killByPost(
    scratchFolder(),
    4,
    1,
  );
  expect(Object.entries(wrongs).filter(([, cases]) => cases.length > 0)).toEqual([]);
  expect(defaults).toBe(fights);
  expect(Math.min(outages, runsCutShort)).toBeGreaterThan(0);
}, 180_000);

test("whoever a kill leaves waiting is answered: an import is to be given again, and an erasure or a deletion is done", async () => {
  const { discord, serve, database } = await server({ guilds: 3 });
  const bot = await serve();
  const [importer, leaver, gm] = [0, 1, 2].map((guild) =>
    discord.speaker("Gil", { guild, admin: true }),
  );
  const { message } = await discord.command(importer, "campaign export");
  const file = await until(() => message.files[0]);
  await discord.command(leaver, "character create", { name: "Zqabby" });
  const advanced = await discord.command(gm, "clock advance", { by: "1h" });
  const asked = await discord.command(gm, "campaign delete");

  const outage = { match: /callback$/, status: 0, hangs: true, times: 3 };
  discord.rest.faults.push(outage);
  void discord.command(importer, "campaign import", { file });
  void discord.command(leaver, "privacy delete", { confirm: true });
  void discord.click(gm, asked.message, "Delete for good");
  await until(() => outage.times === 0);
  await bot.stop("SIGKILL");
  const waiting = [...discord.rest.exchanges.values()].slice(-3);
  // Discord shows each as "thinking", though the bot never heard so.
  for (const exchange of waiting) {
    exchange.response = { type: 5, data: {} };
    exchange.expired = false;
    exchange.answered();
    exchange.message = { embeds: [], flags: MessageFlags.Ephemeral | MessageFlags.Loading };
  }
  const restarted = await serve();
  for (const { payload } of [...waiting, advanced]) discord.repeat(payload);
  await until(() => waiting.every(({ message }) => message.embeds.length > 0));
  await discord.command(gm, "clock show");
  await restarted.stop();

  expect(waiting.map(({ message }) => wordsOf(message))).toEqual([
    expect.stringMatching(/restarted.*campaign import.* again/s),
    expect.stringContaining("You are erased"),
    expect.stringContaining("Main is deleted"),
  ]);
  const db = new Database(database);
  const rows = (sql) => db.prepare(sql).pluck().all();
  expect(rows("SELECT guild_id FROM campaigns")).toEqual([leaver.guild.id]);
  expect(
    rows("SELECT id FROM characters UNION SELECT id FROM jobs UNION SELECT id FROM outbox"),
  ).toEqual([]);
  db.close();
});

test("an erasure that came too late to be answered is not carried out at the next start", async () => {
  const { discord, ann, bot, query } = await serving();
  discord.rest.faults.push({ match: CALLBACK, status: 404, code: 10062 });
  void discord.command(ann, "privacy delete", { confirm: true });
  await until(() => bot.output.includes("went unanswered"));
  expect([query("SELECT count(*) FROM jobs"), bot.output.includes('"level":50')]).toEqual([
    0,
    false,
  ]);
});

test.each([
  ["a 429", { status: 429 }],
  ["a run of 5xx", { status: 502, times: 6 }],
  ["a 5xx on a reply that was shown all the same", { status: 500, afterwards: true }],
])("after %s the result is shown once", async (_, fault) => {
  const { discord, ann, showing, outboxEmpty, bot } = await serving();
  discord.rest.faults.push({ match: CALLBACK, ...fault });
  await discord.command(ann, "roll", ROLL);
  await outboxEmpty();
  expect(showing("Leap")).toHaveLength(1);
  expect(bot.output).not.toMatch(new RegExp(`${TOKEN}|interaction-token`));
});

test("a reply that comes too late is posted in the channel if it is public, and held for its member if it is private", async () => {
  const { discord, ann, showing, outboxEmpty } = await serving();
  discord.rest.faults.push({ match: CALLBACK, status: 404, code: 10062, times: 2 });
  void discord.command(ann, "roll", ROLL);
  void discord.command(ann, "roll", { ...ROLL, label: "Sneak", secret: true });
  await until(() => showing("Leap").length > 0 && discord.rest.faults[0].times === 0);
  await outboxEmpty();
  await discord.command(discord.speaker("Eve"), "clock show");
  expect(showing("Sneak")).toEqual([]);

  const next = await discord.command(ann, "clock show");
  expect(await until(() => showing("Sneak")[0])).toMatchObject({
    flags: 64,
    interactionId: next.id,
  });
  expect(showing("Leap")).toMatchObject([{ flags: 0, channel_id: ann.channel.id }]);
});

test("a dropped gateway is resumed, and an interaction that is delivered again is applied once", async () => {
  const { discord, ann, bot, showing, query } = await serving();
  const first = await discord.command(ann, "roll", ROLL);
  discord.gateway.drop();
  discord.repeat(first.payload);
  while (!(await discord.command(ann, "clock show")).response) await sleep(50);
  discord.repeat(first.payload);
  await discord.command(ann, "clock show");
  expect([showing("Leap").length, query("SELECT count(*) FROM rolls")]).toEqual([1, 1]);
  expect(bot.output).toMatch(/Discord is lost.*Discord is back/s);
});

test("a refused command that is delivered again is not carried out, though it now could be", async () => {
  const { discord, gm } = await serving();
  const refused = await discord.command(gm, "spirit release", { spirit: "Blink" });
  await discord.command(gm, "spirit add", { kind: "watcher", force: 1, name: "Blink" });
  discord.repeat(refused.payload);
  await discord.command(gm, "clock show");
  expect(wordsOf((await discord.command(gm, "spirit list")).message)).toContain("Blink");
});

test("after a run of 5xx a form still opens, and an export still comes", async () => {
  const { discord, ann, gm } = await serving();
  const asked = await discord.command(ann, "summon parasite", { force: 2, target: "rabbit" });
  discord.rest.faults.push({ match: CALLBACK, status: 502, times: 4 });
  const opened = await discord.click(ann, asked.message, "Create my character");
  expect(opened.response.data.components).toHaveLength(5);

  discord.rest.faults.push({ match: CALLBACK, status: 502, times: 4 });
  const exported = await discord.command(gm, "campaign export");
  expect(await until(() => exported.message.files[0])).toMatchObject({ name: "main.json" });
});

test.each([
  ["is deleted", 404, 10003],
  ["is closed to the bot", 403, 50013],
  ["is locked", 403, 160005],
])(
  "news for a thread that %s is not sent again, and is in the GM's report",
  async (_, status, code) => {
    const { discord, gm, showing, outboxEmpty } = await serving();
    const inThread = await watcherInThread(discord);
    discord.rest.faults.push({ match: CHANNEL_POST, status, code, times: 9 });
    await discord.command(gm, "clock advance", { by: "1h" });
    await outboxEmpty();
    expect(discord.rest.routes.filter((route) => CHANNEL_POST.test(route))).toHaveLength(1);
    expect(showing("Blink leaves")).toMatchObject([{ flags: 64 }]);

    await discord.command(inThread, "clock show");
    expect(await until(() => showing("Blink leaves")[1])).toMatchObject({
      flags: 0,
      channel_id: inThread.channel.id,
    });
  },
);

test("news that was held is shown once, though a kill comes just as it is shown", async () => {
  const { discord, gm, bot, serve, showing, outboxEmpty } = await serving();
  const inThread = await watcherInThread(discord);
  discord.rest.faults.push({ match: CHANNEL_POST, status: 403, code: 50013 });
  await discord.command(gm, "clock advance", { by: "1h" });
  await outboxEmpty();
  discord.rest.onShow = (message) => wordsOf(message).includes("Meanwhile") && bot.stop("SIGKILL");
  await discord.command(inThread, "clock show");
  await bot.exited;
  await serve();
  await outboxEmpty();
  expect(showing("Meanwhile")).toHaveLength(1);
});

test("on SIGTERM it finishes what it has begun, and leaves nothing unsent", async () => {
  const { discord, ann, bot, showing, query } = await serving();
  await Promise.race(Array.from({ length: 100 }, () => discord.command(ann, "roll", ROLL)));
  expect(await bot.stop("SIGTERM")).toBe(0);
  expect(query("SELECT count(*) FROM outbox")).toBe(0);
  expect(showing("Leap")).toHaveLength(query("SELECT count(*) FROM rolls"));
});

test("two shard processes on one database each serve and deliver for their own guilds only", async () => {
  const { discord, serve } = await server({ guilds: 2 });
  const shard = (n) => serve({ env: { SHARDS: String(n), SHARD_COUNT: "2" } });
  const [even, odd] = await Promise.all([shard(0), shard(1)]);
  const speakers = [0, 1].map((guild) => discord.speaker("Ann", { guild }));
  const replies = await Promise.all(
    Array.from({ length: 60 }, (_, n) => discord.command(speakers[n % 2], "roll", ROLL)),
  );
  expect(replies.filter(({ message }) => wordsOf(message).includes("Leap"))).toHaveLength(60);
  expect(discord.rest.routes.filter((route) => route.startsWith("PUT"))).toHaveLength(1);

  const outage = { match: CALLBACK, status: 500, times: 999 };
  discord.rest.faults.push(outage);
  void discord.command(speakers[1], "roll", { ...ROLL, label: "Stranded" });
  await until(() => outage.times < 999);
  await Promise.all([odd.stop("SIGKILL"), even.stop()]);
  outage.times = 0;
  const stranded = () =>
    discord.rest.shown.filter((message) => wordsOf(message).includes("Stranded"));

  await (await shard(0)).stop();
  expect(stranded()).toHaveLength(0);
  await (await shard(1)).stop();
  expect(stranded()).toHaveLength(1);
});
