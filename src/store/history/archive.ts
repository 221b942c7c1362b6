import { setImmediate as breathe } from "node:timers/promises";
import { refuse } from "../../rules/refusal";
import { columnList, toStored } from "../db/columns";
import { type AnyRow, type AnyTable, campaignRows, decodeRow } from "../db/rows";
import type { Store } from "../db/store";
import { GAME_TABLES, LOG_TABLES, VENUE_TABLES } from "../tables";
import { journalTable } from "./journal";

/** A campaign's rows, out of the database and into it. All of it follows from the tables' foreign keys. */

const ENTRIES_AT_ONCE = 500;

/** Rows by the name of their table. */
export type TableRows = Record<string, AnyRow[]>;

/** Each after those that it refers to. */
export const ARCHIVED_TABLES: AnyTable[] = [
  ...VENUE_TABLES,
  journalTable,
  ...GAME_TABLES,
  ...LOG_TABLES.filter((table) => table !== journalTable),
];

interface Reference {
  key: string;
  parent: string;
  /** Whether the row outlives its parent. */
  loose: boolean;
}

export function referencesOf(store: Store, { name, columns }: AnyTable): Reference[] {
  const keys = store.sql("SELECT * FROM pragma_foreign_key_list(?)").all(name) as {
    from: string;
    table: string;
    on_delete: string;
  }[];
  return keys.flatMap(({ from, table: parent, on_delete }) =>
    columns
      .filter((column) => column.name === from)
      .map(({ key }) => ({ key, parent, loose: on_delete === "SET NULL" })),
  );
}

export function gameRows(store: Store, campaignId: number): TableRows {
  return Object.fromEntries(
    [...VENUE_TABLES, ...GAME_TABLES].map((table) => [
      table.name,
      campaignRows(store, table, campaignId).where(),
    ]),
  );
}

/** The entries before one, or the newest so many and any older that the game's rows refer to. Newest first. */
export function entryIdsFor(
  store: Store,
  campaignId: number,
  rows: TableRows,
  { before, most }: { before: number; most?: number },
): number[] {
  const newest = store
    .sql("SELECT id FROM journal WHERE campaign_id = ? AND id < ? ORDER BY id DESC LIMIT ?")
    .pluck()
    .all(campaignId, before, most ?? -1) as number[];
  const needed = GAME_TABLES.flatMap((table) =>
    referencesOf(store, table)
      .filter(({ parent }) => parent === journalTable.name)
      .flatMap(({ key }) => (rows[table.name] ?? []).map((row) => row[key])),
  ).filter((id) => typeof id === "number");
  return [...new Set([...newest, ...needed])].sort((a, b) => b - a);
}

/** These entries with what hangs on them, a batch at a time, letting other requests run between. */
export async function* logRows(store: Store, entryIds: number[]): AsyncGenerator<TableRows> {
  for (let at = 0; at < entryIds.length; at += ENTRIES_AT_ONCE) {
    const ids = JSON.stringify(entryIds.slice(at, at + ENTRIES_AT_ONCE));
    const batch = LOG_TABLES.map((table) => {
      const column = table === journalTable ? "id" : "entry_id";
      const stored = store
        .sql(
          `SELECT * FROM ${table.name} WHERE ${column} IN (SELECT value FROM json_each(?)) ORDER BY +id`,
        )
        .all(ids);
      return [table.name, stored.map((row) => decodeRow(table, row))];
    });
    yield Object.fromEntries(batch);
    await breathe();
  }
}

/**
 * Adds the rows to a campaign, a step for each, under new ids, in their old order, each after all that it refers to.
 * They must have passed their schemas already: a second pass would double the time that this takes.
 */
export function* addRows(store: Store, campaignId: number, rows: TableRows): Generator<void> {
  const newIds = new Map<string, Map<unknown, number>>();
  for (const table of ARCHIVED_TABLES) {
    newIds.set(table.name, renumbered(store, table.name, rows));
    const references = referencesOf(store, table);
    const { name, columns } = table;
    const insert = store.sql(
      `INSERT INTO ${name} (campaign_id, ${columnList(columns)}) VALUES (?, ${columns.map(() => "?")})`,
    );
    for (const old of (rows[name] ?? []).toSorted((a, b) => a.id - b.id)) {
      const row: AnyRow = { ...old, id: newIds.get(name)?.get(old.id) ?? 0 };
      for (const { key, parent, loose } of references) {
        row[key] = newIds.get(parent)?.get(old[key]) ?? null;
        // A log may be cut short, and so lack the entry that another went on from.
        const mayLack = old[key] === null || (loose && LOG_TABLES.includes(table));
        if (row[key] === null && !mayLack)
          refuse(`In ${name}, ${key} ${old[key]} names a row of ${parent} that the file lacks.`);
      }
      try {
        insert.run(
          campaignId,
          columns.map((column) => toStored(column, row[column.key])),
        );
      } catch (error) {
        if (!String((error as { code?: unknown }).code).startsWith("SQLITE_CONSTRAINT"))
          throw error;
        refuse(`In ${name}, row ${old.id} repeats another or holds an impossible value.`);
      }
      yield;
    }
  }
}

/** The new ids are set aside at once, since other campaigns add rows between the steps. */
function renumbered(store: Store, name: string, rows: TableRows): Map<unknown, number> {
  const last = store.sql("SELECT seq FROM sqlite_sequence WHERE name = ?").pluck().get(name) ?? 0;
  const ids = (rows[name] ?? []).map(({ id }) => id).sort((a, b) => a - b);
  store.sql("DELETE FROM sqlite_sequence WHERE name = ?").run(name);
  store
    .sql("INSERT INTO sqlite_sequence VALUES (?, ?)")
    .run(name, BigInt(Number(last) + ids.length));
  return new Map(ids.map((id, index) => [id, Number(last) + index + 1]));
}
