import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { columnName } from "../db/columns";
import { defineTable } from "../db/rows";
import type { Store } from "../db/store";
import { type RosterColumn, rosterReference } from "./pins";

const venueSchema = z.object({
  id: rowId,
  /** Null for a channel of another server, in an imported campaign. */
  channelId: discordId.nullable(),
  /** Whether everyone could view it. Null for what release 0.1.0 wrote. */
  open: z.boolean().nullable(),
});

/** A channel as it was when it was played in. */
export type Venue = z.infer<typeof venueSchema>;
export const venuesTable = defineTable("venues", venueSchema);

export const visitorsTable = defineTable(
  "visitors",
  z.object({ id: rowId, venueId: rowId, memberId: discordId }),
);

export const sightingsTable = defineTable(
  "sightings",
  z.object({ id: rowId, venueId: rowId, ...rosterReference }),
);

/** This compares with `=`, since the `IS` that `Rows` uses cannot use the indexes that leave out nulls. */
export function isSighted(
  store: Store,
  campaignId: number,
  venueId: number,
  column: RosterColumn,
  id: number,
): boolean {
  const query = `SELECT 1 FROM sightings WHERE campaign_id = ? AND venue_id = ? AND ${columnName(column)} = ?`;
  return store.sql(query).get(campaignId, venueId, id) !== undefined;
}
