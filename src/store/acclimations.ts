import { z } from "zod";
import { rowId } from "../rules/fields";
import { defineTable } from "./rows";

/** Each is for a character or a spirit. */
export const acclimationsTable = defineTable(
  "acclimations",
  z.object({ id: rowId, siteId: rowId, characterId: rowId.nullable(), spiritId: rowId.nullable() }),
);
