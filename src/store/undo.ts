import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { RECORDED } from "./recorder";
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
    earlier: earlier === null ? null : decodeRow(table, { ...JSON.parse(earlier), id }),
  }));
}

/**
 * Puts every row back as it was before the step, and drops the step. No reference is broken on the
 * way, since a check put off until the commit would fail every request that shares it.
 */
export function restore(store: Store, campaignId: number, stepId: number): void {
  const run = (text: string) => store.sql(text).run({ campaignId, stepId });
  const touchesOf = (name: string) => `step_id = @stepId AND table_name = '${name}'`;
  const touched = RECORDED.filter(({ name }) =>
    store.sql(`SELECT 1 FROM undo_rows WHERE ${touchesOf(name)}`).get({ stepId }),
  );
  store.recordingAs(null, () => {
    // OR REPLACE clears away a row of the step's that has taken an earlier one's unique key.
    for (const { name, columns, outlivesUndo } of touched) {
      const earlier = `undo_rows WHERE ${touchesOf(name)} AND earlier IS NOT NULL`;
      const names = columns.map((column) => `"${column}"`);
      const values = columns.map((column) => `earlier ->> '${column}'`);
      run(`UPDATE OR REPLACE ${name} SET (${names}) = (${values}) FROM ${earlier} AND id = row_id`);
      if (outlivesUndo) continue;
      run(`INSERT OR REPLACE INTO ${name} (id, campaign_id, ${names})
        SELECT row_id, @campaignId, ${values} FROM ${earlier}
        AND NOT EXISTS (SELECT 1 FROM ${name} WHERE id = row_id)`);
    }
    // The step's own rows go last, when nothing older hangs on them.
    for (const { name } of touched) {
      run(`DELETE FROM ${name}
        WHERE id IN (SELECT row_id FROM undo_rows WHERE ${touchesOf(name)} AND earlier IS NULL)`);
    }
  });
  dropStep(store, stepId);
}
