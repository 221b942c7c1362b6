import type { Subject } from "../../game/rulebook";
import { followsTotemSlot } from "../../rules/sheet/known-totems";
import { powersOf, powersSlot } from "../../rules/sheet/powers";
import { boostEffect, boostModifiers } from "./actions/boost";
import { withFists } from "./actions/fists";
import { isPlayed, sheetPowerModifiers } from "./actions/modifiers";
import { followedTotem, totemModifiers } from "./actions/totem";
import { powerLines, totemLines } from "./cards";

/** What a sheet's qualities, adept powers, metamagics, ware, critter powers and totem do. */
export const qualityRules: Subject = {
  slots: [powersSlot, followsTotemSlot],
  effects: [boostEffect],
  modifiers: (game, being) =>
    [sheetPowerModifiers, boostModifiers, totemModifiers].flatMap((source) => source(game, being)),
  blow: withFists,
  sheetLines: (_game, character) => [
    ...powerLines(
      character,
      powersOf(character).filter((power) => isPlayed(power, character)),
    ),
    ...totemLines(character, followedTotem(character)),
  ],
};
