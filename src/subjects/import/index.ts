import type { Subject } from "../../game/rulebook";
import { fileKeySlot } from "./state";

/** Sheets that come from another program's file. */
export const importRules: Subject = { slots: [fileKeySlot] };
