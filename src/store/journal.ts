import { z } from "zod";
import { rollSchema } from "../dice/roll";
import { discordId, gameMoment, rowId } from "../rules/fields";
import { defineTable } from "./rows";
import type { Store } from "./store";

const entrySchema = z.object({
  id: rowId,
  interactionId: z.string().nullable(),
  channelId: discordId,
  memberId: discordId,
  memberName: z.string(),
  /** The command as typed, or the button pressed. */
  typed: z.string(),
  /** The card's headline. It may hold `gmOnly` text. */
  outcome: z.string(),
  status: z.enum(["done", "asked", "refused"]),
  /** Seen only by its member and the GM. */
  hidden: z.boolean(),
  realAt: z.int(),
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

export function isJournaled(store: Store, interactionId: string): boolean {
  return (
    store.sql("SELECT 1 FROM journal WHERE interaction_id = ?").get(interactionId) !== undefined
  );
}
