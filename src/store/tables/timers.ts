import { z } from "zod";
import { gameMoment, rowId } from "../../rules/records/fields";
import { decodeRow, defineTable } from "../db/rows";
import type { Store } from "../db/store";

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

/** The channel by whose time the timer `t` fires. `channelOf` in game/clocks says the same of a row in hand. */
const CHANNEL = `coalesce(
  (SELECT channel_id FROM characters WHERE id = t.character_id),
  (SELECT coalesce((SELECT channel_id FROM characters WHERE id = coalesce(s.master_id, s.sheet_id)), s.channel_id)
    FROM spirits s WHERE s.id = t.spirit_id),
  (SELECT channel_id FROM sites WHERE id = t.site_id))`;

const clockAt = (channel: string) =>
  `(SELECT id FROM clocks WHERE campaign_id = @campaignId AND channel_id = ${channel})`;

/** The first timer after this one in the order of firing, of those on a channel's clock. Null is the campaign's own. */
export function timerAfter(
  store: Store,
  campaignId: number,
  channelId: string | null,
  { dueAt, id }: Pick<Timer, "dueAt" | "id">,
): Timer | undefined {
  const stored = store
    .sql(`SELECT * FROM timers t WHERE campaign_id = @campaignId AND (due_at, id) > (@dueAt, @id)
      AND ${clockAt(CHANNEL)} IS ${clockAt("@channelId")} ORDER BY due_at, id LIMIT 1`)
    .get({ campaignId, channelId, dueAt, id });
  return stored ? decodeRow(timersTable, stored) : undefined;
}

export function shiftTimers(store: Store, campaignId: number, seconds: number): void {
  store.sql("UPDATE timers SET due_at = due_at + ? WHERE campaign_id = ?").run(seconds, campaignId);
}
