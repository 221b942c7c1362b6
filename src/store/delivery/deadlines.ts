import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";
import type { Store } from "../db/store";

/** Times are real ones, in seconds. */
const deadlineSchema = z.object({
  id: rowId,
  offerId: rowId.nullable(),
  questionId: rowId.nullable(),
  /** The entry that opened the offer or question. */
  entryId: rowId,
  owedBy: z.enum(["gm", "player", "players"]),
  /** Set if one player owes it. */
  memberId: discordId.nullable(),
  since: z.int(),
  /** The campaign's deadline when this began. */
  length: z.int().nullable(),
  /** It is `reminding` until its reminder has been delivered, and `left` once only the GM can move it on. */
  stage: z.enum(["open", "reminding", "reminded", "left"]),
  /** The reminder's row in the outbox. */
  reminderId: rowId.nullable(),
  dueAt: z.int().nullable(),
  /** When the bot next has something to do about it. */
  wakeAt: z.int().nullable(),
});

/** The clock of something that is waited for. No undo or export holds it, so what they bring back waits afresh. */
export type Deadline = z.infer<typeof deadlineSchema>;
export const deadlinesTable = defineTable("deadlines", deadlineSchema);

/** Whoever was a GM at their last action, in a campaign that has defaults. */
export const knownGmsTable = defineTable("known_gms", z.object({ id: rowId, memberId: discordId }));

/** Leaves out the campaigns that are being imported or erased. */
export function guildsDue(store: Store, realAt: number): string[] {
  return store
    .sql(`SELECT DISTINCT guild_id FROM deadlines d CROSS JOIN campaigns c ON c.id = d.campaign_id
      WHERE wake_at <= ? AND guild_id GLOB '[0-9]*'`)
    .pluck()
    .all(realAt) as string[];
}

export interface Waking {
  id: number;
  campaignId: number;
  wakeAt: number;
}

/** The guild's deadline that is the next to need anything. */
export function nextWaking(store: Store, guildId: string): Waking | undefined {
  return store
    .sql(`SELECT d.id, campaign_id AS campaignId, wake_at AS wakeAt
      FROM campaigns c CROSS JOIN deadlines d ON d.campaign_id = c.id
      WHERE guild_id = ? AND +wake_at IS NOT NULL ORDER BY +wake_at, d.id LIMIT 1`)
    .get(guildId) as Waking | undefined;
}

/** A player always has a quarter of the deadline after their reminder, however late that reached them. */
export function noteRemindersDelivered(
  store: Store,
  outboxIds: Iterable<number>,
  realAt: number,
): void {
  const dueAt = "max(due_at, CAST(@realAt AS INTEGER) + (length + 3) / 4)";
  const note = store.sql(`UPDATE deadlines SET stage = 'reminded', due_at = ${dueAt},
    wake_at = coalesce(wake_at, ${dueAt}) WHERE reminder_id = @id AND stage = 'reminding'`);
  for (const id of outboxIds) note.run({ id, realAt });
}

export function isAwayInGuild(store: Store, guildId: string, memberId: string): boolean {
  const query = `SELECT 1 FROM campaigns c CROSS JOIN absences a ON a.campaign_id = c.id
    WHERE guild_id = ? AND member_id = ?`;
  return store.sql(query).get(guildId, memberId) !== undefined;
}
