import { questionSchema } from "../rules/records/open-question";
import { defineTable } from "./rows";

export const questionsTable = defineTable("questions", questionSchema);
