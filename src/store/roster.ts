import { z } from "zod";
import { characterSchema } from "../rules/character";
import { discordId, rowId } from "../rules/fields";
import { spiritSchema } from "../rules/spirit";
import { defineTable } from "./rows";
import type { Store } from "./store";

export const charactersTable = defineTable("characters", characterSchema);
export const spiritsTable = defineTable("spirits", spiritSchema);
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
