import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

/** Each is for a character or a spirit. */
export const acclimationsTable = defineTable(
  "acclimations",
  z.object({ id: rowId, siteId: rowId, characterId: rowId.nullable(), spiritId: rowId.nullable() }),
);

export const siteChannelsTable = defineTable(
  "site_channels",
  z.object({ id: rowId, siteId: rowId, channelId: discordId }),
);
