import { z } from "zod";
import { rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";
import { charactersTable, sitesTable, spiritsTable } from "./roster";

/** The columns by which a row refers to one character, spirit or site. */
export const rosterReference = {
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  siteId: rowId.nullable(),
};
export const NO_REFERENCE = { characterId: null, spiritId: null, siteId: null };
export type RosterColumn = keyof typeof rosterReference;

export const ROSTER_TABLES = {
  characterId: charactersTable,
  spiritId: spiritsTable,
  siteId: sitesTable,
};
export const ROSTER_COLUMNS = Object.keys(ROSTER_TABLES) as RosterColumn[];

export const pinSchema = z.object({
  id: rowId,
  questionId: rowId,
  /** A name as it was typed, or the key of a roll. */
  key: z.string(),
  /** False if the name meant nobody. */
  found: z.boolean(),
  ...rosterReference,
});
export type Pin = z.infer<typeof pinSchema>;
export const pinsTable = defineTable("pins", pinSchema);

export const debtsTable = defineTable(
  "debts",
  z.object({
    id: rowId,
    questionId: rowId,
    characterId: rowId,
    kind: z.string(),
    data: z.unknown(),
  }),
);
