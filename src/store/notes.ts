import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { defineTable } from "./rows";

/** What the GM wants everyone in a channel to remember. */
export const notesTable = defineTable(
  "notes",
  z.object({ id: rowId, channelId: discordId, text: z.string().max(LIMITS.text) }),
);
