import { combatSchema, fighterSchema, markerSchema } from "../../rules/records/combat";
import { defineTable } from "../db/rows";

export const combatsTable = defineTable("combats", combatSchema);

export const fightersTable = defineTable("fighters", fighterSchema);

export const markersTable = defineTable("markers", markerSchema);
