import { z } from "zod";
import { discordId, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

/** A player who has missed a deadline, or has said that they are away, and has not been heard from since. */
export const absencesTable = defineTable("absences", z.object({ id: rowId, memberId: discordId }));
