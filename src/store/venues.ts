import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { rosterReference } from "./pins";
import { defineTable } from "./rows";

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
