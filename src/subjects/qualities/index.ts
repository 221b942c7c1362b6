import type { Subject } from "../../game/rulebook";
import { powersSlot } from "../../rules/sheet/powers";

/** What a sheet's qualities, adept powers, metamagics, ware and critter powers do. */
export const qualityRules: Subject = { slots: [powersSlot] };
