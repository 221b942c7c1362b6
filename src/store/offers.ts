import { offerSchema } from "../rules/records/offer";
import { defineTable } from "./rows";

export const offersTable = defineTable("offers", offerSchema);
