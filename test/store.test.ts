import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { MIGRATIONS } from "../src/store/db/migrate";
import { Store } from "../src/store/db/store";
import { scenario } from "./support/scenario";
import { scratchFolder } from "./support/standin";

async function savedGame() {
  const folder = scratchFolder();
  const path = join(folder, "game.db");
  const table = scenario({ path });
  await table.play("/character create name:Abby");
  table.table.outbox.sweep();
  table.store.close();
  const later = (sql) => {
    const migrations = join(folder, "migrations");
    cpSync(MIGRATIONS, migrations, { recursive: true });
    writeFileSync(join(migrations, "900-later.sql"), sql);
    return migrations;
  };
  return { folder, path, later };
}

const names = (db) => db.prepare("SELECT name FROM characters").pluck().all();

test("every open is in WAL mode with full syncs, and its files are their owner's alone", async () => {
  const { folder, path } = await savedGame();
  const store = new Store(path);
  expect(
    ["journal_mode", "synchronous", "foreign_keys"].map((name) =>
      store.db.pragma(name, { simple: true }),
    ),
  ).toEqual(["wal", 2, 1]);
  expect(readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600,
  ]);
  store.close();
});

test("a database is copied aside, as privately as it is kept, before it is migrated", async () => {
  const { path, later } = await savedGame();
  const store = new Store(path, later("UPDATE characters SET name = 'Changed'"));
  expect(names(store.db)).toEqual(["Changed"]);
  expect(statSync(`${path}.before-900`).mode & 0o777).toBe(0o600);
  expect(names(new Database(`${path}.before-900`))).toEqual(["Abby"]);
  store.close();
});

test.each([
  ["is tried again", true],
  ["has since been done", false],
])("what a kill left of that copy is removed when the migration %s", async (_, isDue) => {
  const { folder, path, later } = await savedGame();
  const left = [".before-17.partial-41", ".before-900.partial-7", ".before-900.partial-7-journal"];
  for (const ending of [...left, ".before-17"]) writeFileSync(path + ending, "Abby");
  new Store(path, isDue ? later("SELECT 1") : undefined).close();
  expect(readdirSync(folder).filter((file) => file.includes("partial"))).toEqual([]);
  expect(statSync(`${path}.before-17`).size).toBe(4);
});

test("a migration that fails changes nothing", async () => {
  const { path, later } = await savedGame();
  expect(
    () => new Store(path, later("UPDATE characters SET name = 'Changed'; SELECT nonsense;")),
  ).toThrow("nonsense");
  expect(names(new Store(path).db)).toEqual(["Abby"]);
});

test("a database from a newer release is refused", async () => {
  const { path, later } = await savedGame();
  new Store(path, later("SELECT 1")).close();
  expect(() => new Store(path)).toThrow("newer Spiritbinder");
});
