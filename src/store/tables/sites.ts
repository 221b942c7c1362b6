import { z } from "zod";
import { discordId, gameMoment, rowId, tally } from "../../rules/records/fields";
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

/** One viewer's recent tries at one aura. A row that names no target is for a scene that has no site. */
export const assensingsTable = defineTable(
  "assensings",
  z.object({
    id: rowId,
    viewerCharacterId: rowId.nullable(),
    viewerSpiritId: rowId.nullable(),
    characterId: rowId.nullable(),
    spiritId: rowId.nullable(),
    siteId: rowId.nullable(),
    tries: tally,
    endsAt: gameMoment,
  }),
);
