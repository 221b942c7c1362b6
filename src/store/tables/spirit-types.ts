import { ownTypeSchema } from "../../rules/magic/own-types";
import { rowId } from "../../rules/records/fields";
import { defineTable } from "../db/rows";

export const spiritTypesTable = defineTable("spirit_types", ownTypeSchema.extend({ id: rowId }));
