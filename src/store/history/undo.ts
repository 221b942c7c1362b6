import { z } from "zod";
import { LIMITS } from "../../rules/limits";
import { memoized } from "../../rules/memo";
import { discordId, rowId } from "../../rules/records/fields";
import type { AnyTable } from "../db/rows";
import { campaignRows, decodeRow, defineTable, type TableOf } from "../db/rows";
import type { Store } from "../db/store";
import type { RowKey } from "./images";
import { earlierRow, imagesIn, putBack, rowKeySchema, undoLogOf } from "./images";

/** So many steps past the limit wait to go together, since they share their pages. */
const SPARE_STEPS = 3;
/** How many are kept for the sake of a question that waits on an action's target. */
const MOST_HELD_STEPS = 1000;

const stepSchema = z.object({
  /** Its first entry. */
  id: rowId,
  /** The entry that began its action, which is earlier if other actions came between. */
  begunId: rowId,
  lastId: rowId,
  /** Who began the action. */
  memberId: discordId,
  rolled: z.boolean(),
  /** Whom it named or rolled for. */
  named: z.array(rowKeySchema),
  /** The database's format. A step from before a migration holds rows of another shape. */
  format: z.int(),
});
/** What one use of `/undo` takes back. */
export type Step = z.infer<typeof stepSchema>;

const stepsTable = defineTable("undo_steps", stepSchema);

/** What can be taken back, newest first. */
export function newestSteps(
  store: Store,
  campaignId: number,
  most: number = LIMITS.undoSteps,
): Step[] {
  // Not a bound value, for which SQLite would plan the query anew each time.
  return store
    .sql(
      `SELECT * FROM undo_steps WHERE campaign_id = ? AND format = ? ORDER BY id DESC LIMIT ${most}`,
    )
    .all(campaignId, store.format)
    .map((stored) => decodeRow(stepsTable, stored));
}

export function newestStep(store: Store, campaignId: number): Step | undefined {
  return newestSteps(store, campaignId, 1)[0];
}

/** A row that both steps wrote, if there is one. */
export function sharedRow(store: Store, stepId: number, otherId: number): RowKey | undefined {
  return store
    .sql(`SELECT table_name AS "table", row_id AS id FROM undo_rows ours JOIN undo_rows other USING (table_name, row_id)
      WHERE ours.step_id = ? AND other.step_id = ?`)
    .get(stepId, otherId) as RowKey | undefined;
}

export function hasTouches(store: Store, stepId: number): boolean {
  return imagesIn(store, undoLogOf(stepId)).length > 0;
}

/** Makes a step the campaign's newest, unless it has come to nothing, and lets the oldest go. */
export function saveStep(store: Store, campaignId: number, step: Omit<Step, "format">): void {
  const steps = campaignRows(store, stepsTable, campaignId);
  if (step.lastId !== step.id) steps.remove({ id: step.id });
  if (step.rolled || hasTouches(store, step.id)) steps.insert({ format: store.format, ...step });
  if (stepsBeyond(store, campaignId, LIMITS.undoSteps + SPARE_STEPS).length > 0)
    dropSteps(store, campaignId, isAwaited(store, campaignId) ? MOST_HELD_STEPS : LIMITS.undoSteps);
}

/** A late answer is played in the game as it was, which is read from the steps since. */
function isAwaited(store: Store, campaignId: number): boolean {
  const query = `SELECT 1 FROM questions WHERE campaign_id = @campaignId AND kind = 'question'
    AND asked_id IS NOT NULL AND asked_id IS NOT actor_id
    AND entry_id >= (SELECT min(id) FROM undo_steps WHERE campaign_id = @campaignId)`;
  return store.sql(query).get({ campaignId }) !== undefined;
}

const beyond = memoized(
  (kept: number) =>
    `SELECT id FROM undo_steps WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${kept}`,
);

function stepsBeyond(store: Store, campaignId: number, kept: number): number[] {
  return store.sql(beyond(kept)).pluck().all(campaignId) as number[];
}

/** Leaves only so many of the campaign's newest steps. */
export function dropSteps(store: Store, campaignId: number, kept = 0): void {
  for (const id of stepsBeyond(store, campaignId, kept)) dropStep(store, id);
}

export function dropStep(store: Store, id: number): void {
  store.sql("DELETE FROM undo_rows WHERE step_id = ?").run(id);
  store.sql("DELETE FROM undo_steps WHERE id = ?").run(id);
}

interface Touch<Row> {
  id: number;
  /** Null if the step made the row. */
  earlier: Row | null;
}

/** The rows of one table that a step has made, changed or deleted. */
export function touchedIn<Row>(store: Store, stepId: number, table: TableOf<Row>): Touch<Row>[] {
  const touches = imagesIn(store, undoLogOf(stepId)).filter((row) => row.table === table.name);
  return touches.map((image) => ({ id: image.id, earlier: earlierRow(table, image) }));
}

export function madeIn(store: Store, stepId: number, { name }: AnyTable): number[] {
  return imagesIn(store, undoLogOf(stepId))
    .filter(({ table, earlier }) => table === name && earlier === null)
    .map(({ id }) => id);
}

/** Puts every row back as it was before the step, and drops the step. */
export function revertStep(store: Store, campaignId: number, stepId: number): void {
  store.recordingAs(null, () => putBack(store, campaignId, undoLogOf(stepId)));
  // Or a spare step would move up within reach.
  dropSteps(store, campaignId, LIMITS.undoSteps);
  dropStep(store, stepId);
}
