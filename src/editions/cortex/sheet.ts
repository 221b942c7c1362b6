import type { EditionRules } from "..";

/** Harm is a complication, so no track is ever filled. */
export const cortexSheet: EditionRules = {
  sheetName: "a Cortex Prime",
  luck: "karma pool",
  hasTracks: false,
  trackRatings: null,
  trackSize: () => Number.POSITIVE_INFINITY,
  stunABox: 1,
  woundPenalty: () => 0,
  penalty: { to: "pool", sign: -1 },
  woundsText: () => false,
};
