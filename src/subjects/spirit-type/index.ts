import type { Subject } from "../../game/rulebook";
import { ownTypeSlot } from "../../rules/magic/own-types";

/** Types of spirit that the GM describes. Each kind of spirit reads one beside its own stat block. */
export const spiritTypeRules: Subject = { slots: [ownTypeSlot] };
