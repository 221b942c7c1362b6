import type { EditionRules } from "..";

/** Harm is a complication, so no track is ever filled. */
export const cortexSheet: EditionRules = {
  sheetName: "a Cortex Prime",
  luck: "karma pool",
  guide: "totem",
  ratesInDice: true,
  hasOwnTraditions: false,
  hasExclusiveActions: false,
  hasTracks: false,
  trackRatings: null,
  trackSize: () => Number.POSITIVE_INFINITY,
  stunABox: 1,

  woundsText: () => false,
};
