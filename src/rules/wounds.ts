import { LEVEL_BOXES } from "../dice/staging";
import { type Character, currentRating } from "./character";
import type { Play } from "./play";

export const TRACKS = ["stun", "physical"] as const;
export type Track = (typeof TRACKS)[number];
export type Wounds = Record<Track, number>;

export const CLASSIC_TRACKS: Wounds = { stun: 10, physical: 10 };
export const UNHURT: Wounds = { stun: 0, physical: 0 };

const SR5_TRACK_RATINGS = { stun: "willpower", physical: "body" } as const;
export const SR5_STUN_A_BOX = 2;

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
export function woundModifier({ stun, physical }: Wounds): number {
  const steps = [LEVEL_BOXES.Light, LEVEL_BOXES.Moderate, LEVEL_BOXES.Serious];
  const reached = (boxes: number) => steps.filter((step) => boxes >= step).length;
  return reached(stun) + reached(physical);
}

/** An SR5 track, from Body or Willpower. It is endless for as long as that rating is unknown. */
export function sr5TrackSize(rating = Number.POSITIVE_INFINITY): number {
  return 8 + Math.ceil(rating / 2);
}

export function trackSizes(character: Character): Wounds {
  if (character.edition !== "sr5") return CLASSIC_TRACKS;
  const size = (track: Track) => sr5TrackSize(currentRating(character, SR5_TRACK_RATINGS[track]));
  return { stun: size("stun"), physical: size("physical") };
}

export function hasFullTrack(wounds: Wounds, sizes: Wounds): boolean {
  return TRACKS.some((track) => wounds[track] >= sizes[track]);
}

export function isConscious(character: Character): boolean {
  return character.diedAt === null && !hasFullTrack(character, trackSizes(character));
}

/** Stun past the end of its track overflows into Physical, which has no end, at `stunABox` for one. */
export function addBoxes(
  wounds: Wounds,
  sizes: Wounds,
  track: Track,
  boxes: number,
  stunABox = 1,
): Wounds {
  if (track === "physical") return { stun: wounds.stun, physical: wounds.physical + boxes };
  const overflow = Math.max(0, wounds.stun + boxes - sizes.stun);
  return {
    stun: wounds.stun + boxes - overflow,
    physical: wounds.physical + Math.floor(overflow / stunABox),
  };
}

/** Asks for the rating behind an SR5 track only once these boxes could fill the shortest. */
function sizesFor(play: Play, character: Character, track: Track, boxes: number): Wounds {
  const sizes = { ...trackSizes(character) };
  for (const each of TRACKS) {
    if (Number.isFinite(sizes[each])) continue;
    if (addBoxes(character, sizes, track, boxes, SR5_STUN_A_BOX)[each] < sr5TrackSize(1)) continue;
    const rating = SR5_TRACK_RATINGS[each];
    sizes[each] = sr5TrackSize(play.ratings(character, [rating])[rating]);
  }
  return sizes;
}

export function injure(play: Play, character: Character, track: Track, boxes: number): Injury {
  const sizes = sizesFor(play, character, track, boxes);
  const before = { stun: character.stun, physical: character.physical };
  const after = addBoxes(
    before,
    sizes,
    track,
    boxes,
    character.edition === "sr5" ? SR5_STUN_A_BOX : 1,
  );
  const overflow = after.physical - sizes.physical;
  const worse = after.physical > before.physical && character.diedAt === null;
  const died = worse && overflow > 0 && overflow > play.ratings(character, ["body"]).body;
  const knockedOut = isConscious(character) && hasFullTrack(after, sizes);
  return { track, boxes, before, after, sizes, knockedOut, died };
}
