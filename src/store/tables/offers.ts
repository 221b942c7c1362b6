import { offerSchema } from "../../rules/records/offer";
import { defineTable } from "../db/rows";

export const offersTable = defineTable("offers", offerSchema);
