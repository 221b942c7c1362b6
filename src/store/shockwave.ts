import { siteSchema } from "../subjects/shockwave/rules/background";
import { listingSchema } from "../subjects/shockwave/rules/target";
import { defineTable } from "./rows";

export const sitesTable = defineTable("sites", siteSchema);
export const waveTargetsTable = defineTable("wave_targets", listingSchema);
