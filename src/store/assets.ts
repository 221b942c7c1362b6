import { assetSchema } from "../rules/cortex/state";
import { defineTable } from "./rows";

export const assetsTable = defineTable("assets", assetSchema);
