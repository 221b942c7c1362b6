import { LEVEL_BOXES } from "../../dice/staging";
import type { Tracks, Wounds } from "../../rules/harm/wounds";
import { feltWounds } from "../../rules/sheet/bonuses";
import type { EditionRules } from "..";

/** What SR1 and SR3 wounds add to their owner's target numbers. */
export function woundModifier(wounds: Wounds): number {
  const { stun, physical } = feltWounds(wounds);
  const steps = [LEVEL_BOXES.Light, LEVEL_BOXES.Moderate, LEVEL_BOXES.Serious];
  const reached = (boxes: number) => steps.filter((step) => boxes >= step).length;
  return reached(stun) + reached(physical);
}

export const CLASSIC_TRACKS: Tracks = { sizes: { stun: 10, physical: 10 }, stunABox: 1 };

export const classicSheet: EditionRules = {
  sheetName: "an SR1 or SR3",
  luck: "karma pool",
  guide: "totem",
  ratesInDice: false,
  hasOwnTraditions: false,
  hasExclusiveActions: true,
  hasTracks: true,
  trackRatings: null,
  trackSize: () => CLASSIC_TRACKS.sizes.physical,
  stunABox: CLASSIC_TRACKS.stunABox,

  woundsText: (wounds) =>
    woundModifier(wounds) > 0 && `Wounds add ${woundModifier(wounds)} to target numbers`,
};
