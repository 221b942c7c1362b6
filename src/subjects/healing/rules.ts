import type { PlainRoll } from "../../dice/roll";
import type { WoundLevel } from "../../dice/staging";
import { LEVEL_BOXES, shiftLevel, WOUND_LEVELS } from "../../dice/staging";
import { rollTotal } from "../../editions/classic/rules/tests";
import type { ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import type { Track } from "../../rules/harm/wounds";
import { trackSizes } from "../../rules/harm/wounds";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { DAY, HOUR, MINUTE, TURN } from "../../text/time";

/** SR3's numbers for one level of Physical damage. */
interface WoundCare {
  tn: number;
  /** Null where first aid only stabilizes. */
  aidTurns: number | null;
  seconds: number;
  leastSeconds: number;
  /** Null where only a doctor will do. */
  unaidedTn: number | null;
}

export const WOUND_CARE: Record<WoundLevel, WoundCare> = {
  Light: { tn: 4, aidTurns: 5, seconds: DAY, leastSeconds: 2 * HOUR, unaidedTn: 2 },
  Moderate: { tn: 6, aidTurns: 10, seconds: 10 * DAY, leastSeconds: DAY, unaidedTn: 4 },
  Serious: { tn: 8, aidTurns: 15, seconds: 20 * DAY, leastSeconds: 2 * DAY, unaidedTn: 6 },
  Deadly: { tn: 10, aidTurns: null, seconds: 30 * DAY, leastSeconds: 3 * DAY, unaidedTn: null },
};

export const RECOVERY_SECONDS: Record<Track, number> = { stun: HOUR, physical: DAY };

export function levelOf(boxes: number): WoundLevel {
  return WOUND_LEVELS.findLast((level) => LEVEL_BOXES[level] <= boxes) ?? "Light";
}

/** The boxes that healing one level clears. */
export function boxesOfALevel(boxes: number): number {
  const lower = shiftLevel(levelOf(boxes), -1);
  return boxes - (lower ? LEVEL_BOXES[lower] : 0);
}

export function naturalSeconds(level: WoundLevel, successes: number): number {
  const { seconds, leastSeconds } = WOUND_CARE[level];
  return Math.max(leastSeconds, Math.round(seconds / Math.max(1, successes)));
}

/** What a patient's Body takes off the TN of SR3's first aid. Under a doctor, Willpower does the same. */
export function hardiness(rating = 0): number {
  return [4, 7, 10].filter((step) => rating >= step).length;
}

/** What each family says of bleeding out and of rest. */
interface HealingRules {
  /** The boxes past a full Physical track at which someone bleeds out. */
  mortalOverflow: number;
  /** How long each point of Body holds off the next box. */
  bleedingUnit: number;
  /** One stretch of rest heals both tracks. Any wound then ends it, and someone who is knocked out begins one. */
  restsOnce: boolean;
  hasDoctors: boolean;
}

const HEALING_RULES: Record<ShadowrunFamily, HealingRules> = {
  classic: { mortalOverflow: 0, bleedingUnit: TURN, restsOnce: false, hasDoctors: true },
  sr5: { mortalOverflow: 1, bleedingUnit: MINUTE, restsOnce: true, hasDoctors: false },
};

export function healingOf({ edition }: Character): HealingRules {
  return HEALING_RULES[shadowrunFamilyOf(edition)];
}
export function isMortallyHurt(character: Character): boolean {
  const over = character.physical - trackSizes(character).physical;
  return character.diedAt === null && over >= healingOf(character).mortalOverflow;
}

export function bleedingSeconds(character: Character): number {
  return Math.max(1, currentRating(character, "body") ?? 1) * healingOf(character).bleedingUnit;
}

/** What a critical glitch in SR5 care or recovery adds. */
export function rollSetback(play: Play, by: Character): PlainRoll {
  return rollTotal(play, { label: "Critical glitch", by, sides: [3], stakes: "boxes added" });
}
