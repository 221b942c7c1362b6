import { z } from "zod";
import { effectSchema } from "../../rules/magic/effects";
import { spiritSchema } from "../../rules/magic/spirit";
import { discordId, rowId } from "../../rules/records/fields";
import { siteSchema } from "../../rules/records/site";
import { characterSchema } from "../../rules/sheet/character";
import { defineTable, tagged } from "../db/rows";
import type { Store } from "../db/store";

export const charactersTable = tagged("character", defineTable("characters", characterSchema));
export const spiritsTable = tagged("spirit", defineTable("spirits", spiritSchema));
export const seatsTable = defineTable(
  "seats",
  z.object({ id: rowId, memberId: discordId, characterId: rowId }),
);

export function nextGroupNumber(store: Store, campaignId: number): number {
  return store
    .sql("SELECT coalesce(max(group_number), 0) + 1 FROM spirits WHERE campaign_id = ?")
    .pluck()
    .get(campaignId) as number;
}

export const sitesTable = tagged("site", defineTable("sites", siteSchema));

export const effectsTable = defineTable("effects", effectSchema);
