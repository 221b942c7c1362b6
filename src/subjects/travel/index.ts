import type { Subject } from "../../game/rulebook";
import { journeySlot } from "./state";

/** A character's journey between a server's campaigns. */
export const travelRules: Subject = { slots: [journeySlot] };
