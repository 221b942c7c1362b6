import { editionRules } from "../../editions";
import type { Spirit } from "../magic/spirit";
import type { Play } from "../play";
import { isCharacter, isSpirit } from "../play";
import { bonusTo } from "../sheet/bonuses";
import { type Character, currentRating } from "../sheet/character";
import { CONDITION_MONITOR, isGrunt } from "../sheet/rule-ratings";

export const TRACKS = ["stun", "physical"] as const;
export type Track = (typeof TRACKS)[number];
export type Wounds = Record<Track, number>;

/** With `isShared`, Stun and Physical damage fill one track between them, as on a grunt's sheet. */
export type Sizes = Wounds & { isShared?: boolean };

export interface Tracks {
  sizes: Sizes;
  /** The Stun past the end of its track that makes one box of Physical. */
  stunABox: number;
}

export const UNHURT: Wounds = { stun: 0, physical: 0 };

/** What some boxes of damage do to a character or a spirit. */
export interface Injury {
  track: Track;
  boxes: number;
  before: Wounds;
  after: Wounds;
  sizes: Sizes;
  /** Awake before, and unconscious or dead now. */
  knockedOut: boolean;
  died: boolean;
}

function sizeOf(character: Character, track: Track, rating: number | undefined): number {
  const size = editionRules(character).trackSize(rating) + bonusTo(character, `${track} boxes`);
  return Math.max(1, size);
}

export function trackSizes(character: Character): Sizes {
  const { trackRatings } = editionRules(character);
  const size = (track: Track) =>
    sizeOf(
      character,
      track,
      trackRatings ? currentRating(character, trackRatings[track]) : undefined,
    );
  const sizes = { stun: size("stun"), physical: size("physical") };
  return hasOneTrack(character) ? oneTrack(character, sizes) : sizes;
}

function hasOneTrack(character: Character): boolean {
  return isGrunt(character) && editionRules(character).trackRatings !== null;
}

/** A grunt's track is as long as the sheet says, or else as the longer of the usual two. */
function oneTrack({ ratings }: Character, { stun, physical }: Wounds): Sizes {
  const size = ratings[CONDITION_MONITOR] || Math.max(stun, physical);
  return { stun: size, physical: size, isShared: true };
}

/** The boxes that are filled on a track. */
export function boxesIn(wounds: Wounds, sizes: Sizes, track: Track): number {
  return sizes.isShared ? wounds.stun + wounds.physical : wounds[track];
}

export function hasFullTrack(wounds: Wounds, sizes: Sizes): boolean {
  return TRACKS.some((track) => boxesIn(wounds, sizes, track) >= sizes[track]);
}

export function isConscious(character: Character): boolean {
  return character.diedAt === null && !hasFullTrack(character, trackSizes(character));
}

/** Stun past the end of its track overflows into Physical, which has no end, at `stunABox` for one. */
export function addBoxes(
  wounds: Wounds,
  { sizes, stunABox }: Tracks,
  track: Track,
  boxes: number,
): Wounds {
  if (sizes.isShared) {
    const { stun, physical } = wounds;
    const room = Math.max(0, sizes[track] - stun - physical);
    return { stun, physical, [track]: wounds[track] + Math.min(boxes, room) };
  }
  if (track === "physical") return { stun: wounds.stun, physical: wounds.physical + boxes };
  const overflow = Math.max(0, wounds.stun + boxes - sizes.stun);
  return {
    stun: wounds.stun + boxes - overflow,
    physical: wounds.physical + Math.floor(overflow / stunABox),
  };
}

/** Asks for the rating behind a track only once these boxes could fill the shortest. */
function tracksFor(play: Play, character: Character, track: Track, boxes: number): Tracks {
  const { trackRatings, stunABox } = editionRules(character);
  const tracks = { sizes: trackSizes(character), stunABox };
  if (trackRatings && tracks.sizes.isShared) {
    const mayFill = character.stun + character.physical + boxes >= sizeOf(character, track, 1);
    if (Number.isFinite(tracks.sizes[track]) || !mayFill) return tracks;
    const ratings = play.ratings(character, Object.values(trackRatings));
    const size = (each: Track) => sizeOf(character, each, ratings[trackRatings[each]]);
    return {
      stunABox,
      sizes: oneTrack(character, { stun: size("stun"), physical: size("physical") }),
    };
  }
  for (const each of TRACKS) {
    if (!trackRatings || Number.isFinite(tracks.sizes[each])) continue;
    if (addBoxes(character, tracks, track, boxes)[each] < sizeOf(character, each, 1)) continue;
    const rating = trackRatings[each];
    tracks.sizes[each] = sizeOf(character, each, play.ratings(character, [rating])[rating]);
  }
  return tracks;
}

/** What these boxes would do to the body that someone is in. */
export function injure(play: Play, who: Character | Spirit, track: Track, boxes: number): Injury {
  const body = play.bodyOf(who);
  const victim = isCharacter(body) ? body : who;
  const tracks = isSpirit(victim)
    ? play.rulesOf(victim).tracks(victim)
    : tracksFor(play, victim, track, boxes);
  const { sizes } = tracks;
  const before = { stun: victim.stun, physical: victim.physical };
  const after = addBoxes(before, tracks, track, boxes);
  const knockedOut = !hasFullTrack(before, sizes) && hasFullTrack(after, sizes);
  // A spirit's own rules say what a full track does to it.
  if (isSpirit(victim) || isSpirit(body))
    return { track, boxes, before, after, sizes, knockedOut, died: false };
  const overflow = after.physical - sizes.physical;
  const worse = after.physical > before.physical && victim.diedAt === null;
  const bodyRating = () => play.ratings(victim, ["body"]).body;
  // A grunt has no overflow, and dies if the blow that fills the track is Physical and more than Body.
  const isFinalBlow = track === "physical" && victim.diedAt === null && hasFullTrack(after, sizes);
  const died = sizes.isShared
    ? isFinalBlow && boxes > bodyRating()
    : worse && overflow > 0 && overflow > bodyRating() + bonusTo(victim, "overflow boxes");
  return {
    track,
    boxes,
    before,
    after,
    sizes,
    knockedOut: knockedOut && victim.diedAt === null,
    died,
  };
}
