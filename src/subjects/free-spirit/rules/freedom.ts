import type { Sr5Roll } from "../../../dice/roll";
import { edgeRating, sr5Of } from "../../../editions/sr5/rules/spirit";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { rollHits } from "../../../editions/sr5/rules/tests";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { WOUNDS } from "../../../rules/rolls/modifiers";

export const HITS_TO_GO_FREE = 3;

export interface SpiritPast {
  /** By default, what the roster remembers. */
  wasBound?: boolean;
  /** It has had memorable or frequent dealings with metahumanity. */
  memorable?: boolean;
}

export function freedomTest(
  play: Play,
  spirit: Spirit,
  { wasBound = sr5Of(spirit).bound, memorable }: SpiritPast,
): Sr5Test {
  const force = { Force: spirit.force };
  return {
    label: "Going free",
    by: spirit,
    pool: {
      ...(play.houseRules.freedomDice ? force : { Edge: edgeRating(spirit) }),
      unbound: wasBound ? 0 : -4,
      memorable: memorable ? 2 : 0,
    },
    limit: force,
    threshold: HITS_TO_GO_FREE,
    ignores: [WOUNDS],
  };
}

/** `edge` is what it starts its freedom with, or null if it departs. */
export function rollFreedom(
  play: Play,
  spirit: Spirit,
  past: SpiritPast,
): { roll: Sr5Roll; edge: number | null } {
  const roll = rollHits(play, freedomTest(play, spirit, past));
  return {
    roll,
    edge: roll.successes < HITS_TO_GO_FREE ? null : 1 + roll.successes - HITS_TO_GO_FREE,
  };
}
