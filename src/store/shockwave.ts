import { siteSchema } from "../rules/shockwave/background";
import { listingSchema } from "../rules/shockwave/target";
import { defineTable } from "./rows";

export const sitesTable = defineTable("sites", siteSchema);
export const waveTargetsTable = defineTable("wave_targets", listingSchema);
