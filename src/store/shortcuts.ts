import { z } from "zod";
import { discordId, rowId } from "../rules/fields";
import { defineTable } from "./rows";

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
