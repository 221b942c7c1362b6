import type { Sr5Roll } from "../../../dice/roll";
import { edgeRating } from "../../../editions/sr5/rules/spirit";
import { rollHits } from "../../../editions/sr5/rules/tests";
import type { Play } from "../../../rules/play";
import type { Spirit } from "../../../rules/spirit";

const THRESHOLD = 3;

export interface SpiritPast {
  wasBound: boolean;
  /** It has had memorable or frequent dealings with metahumanity. */
  memorable: boolean;
}

/** `edge` is what it starts its freedom with, or null if it departs. */
export function rollFreedom(
  play: Play,
  spirit: Spirit,
  { wasBound, memorable }: SpiritPast,
): { roll: Sr5Roll; edge: number | null } {
  const force = { Force: spirit.force };
  const roll = rollHits(play, {
    label: "Going free",
    by: spirit,
    pool: {
      ...(play.houseRules.freedomDice ? force : { Edge: edgeRating(spirit) }),
      unbound: wasBound ? 0 : -4,
      memorable: memorable ? 2 : 0,
    },
    limit: force,
    threshold: THRESHOLD,
  });
  return { roll, edge: roll.successes < THRESHOLD ? null : 1 + roll.successes - THRESHOLD };
}
