import { z } from "zod";
import { gameMoment, nameText, rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

const insightSchema = z.object({
  id: rowId,
  spiritId: rowId,
  characterId: rowId,
  /** `nature` is what a close look at the spirit gives: enough to design a formula. */
  kind: z.enum(["metaplane", "true name", "nature"]),
});
export type Insight = z.infer<typeof insightSchema>["kind"];

const formulaSchema = z.object({
  id: rowId,
  spiritId: rowId,
  /** Null if nobody on the roster holds it. */
  holderId: rowId.nullable(),
  place: nameText,
});
export type Formula = z.infer<typeof formulaSchema>;

const ledgerSchema = formulaSchema.extend({
  deed: z.enum(["made", "moved", "destroyed"]),
  gameAt: gameMoment,
});
export type LedgerEntry = z.infer<typeof ledgerSchema>;

export const insightsTable = defineTable("insights", insightSchema);
export const formulasTable = defineTable("formulas", formulaSchema);
export const ledgerTable = defineTable("formula_ledger", ledgerSchema);
export const exilesTable = defineTable("exiles", z.object({ id: rowId, spiritId: rowId }));
