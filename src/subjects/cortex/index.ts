import type { Subject } from "../../game/rulebook";
import { assetsOf } from "./actions/assets";
import { pointsCollector } from "./actions/effects";
import { cortexSheetLines } from "./cards/sheet";
import { cortexSlot } from "./state";

/** Cortex Prime's traits, initiation and metamagic. */
export const cortexRules: Subject = {
  slots: [cortexSlot],
  collectors: [pointsCollector],
  sheetLines: (game, character) =>
    character.edition === "cortex" ? cortexSheetLines(character, assetsOf(game, character)) : [],
};
