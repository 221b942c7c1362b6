import type { Tracks, Wounds } from "../../rules/harm/wounds";
import type { Details } from "../../rules/records/fields";
import { bonusTo, feltWounds } from "../../rules/sheet/bonuses";
import { isGrunt } from "../../rules/sheet/rule-ratings";
import { diceCount } from "../../text/words";
import type { EditionRules } from "..";

export const BOXES_A_DIE = 3;

/** The dice that wounds take from any test but a resistance test. */
export function woundDice(
  wounds: Wounds & { details?: Details; ratings?: Record<string, number> },
): number {
  const asOne = isGrunt(wounds) && { stun: 0, physical: wounds.stun + wounds.physical };
  const { stun, physical } = feltWounds({ ...wounds, ...asOne });
  const step = Math.max(1, BOXES_A_DIE + bonusTo(wounds, "wound tolerance"));
  return Math.floor(stun / step) + Math.floor(physical / step);
}

/** An SR5 track, from Body or Willpower. It is endless for as long as that rating is unknown. */
function sr5TrackSize(rating = Number.POSITIVE_INFINITY): number {
  return 8 + Math.ceil(rating / 2);
}

const STUN_A_BOX = 2;

export function sr5Tracks({ body, willpower }: Record<string, number>): Tracks {
  return {
    sizes: { stun: sr5TrackSize(willpower), physical: sr5TrackSize(body) },
    stunABox: STUN_A_BOX,
  };
}

export const sr5Sheet: EditionRules = {
  sheetName: "an SR5",
  luck: "edge",
  guide: "mentor",
  ratesInDice: false,
  hasOwnTraditions: true,
  hasExclusiveActions: false,
  hasTracks: true,
  trackRatings: { stun: "willpower", physical: "body" },
  trackSize: sr5TrackSize,
  stunABox: STUN_A_BOX,

  woundsText: (wounds) =>
    woundDice(wounds) > 0 && `Wounds take ${diceCount(woundDice(wounds))} from tests`,
};
