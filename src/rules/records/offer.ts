import { z } from "zod";
import { discordId, rowId } from "./fields";

export const offerSchema = z.object({
  id: rowId,
  /** The journal entry that opened it. */
  entryId: rowId,
  kind: z.string(),
  hidden: z.boolean(),
  /** A convenience that nobody owes an answer to. */
  optional: z.boolean(),
  channelId: discordId,
  /** The character whose player is to answer. Null for the GM. */
  waitsOnId: rowId.nullable(),
  /** The offer closes when any of these three is deleted. */
  characterId: rowId.nullable(),
  rivalId: rowId.nullable(),
  spiritId: rowId.nullable(),
  data: z.unknown(),
});

export type Offer<Data = unknown> = Omit<z.infer<typeof offerSchema>, "data"> & { data: Data };
