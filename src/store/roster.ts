import { z } from "zod";
import { characterSchema } from "../rules/character";
import { discordId, rowId } from "../rules/fields";
import { siteSchema } from "../rules/site";
import { spiritSchema } from "../rules/spirit";
import { defineTable, tagged } from "./rows";
import type { Store } from "./store";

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
