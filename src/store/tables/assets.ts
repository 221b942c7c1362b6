import { z } from "zod";
import { dieSchema, dieSizeSchema } from "../../dice/cortex";
import { ASSET_KINDS, discordId, nameText, rowId, SPANS } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

/** An asset or a complication. */
const assetSchema = dieSchema.extend({
  id: rowId,
  name: nameText,
  kind: z.enum(ASSET_KINDS),
  lasts: z.enum(SPANS),
  /** The scene in which it was made. */
  channelId: discordId,
  /** Null if it lies over the whole scene. */
  holderId: rowId.nullable(),
  /** The metamagic that made it, or for a spirit its summoning. */
  source: nameText.nullable(),
  /** If it is the original of an Ordeal's work, that work's creator and its name. */
  linkedId: rowId.nullable(),
  work: nameText.nullable(),
  /** Whether it has gone past d12, which takes its bearer out of the scene in `channelId`. */
  takesOut: z.boolean(),
  /** A summoned spirit's Services die. */
  services: dieSizeSchema.nullable(),
});

export type Asset = z.infer<typeof assetSchema>;

export const assetsTable = defineTable("assets", assetSchema);
