import { z } from "zod";
import { rollSchema } from "../dice/roll";
import { discordId, gameMoment, nameText, rowId } from "../rules/fields";
import { decodeRow, defineTable } from "./rows";
import type { Store } from "./store";

const entrySchema = z.object({
  id: rowId,
  interactionId: z.string().nullable(),
  /** The entry that began its action, if this one answers or follows up another. */
  begunId: rowId.nullable(),
  channelId: discordId,
  venueId: rowId,
  memberId: discordId,
  memberName: z.string(),
  /** The command as typed, or the button pressed. */
  typed: z.string(),
  /** The card's headline. It may hold `gmOnly` text. */
  outcome: z.string(),
  status: z.enum(["done", "asked", "refused", "undone"]),
  /** Seen only by its member and the GM. */
  hidden: z.boolean(),
  realAt: z.int().min(0).max(1e12),
  gameAt: gameMoment,
  /** The whole card as the GM may read it, if the public one left something out. */
  gmText: z.string().nullable(),
});
export type Entry = z.infer<typeof entrySchema>;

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
