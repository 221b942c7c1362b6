import { z } from "zod";
import { LIMITS } from "../../rules/limits";
import { discordId, gameMoment, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

/** A channel that has its own time. Every other goes by the campaign's clock. */
export const clocksTable = defineTable(
  "clocks",
  z.object({ id: rowId, channelId: discordId, moment: gameMoment }),
);

/** What the GM wants everyone in a channel to remember. */
export const notesTable = defineTable(
  "notes",
  z.object({ id: rowId, channelId: discordId, text: z.string().max(LIMITS.text) }),
);
