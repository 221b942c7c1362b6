import { z } from "zod";
import { rollSchema } from "../../dice/roll";
import { discordId, nameText, rowId } from "../../rules/records/fields";
import type { Entry } from "../../rules/records/journal";
import { entrySchema } from "../../rules/records/journal";
import { decodeRow, defineTable } from "../db/rows";
import type { Store } from "../db/store";

export const journalTable = defineTable("journal", entrySchema);

export const rollsTable = defineTable(
  "rolls",
  z.object({ id: rowId, entryId: rowId, hidden: z.boolean(), roll: rollSchema }),
);

const mentionSchema = z.object({
  id: rowId,
  entryId: rowId,
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  /** Its name and whether it was hidden, both at the time. */
  name: nameText,
  hidden: z.boolean(),
  /** The member who played that character then. */
  player: discordId.nullable(),
  /** The numbers of its that the entry changed, such as "Magic 3 → 12". */
  changes: z.string().nullable(),
});
/** A character or a spirit that an entry concerns. */
export type Mention = z.infer<typeof mentionSchema>;

export const mentionsTable = defineTable("mentions", mentionSchema);

/** Every entry of the action that this one is part of, oldest first. */
export function entriesOfAction(store: Store, { id, begunId }: Entry): Entry[] {
  return store
    .sql("SELECT * FROM journal WHERE id = @first OR begun_id = @first ORDER BY +id")
    .all({ first: begunId ?? id })
    .map((stored) => decodeRow(journalTable, stored));
}

/** Whether any action in this channel that came after the entry has been undone. */
export function hasUndoneSince(
  store: Store,
  campaignId: number,
  channelId: string,
  entryId: number,
): boolean {
  const query =
    "SELECT 1 FROM journal WHERE campaign_id = ? AND id > ? AND +channel_id = ? AND +status = 'undone'";
  return store.sql(query).get(campaignId, entryId, channelId) !== undefined;
}

/** Whose tracks the actions since this entry have changed. */
export function woundedSince(store: Store, campaignId: number, entryId: number) {
  return store
    .sql(`SELECT m.character_id AS characterId, m.spirit_id AS spiritId
      FROM journal j CROSS JOIN mentions m ON m.entry_id = j.id
      WHERE j.campaign_id = ? AND j.id > ? AND +j.status = 'done' AND (m.changes LIKE '%stun %' OR m.changes LIKE '%physical %')`)
    .all(campaignId, entryId) as Pick<Mention, "characterId" | "spiritId">[];
}
