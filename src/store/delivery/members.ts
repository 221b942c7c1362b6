import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";
import type { Store } from "../db/store";

/** The command behind a button. It is no part of the game: nothing waits on it, and nothing undoes it. */
export const shortcutsTable = defineTable(
  "shortcuts",
  z.object({
    id: rowId,
    /** Whose request put the button up. */
    memberId: discordId,
    command: z.string(),
    options: z.record(z.string(), z.string()),
    once: z.boolean(),
  }),
);

export function lastNameOf(store: Store, campaignId: number, memberId: string): string | undefined {
  return store
    .sql(
      "SELECT member_name FROM journal WHERE campaign_id = ? AND member_id = ? ORDER BY id DESC LIMIT 1",
    )
    .pluck()
    .get(campaignId, memberId) as string | undefined;
}
