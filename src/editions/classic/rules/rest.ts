import type { ClassicRoll } from "../../../dice/roll";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import { rollTest } from "./tests";

export const REST_RATINGS = ["body", "willpower"] as const;

/** One stretch of rest: how long it takes, and whether a Stun box heals at its end. */
export interface Rest {
  roll: ClassicRoll;
  seconds: number;
  heals: boolean;
}

export function rest(play: Play, character: Character): Rest {
  const { body, willpower } = play.ratings(character, REST_RATINGS);
  const roll = rollTest(play, {
    label: "Rest",
    by: character,
    pool: body > willpower ? { Body: body } : { Willpower: willpower },
    tn: { Base: 2 },
  });
  const heals = roll.successes > 0;
  return { roll, heals, seconds: heals ? Math.round(HOUR / roll.successes) : HOUR };
}
