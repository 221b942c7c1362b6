import { questionSchema } from "../../rules/records/open-question";
import { defineTable } from "../db/rows";

export const questionsTable = defineTable("questions", questionSchema);
