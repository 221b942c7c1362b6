import { z } from "zod";
import { rowId } from "../../rules/records/fields";
import { columnName } from "../db/columns";
import { decodeRow, type TableOf } from "../db/rows";
import type { Store } from "../db/store";
import { GAME_TABLES } from "../tables";
import { pinsTable } from "../tables/pins";
import { questionsTable } from "../tables/questions";
import { sightingsTable } from "../tables/venues";
import { referencesOf } from "./archive";
import { imageSql, RECORDED } from "./recorder";

/** Rows as they were before an action, and putting them back. An undo and a revision each keep their own. */

export interface UndoLog {
  table: "undo_rows" | "revision_rows";
  stepId: number;
}

export function undoLogOf(stepId: number): UndoLog {
  return { table: "undo_rows", stepId };
}

export const rowKeySchema = z.object({ table: z.string(), id: rowId });

export type RowKey = z.infer<typeof rowKeySchema>;

export function keyText({ table, id }: RowKey): string {
  return `${table} ${id}`;
}

export interface RowImage extends RowKey {
  /** JSON, or null if the action made the row. */
  earlier: string | null;
}

const IMAGES = new Map(
  RECORDED.map(({ name, columns }) => [
    name,
    `SELECT ${imageSql(columns, name)} FROM ${name} WHERE id = ?`,
  ]),
);

/** A row as it is now, in the form in which its earlier self is kept. Null if it is gone. */
export function imageOf(store: Store, { table, id }: RowKey): string | null {
  const query = IMAGES.get(table);
  if (!query) throw new Error(`No images are kept of ${table}`);
  return store.read(query, [id], ([image]) => image as string)[0] ?? null;
}

export function imagesIn(store: Store, undoLog: UndoLog): readonly RowImage[] {
  return store.read(
    `SELECT table_name, row_id, earlier FROM ${undoLog.table} WHERE step_id = ?`,
    [undoLog.stepId],
    ([table, id, earlier]) => ({ table, id, earlier }) as RowImage,
  );
}

/** Moves one step's images into an earlier step, whose own image of a row is the older and stays. */
export function mergeStep(store: Store, stepId: number, intoId: number): void {
  store.sql("UPDATE OR IGNORE undo_rows SET step_id = ? WHERE step_id = ?").run(intoId, stepId);
  store.sql("DELETE FROM undo_rows WHERE step_id = ?").run(stepId);
}

/** The row as it was. */
export function earlierRow<Row>(table: TableOf<Row>, { id, earlier }: RowImage): Row | null {
  return earlier === null ? null : decodeRow(table, { ...JSON.parse(earlier), id });
}

/** Gives a function that lists what the step has changed from now on, though it may have begun earlier. */
export function watchStep(store: Store, stepId: number): () => RowImage[] {
  const undoLog = undoLogOf(stepId);
  const before = imagesIn(store, undoLog).map((row) => ({ ...row, earlier: imageOf(store, row) }));
  const atStart = new Set(before.map(keyText));
  return () => {
    const fresh = imagesIn(store, undoLog).filter((row) => !atStart.has(keyText(row)));
    return [...fresh, ...before].filter((row) => row.earlier !== imageOf(store, row));
  };
}

function loggedRowsOf({ table }: UndoLog, name: string): string {
  return `${table} WHERE step_id = @stepId AND table_name = '${name}'`;
}

/** The ids of the rows that the action made in one table, as a subquery. */
function idsMade(undoLog: UndoLog, name: string): string {
  return `SELECT row_id FROM ${loggedRowsOf(undoLog, name)} AND earlier IS NULL`;
}

/** A column of `table` that refers to rows of `parent`. */
interface Link {
  table: string;
  column: string;
  parent: string;
}

function linksOf(store: Store): Link[] {
  return GAME_TABLES.flatMap((table) =>
    referencesOf(store, table).map(({ key, parent }) => ({
      table: table.name,
      column: columnName(key),
      parent,
    })),
  );
}

function finds(store: Store, campaignId: number, { stepId }: UndoLog, query: string): boolean {
  return store.sql(query).get({ campaignId, stepId }) !== undefined;
}

/** Whether another action has hung a row on one that this made, or deleted one that an earlier row refers to. */
export function isEntangled(store: Store, campaignId: number, undoLog: UndoLog): boolean {
  const ids = (name: string) => `SELECT row_id FROM ${loggedRowsOf(undoLog, name)}`;
  const isOrphaned = ({ table, column, parent }: Link) => {
    // A pin comes back only with its question.
    if (table === pinsTable.name && parent === questionsTable.name) return false;
    const was = `earlier ->> '${column}'`;
    const query = `SELECT 1 FROM ${loggedRowsOf(undoLog, table)} AND ${was} IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM ${parent} WHERE id = ${was}) AND ${was} NOT IN (${ids(parent)})`;
    return finds(store, campaignId, undoLog, query);
  };
  const isHungOn = ({ table, column, parent }: Link) => {
    // A refusal changes nothing, so neither it nor what it has pinned stands in the way.
    if (table === sightingsTable.name || table === pinsTable.name) return false;
    const query = `SELECT 1 FROM ${table} WHERE campaign_id = @campaignId
      AND ${column} IN (${idsMade(undoLog, parent)}) AND id NOT IN (${ids(table)})
      ${table === questionsTable.name ? "AND kind <> 'refusal'" : ""}`;
    return finds(store, campaignId, undoLog, query);
  };
  return linksOf(store).some((link) => isOrphaned(link) || isHungOn(link));
}

/** Whether a later step's undo would bring back a row that refers to one which this step made. */
export function isNeededLater(store: Store, campaignId: number, undoLog: UndoLog): boolean {
  return linksOf(store).some(({ table, column, parent }) => {
    const query = `SELECT 1 FROM undo_rows WHERE table_name = '${table}'
      AND step_id IN (SELECT id FROM undo_steps WHERE campaign_id = @campaignId AND id > @stepId)
      AND earlier ->> '${column}' IN (${idsMade(undoLog, parent)})`;
    return table !== sightingsTable.name && finds(store, campaignId, undoLog, query);
  });
}

/**
 * Puts every row back as it was. No reference is broken on the way, since a check put off until the commit
 * would fail every request that shares it.
 */
export function putBack(store: Store, campaignId: number, undoLog: UndoLog): void {
  const { stepId } = undoLog;
  const run = (text: string) => store.sql(text).run({ campaignId, stepId });
  const touched = RECORDED.filter(({ name }) =>
    store.sql(`SELECT 1 FROM ${loggedRowsOf(undoLog, name)}`).get({ stepId }),
  );
  // OR REPLACE clears away a row of the action's that has taken an earlier one's unique key.
  for (const { name, columns, outlivesUndo } of touched) {
    const earlier = `${loggedRowsOf(undoLog, name)} AND earlier IS NOT NULL`;
    const names = columns.map((column) => `"${column}"`);
    const values = columns.map((column) => `earlier ->> '${column}'`);
    run(`UPDATE OR REPLACE ${name} SET (${names}) = (${values}) FROM ${earlier} AND id = row_id`);
    if (outlivesUndo) continue;
    const isWanted =
      name === pinsTable.name ? "earlier ->> 'question_id' IN (SELECT id FROM questions)" : "TRUE";
    run(`INSERT OR REPLACE INTO ${name} (id, campaign_id, ${names})
      SELECT row_id, @campaignId, ${values} FROM ${earlier}
      AND ${isWanted} AND NOT EXISTS (SELECT 1 FROM ${name} WHERE id = row_id)`);
  }
  // The action's own rows go last, when nothing older hangs on them.
  for (const { name } of touched)
    run(`DELETE FROM ${name} WHERE id IN (${idsMade(undoLog, name)})`);
}
