import { effectSchema } from "../rules/effects";
import { defineTable } from "./rows";

export const effectsTable = defineTable("effects", effectSchema);
