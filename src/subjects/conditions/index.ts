import { refreshed } from "../../game/roster/who";
import type { Subject } from "../../game/rulebook";
import { isOpenHere } from "../../game/secrecy/effects";
import { clip } from "../../text/words";
import {
  castingModifiers,
  conditionEffect,
  conditionModifiers,
  conditionsOf,
  endWithCombat,
} from "./actions";

const NAMED_ON_A_LINE = 4;
const NAME_LENGTH = 20;

/** Cover, light and the other things about a fighter that only the scene knows. */
export const conditionRules: Subject = {
  effects: [conditionEffect],
  modifiers: conditionModifiers,
  between: castingModifiers,
  fighterWords(game, fighter) {
    const names = conditionsOf(game, fighter)
      .filter((one) => isOpenHere(game, one))
      .map(({ name }) => clip(name, NAME_LENGTH));
    const more = names.length - NAMED_ON_A_LINE;
    return [names.slice(0, NAMED_ON_A_LINE).join(", ") + (more > 0 ? ` +${more}` : "")];
  },
  reactions: {
    "combat-ended"(game, { fighters }) {
      for (const who of fighters) if (refreshed(game, who)) endWithCombat(game, who);
    },
  },
};
