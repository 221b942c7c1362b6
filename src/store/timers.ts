import { z } from "zod";
import { gameMoment, rowId } from "../rules/fields";
import { decodeRow, defineTable } from "./rows";
import type { Store } from "./store";

const timerSchema = z.object({
  id: rowId,
  kind: z.string(),
  dueAt: gameMoment,
  /** Secret in itself. A timer of a hidden character or spirit is secret too. */
  hidden: z.boolean(),
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  siteId: rowId.nullable(),
  effectId: rowId.nullable(),
  data: z.unknown(),
});
export type Timer<Data = unknown> = Omit<z.infer<typeof timerSchema>, "data"> & { data: Data };

export const timersTable = defineTable("timers", timerSchema);

/** The first timer after this one, in the order of firing. */
export function timerAfter(
  store: Store,
  campaignId: number,
  { dueAt, id }: Pick<Timer, "dueAt" | "id">,
): Timer | undefined {
  const stored = store
    .sql(
      "SELECT * FROM timers WHERE campaign_id = ? AND (due_at, id) > (?, ?) ORDER BY due_at, id LIMIT 1",
    )
    .get(campaignId, dueAt, id);
  return stored ? decodeRow(timersTable, stored) : undefined;
}

export function shiftTimers(store: Store, campaignId: number, seconds: number): void {
  store.sql("UPDATE timers SET due_at = due_at + ? WHERE campaign_id = ?").run(seconds, campaignId);
}
