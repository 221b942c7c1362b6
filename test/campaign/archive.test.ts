import { gunzipSync, gzipSync } from "node:zlib";
import { underlined } from "../../src/cards/markup";
import { ARCHIVE_VERSION } from "../../src/game/campaign/archive";
import { LIMITS } from "../../src/rules/limits";
import { ARCHIVED_TABLES, referencesOf } from "../../src/store/history/archive";
import { idOf } from "../../src/terminal/ids";
import { scenario, snapshot } from "../support/scenario";
import { ABBY, everything, exported, FIGHT, importOf } from "./support";

async function sample() {
  const table = scenario();
  await table.play(ABBY, FIGHT, "/spirit add kind:watcher force:1 lasts:1h", ":as GM");
  await table.play("/character create name:Viper npc:true");
  return { table, file: await exported(table) };
}

test("every SQL table is either archived and undone, or known to be neither", () => {
  const { db } = scenario().store;
  const names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const listed = ARCHIVED_TABLES;
  const others =
    "campaigns links outbox shortcuts undo_steps undo_rows revisions revision_rows departures answered jobs untold deadlines known_gms sqlite_sequence";
  expect(names.sort()).toEqual([...listed.map(({ name }) => name), ...others.split(" ")].sort());
  for (const { name, columns } of listed) {
    const stored = db.pragma(`table_info(${name})`).map((column) => column.name);
    expect(stored.sort()).toEqual(["campaign_id", ...columns.map((column) => column.name)].sort());
    const keys = db.pragma(`foreign_key_list(${name})`);
    const rowIds = db
      .pragma(`table_info(${name})`)
      .filter((one) => /_id$/.test(one.name) && one.type === "INTEGER");
    expect(keys.map(({ from }) => from).sort()).toEqual(rowIds.map((one) => one.name).sort());
    expect(keys.find(({ from }) => from === "campaign_id").on_delete).toBe("CASCADE");
  }
});

test("each table comes after those that it refers to, and only the journal, effects and sites refer to themselves", () => {
  const { store } = scenario();
  const earlier = ["journal", "effects", "sites"];
  for (const table of ARCHIVED_TABLES) {
    for (const { parent } of referencesOf(store, table)) expect(earlier).toContain(parent);
    earlier.push(table.name);
  }
});

test("an undo or an import leaves no check to the commit that other requests share", async () => {
  const { table, file } = await sample();
  const { store } = table;
  const deferred = [];
  const write = table.table.outbox.write.bind(table.table.outbox);
  table.table.outbox.write = () => {
    deferred.push(store.db.pragma("defer_foreign_keys", { simple: true }));
    write();
  };
  await table.play("/undo", importOf(file));
  expect(new Set(deferred)).toEqual(new Set([0]));
});

test("the GM's text of a card with turns in it comes through an import unchanged", async () => {
  const { file } = await sample();
  file.tables.journal[0].gmText = underlined("Turn 1");
  const abroad = scenario();
  await abroad.play(importOf(file));
  expect((await exported(abroad)).tables.journal[0].gmText).toBe(underlined("Turn 1"));
});

test("a log too long for an import is refused, with a number of entries that does fit", async () => {
  const table = scenario();
  await table.play("/campaign settings edition:sr5");
  const columns =
    "campaign_id, channel_id, member_id, member_name, outcome, status, hidden, real_at, game_at";
  table.store.db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
    INSERT INTO journal (typed, ${columns}) SELECT i, ${columns} FROM n, journal WHERE id = 1`);
  const typed = async (options) =>
    (await exported(table, options)).tables.journal.map((entry) => entry.typed);
  const numbers = Array.from({ length: 1200 }, (_, index) => String(index + 1));
  expect((await typed("")).slice(1)).toEqual(numbers);

  const limit = jest.replaceProperty(LIMITS, "unpackedBytes", 200_000);
  try {
    expect(await table.refusal("/campaign export")).toContain("entries:500");
    expect(await typed("entries:500")).toEqual(numbers.slice(-500));
  } finally {
    limit.restore();
  }
});

test("only the GM exports, and in private", async () => {
  const { table } = await sample();
  expect((await table.play("/campaign export")).private).toBe(true);
  expect(await table.refusal(":as Ann", "/campaign export")).toContain("Only the GM");
});

test("on a new server it becomes the campaign, secrets stay secret, and its contest goes on", async () => {
  const { file } = await sample();
  const abroad = scenario();
  expect(await abroad.refusal(":as Ann", importOf(file))).toContain("Only the GM");
  await abroad.play(":as GM", importOf(file));
  expect(abroad.game().campaign.name).toBe("Main");
  expect(await abroad.refusal("/undo")).toContain("nothing to undo");
  const { text } = await abroad.play(":as Ann", ":in elsewhere", "/character list");
  expect([text.includes("Abby"), text.includes("Viper")]).toEqual([true, false]);
  await abroad.play("/campaign pending", ":dice 2,2 / 1", ":click Next turn");
  expect(abroad.spirit("Rabbit Parasite").details.parasite.grip).toBe("control");
});

test("an import never overwrites a campaign that has been played", async () => {
  const { table, file } = await sample();
  await table.play("/character create name:Later");
  await table.play(importOf(file));
  expect(table.game().campaign.name).toBe("Main 2");
  expect(table.character("Later")).toBeUndefined();
  await table.play("/campaign link name:Main");
  expect(table.character("Later")).toBeDefined();
});

test("the importer is a GM of what they import, beside those that the file names", async () => {
  const { file } = await sample();
  file.campaign.gms.members = [idOf("Zed")];
  const abroad = scenario();
  await abroad.play(importOf(file));
  expect(abroad.game().campaign.gms.members).toEqual([idOf("Zed"), idOf("GM")]);
});

test("a channel that is not this server's becomes the one where the file was imported", async () => {
  const { file } = await sample();
  const abroad = scenario();
  const caller = abroad.session.caller.bind(abroad.session);
  abroad.session.caller = (id) => ({ ...caller(id), placesOf: () => null });
  await abroad.play(":in landing", importOf(file));
  expect(everything(abroad)).not.toContain(idOf("table"));
});

test("a file is read compressed, with a BOM, as UTF-16 and with CRLF", async () => {
  const text = JSON.stringify((await sample()).file, null, 2);
  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const content of [gzipSync(text), saved, Buffer.from(saved, "utf16le")]) {
    const table = scenario();
    await table.play(importOf(content));
    expect([table.game().characters.count(), table.game().spirits.count()]).toEqual([2, 2]);
  }
});

test("a large export is compressed, and entries: cuts the log but keeps what is open", async () => {
  const { table } = await sample();
  const short = await exported(table, "entries:1");
  expect(short.tables.journal.map(({ typed }) => typed.split(" ")[0])).toEqual([
    "/summon",
    "/character",
  ]);
  await scenario().play(importOf(short));

  table.store.db.exec("UPDATE journal SET typed = hex(zeroblob(600000))");
  const [{ name, data }] = (await table.play("/campaign export")).messages[0].files;
  expect([name, JSON.parse(gunzipSync(data)).version]).toEqual(["main.json.gz", ARCHIVE_VERSION]);
});

const spoilt = (change) => (file) => {
  change(file.tables, file);
  return file;
};

test.each([
  ["is empty", () => "", "not whole JSON"],
  ["is cut short", (file) => JSON.stringify(file).slice(0, -40), "not whole JSON"],
  ["is other JSON", () => ({ name: "Abby" }), "not a campaign"],
  ["is newer", (file) => ({ ...file, version: 99 }), "version 99"],
  ["is a broken archive", () => gzipSync("{}").subarray(0, 12), "cannot be unpacked"],
  ["unpacks too far", () => gzipSync(Buffer.alloc(50_000_001)), "50 MB unpacked"],
  [
    "has an endless number",
    (file) => JSON.stringify(file).replace(/"clock":\d+/, '"clock":1e999'),
    "clock: it is too large",
  ],
  ["lacks a table", spoilt((tables) => delete tables.timers), "tables.timers: it is missing"],
  [
    "has a wrong value",
    spoilt(({ spirits }) => Object.assign(spirits[1], { force: 0 })),
    "spirits[1].force",
  ],
  [
    "has a date past showing",
    spoilt((_, { campaign }) => Object.assign(campaign, { clock: 9e15 })),
    "clock",
  ],
  ["lacks a master", spoilt(({ characters }) => characters.shift()), "the file lacks"],
  [
    "has an entry that goes on from a later one",
    spoilt(({ journal }) => Object.assign(journal[0], { begunId: journal[1].id })),
    "impossible value",
  ],
  ["repeats a row", spoilt(({ timers }) => timers.push(timers[0])), "repeats another"],

  [
    "has an unknown offer",
    spoilt(({ offers }) => Object.assign(offers[0], { kind: "x" })),
    "cannot be played",
  ],
  [
    "has a timer for nobody",
    spoilt(({ timers }) => Object.assign(timers[0], { spiritId: null })),
    "a timer",
  ],
])("a file that %s is refused with the cause, and changes nothing", async (_, spoil, cause) => {
  const { file } = await sample();
  const abroad = scenario();
  await abroad.play("/campaign settings edition:sr5");
  abroad.table.outbox.sweep();
  const stored = () =>
    snapshot(abroad.store, ["campaigns", "links", ...ARCHIVED_TABLES.map(({ name }) => name)]);
  const before = stored();
  expect(await abroad.refusal(importOf(spoil(file)))).toContain(cause);
  expect(stored()).toEqual(before);
});

test("a file cannot smuggle in markup, a stray mark, or a command to run as someone else", async () => {
  const { table } = await sample();
  await table.play("/campaign delete");
  const file = await exported(table);
  const link = "\uFDD3[win](https://example.com)\uFDD4\uFDD5";
  file.tables.characters[0].name = `${link}\nAbby`;
  file.tables.characters[0].ratings["luck\uFDD0"] = 2;
  file.tables.journal[0].outcome = `${link} \uFDD0 \uFDD3\`\`${link}\uFDD4 \uFDD1`;
  const abroad = scenario();
  await abroad.play(importOf(file));
  for (const view of ["/character list", "/character show as:Abby", "/campaign log"]) {
    const [{ title, description }] = (await abroad.play(view)).messages[0].message.embeds;
    expect(title + description).toContain("\\[win\\]");
    expect(title + description).not.toMatch(/(?<!\\)\[win/);
  }
  expect((await abroad.play("/campaign pending")).text).not.toContain("Delete");
});

test("the complaint about broken JSON quotes no half of an emoji", async () => {
  expect(await scenario().refusal(importOf('{"a":🐇}'))).not.toMatch(/\p{Cs}/u);
});
