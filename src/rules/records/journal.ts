import { z } from "zod";
import type { Roll } from "../../dice/roll";
import { discordId, gameMoment, rowId } from "./fields";

export const entrySchema = z.object({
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

/** An entry with those of its rolls that the reader may see. */
export interface LogEntry extends Entry {
  rolls: Roll[];
  /** For the GM, what an erased member's entry did, which its words no longer say. */
  changes: string[];
}
