import { z } from "zod";
import { discordId, gameMoment, rowId } from "../rules/fields";
import { defineTable } from "./rows";

/** A channel that has its own time. Every other goes by the campaign's clock. */
export const clocksTable = defineTable(
  "clocks",
  z.object({ id: rowId, channelId: discordId, moment: gameMoment }),
);
