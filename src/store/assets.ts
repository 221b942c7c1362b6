import { assetSchema } from "../subjects/cortex/state";
import { defineTable } from "./rows";

export const assetsTable = defineTable("assets", assetSchema);
