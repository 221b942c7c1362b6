import type { Subject } from "../../game/rulebook";
import { assetsTable } from "../../store/tables/assets";
import { count } from "../../text/words";
import { assetsHere, assetsOf } from "./actions/assets";
import { pointsCollector } from "./actions/effects";
import { cortexSheetLines } from "./cards/sheet";
import { cortexOf } from "./rules/sheet";
import { cortexSlot } from "./state";

/** Cortex Prime's traits, initiation and metamagic. */
export const cortexRules: Subject = {
  slots: [cortexSlot],
  collectors: [pointsCollector],
  reactions: {
    recuperated: (game, { character }) =>
      game.rows(assetsTable).remove({ holderId: character.id, kind: "complication" }),
  },
  conditions: (game, character) =>
    character.edition === "cortex"
      ? [
          count(cortexOf(character).points, "Edge Point"),
          ...assetsHere(game, character).map(({ name, size }) => `${name} d${size}`),
        ]
      : [],
  sheetLines: (game, character) =>
    character.edition === "cortex" ? cortexSheetLines(character, assetsOf(game, character)) : [],
};
