import type { Subject } from "../../game/rulebook";
import { powersSlot } from "../../rules/sheet/powers";
import { boostEffect, boostModifiers } from "./actions/boost";

/** What a sheet's qualities, adept powers, metamagics, ware and critter powers do. */
export const qualityRules: Subject = {
  slots: [powersSlot],
  effects: [boostEffect],
  modifiers: boostModifiers,
};
