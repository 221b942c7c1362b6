import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { campaignRows, decodeRow, defineTable, type TableOf } from "./rows";
import type { Store } from "./store";

const stepSchema = z.object({
  /** Its first entry. */
  id: rowId,
  /** The entry that began its action, which is earlier if other actions came between. */
  begunId: rowId,
  lastId: rowId,
  /** Who began the action. */
  memberId: discordId,
  rolled: z.boolean(),
  /** The database's format. A step from before a migration holds rows of another shape. */
  format: z.int(),
});
/** What one use of `/undo` takes back. */
export type Step = z.infer<typeof stepSchema>;

const stepsTable = defineTable("undo_steps", stepSchema);

export function newestStep(store: Store, campaignId: number): Step | undefined {
  const stored = store
    .sql("SELECT * FROM undo_steps WHERE campaign_id = ? ORDER BY id DESC LIMIT 1")
    .get(campaignId);
  const step = stored ? decodeRow(stepsTable, stored) : undefined;
  return step?.format === store.format ? step : undefined;
}

/** Makes a step the campaign's newest, unless it has come to nothing, and lets the oldest go. */
export function saveStep(store: Store, campaignId: number, step: Omit<Step, "format">): void {
  const steps = campaignRows(store, stepsTable, campaignId);
  steps.remove({ id: step.id });
  const touchedRows = store.sql("SELECT 1 FROM undo_rows WHERE step_id = ?").get(step.id);
  if (touchedRows || step.rolled) steps.insert({ ...step, format: store.format });
  dropSteps(store, campaignId, LIMITS.undoSteps);
}

/** Leaves only so many of the campaign's newest steps. */
export function dropSteps(store: Store, campaignId: number, kept = 0): void {
  const older = store
    .sql(`SELECT id FROM undo_steps WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${kept}`)
    .pluck()
    .all(campaignId) as number[];
  for (const id of older) dropStep(store, id);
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
  const touches = store
    .sql("SELECT row_id AS id, earlier FROM undo_rows WHERE step_id = ? AND table_name = ?")
    .all(stepId, table.name) as Touch<string>[];
  return touches.map(({ id, earlier }) => ({
    id,
    earlier: earlier === null ? null : decodeRow(table, JSON.parse(earlier)),
  }));
}

/** Puts every row back as it was before the step, and drops the step. */
export function restore(store: Store, campaignId: number, stepId: number): void {
  const touches = store
    .sql("SELECT table_name AS name, row_id AS id, earlier FROM undo_rows WHERE step_id = ?")
    .all(stepId) as (Touch<string> & { name: string })[];
  const earlierRows = touches.flatMap(({ name, earlier }) =>
    earlier === null ? [] : [{ name, row: JSON.parse(earlier) as Record<string, unknown> }],
  );
  store.deferForeignKeys();
  store.recordingAs(null, () => {
    // Changed rows go first, so that none still hangs on a row of the step's when that is deleted.
    const deleted = earlierRows.filter(({ name, row: { id, ...values } }) => {
      const assignments = Object.keys(values).map((column) => `"${column}" = ?`);
      const update = store.sql(`UPDATE ${name} SET ${assignments} WHERE id = ?`);
      return update.run(...Object.values(values), id).changes === 0;
    });
    for (const { name, id, earlier } of touches)
      if (earlier === null) store.sql(`DELETE FROM ${name} WHERE id = ?`).run(id);
    for (const { name, row } of deleted) {
      const columns = Object.keys(row).map((column) => `"${column}"`);
      store
        .sql(`INSERT INTO ${name} (campaign_id, ${columns}) VALUES (?, ${columns.map(() => "?")})`)
        .run(campaignId, ...Object.values(row));
    }
  });
  dropStep(store, stepId);
}
