import { z } from "zod";
import { rowId } from "../rules/fields";
import { campaignRows, defineTable } from "./rows";
import type { Store } from "./store";

/** A campaign remembers this many, so that they cost the same however long its GM stays away. */
export const MOST_UNTOLD = 100;

/** Players' secret rolls that no GM has been shown yet. */
export const untoldTable = defineTable("untold", z.object({ id: rowId, entryId: rowId }));

export function noteUntold(store: Store, campaignId: number, entryId: number): void {
  campaignRows(store, untoldTable, campaignId).add({ entryId });
  store
    .sql(`DELETE FROM untold WHERE id IN
      (SELECT id FROM untold WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${MOST_UNTOLD})`)
    .run(campaignId);
}
