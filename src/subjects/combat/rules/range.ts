import type { Modifier } from "../../../rules/rolls/modifiers";

export const RANGES = ["short", "medium", "long", "extreme"] as const;
export type Range = (typeof RANGES)[number];

/** SR3's target numbers for a shot and for a grenade, and the dice that SR5 loses. */
export const RANGE_ROWS: Record<Range, { tn: number; grenadeTn: number; dice: number }> = {
  short: { tn: 4, grenadeTn: 4, dice: 0 },
  medium: { tn: 5, grenadeTn: 5, dice: -1 },
  long: { tn: 6, grenadeTn: 8, dice: -3 },
  extreme: { tn: 9, grenadeTn: 9, dice: -6 },
};

export function rangeText(range: Range): string {
  return `${range} range`;
}

/** SR5's range competes with light and smoke, so it is a modifier as they are. */
export const RANGE_MODIFIERS: Modifier[] = RANGES.slice(1).map((range) => ({
  name: rangeText(range),
  selects: { about: rangeText(range) },
  changes: { dice: RANGE_ROWS[range].dice },
  bestOf: "environment",
}));
