import { LEVEL_BOXES } from "../dice/staging";
import type { Character } from "./character";
import type { Play } from "./play";

export const TRACKS = ["stun", "physical"] as const;
export type Track = (typeof TRACKS)[number];
export type Wounds = Record<Track, number>;

export const CLASSIC_TRACKS: Wounds = { stun: 10, physical: 10 };

/** What some boxes of damage do to a character. */
export interface Injury {
  track: Track;
  boxes: number;
  before: Wounds;
  after: Wounds;
  sizes: Wounds;
  /** Awake before, and unconscious or dead now. */
  knockedOut: boolean;
  died: boolean;
}

/** What SR1 and SR3 wounds add to their owner's target numbers. */
export function woundModifier(wounds: Wounds): number {
  const steps = [LEVEL_BOXES.Light, LEVEL_BOXES.Moderate, LEVEL_BOXES.Serious];
  return TRACKS.flatMap((track) => steps.filter((boxes) => wounds[track] >= boxes)).length;
}

export function trackSizes(_character: Character): Wounds {
  return CLASSIC_TRACKS;
}

export function hasFullTrack(wounds: Wounds, sizes: Wounds): boolean {
  return TRACKS.some((track) => wounds[track] >= sizes[track]);
}

export function isConscious(character: Character): boolean {
  return character.diedAt === null && !hasFullTrack(character, trackSizes(character));
}

/** Stun past the end of its track overflows into Physical, which has no end. */
export function addBoxes(wounds: Wounds, sizes: Wounds, track: Track, boxes: number): Wounds {
  if (track === "physical") return { stun: wounds.stun, physical: wounds.physical + boxes };
  const overflow = Math.max(0, wounds.stun + boxes - sizes.stun);
  return { stun: wounds.stun + boxes - overflow, physical: wounds.physical + overflow };
}

export function injure(play: Play, character: Character, track: Track, boxes: number): Injury {
  const sizes = trackSizes(character);
  const before = { stun: character.stun, physical: character.physical };
  const after = addBoxes(before, sizes, track, boxes);
  const overflow = after.physical - sizes.physical;
  const worse = after.physical > before.physical && character.diedAt === null;
  const died = worse && overflow > 0 && overflow > play.ratings(character, ["body"]).body;
  const knockedOut = isConscious(character) && hasFullTrack(after, sizes);
  return { track, boxes, before, after, sizes, knockedOut, died };
}
