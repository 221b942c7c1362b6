import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { ARMOR_RATINGS } from "../../../rules/sheet/ratings";
import type { Corpse, Ratings } from "../state";
import { ghostOf } from "../state";
import { type Ceilings, ceilingOn, isOfTheMind, PHYSICAL } from "./ceilings";

/** A ghost, with the sheets that its numbers come from. */
export interface GhostRows {
  spirit: Spirit;
  /** The living body that it is in. */
  host: Character | undefined;
  /** Its own sheet, if it has worked magic. */
  sheet: Character | undefined;
}

export function only(ratings: Ratings, keep: (rating: string) => boolean): Ratings {
  return Object.fromEntries(Object.entries(ratings).filter(([rating]) => keep(rating)));
}

/** Once a ghost has a sheet, that is where the ratings of its mind are kept. */
export function livingRatings({ spirit, sheet }: GhostRows): Ratings {
  return { ...ghostOf(spirit).living, ...only(sheet?.ratings ?? {}, isOfTheMind) };
}

/** The Force that it was summoned with, less what leaving a lodge took. */
export function baseForce(spirit: Spirit): number {
  return Math.max(1, spirit.force - ghostOf(spirit).bonus);
}

/** One point always stays with the mind, however far the rating has fallen. */
export function quicknessPoints(spirit: Spirit): number {
  return Math.max(0, Math.min(ghostOf(spirit).quickness, currentForce(spirit) - 1));
}

export function ceilings(ghostRows: GhostRows): Ceilings {
  const mind = currentForce(ghostRows.spirit) - quicknessPoints(ghostRows.spirit);
  return { mind, magic: Math.min(mind, Math.floor(vesselEssence(ghostRows) ?? mind)) };
}

function vesselEssence({ spirit, host }: GhostRows): number | undefined {
  const { vessel, living } = ghostOf(spirit);
  if (vessel?.kind === "self") return host && currentRating(host, "essence");
  return vessel?.kind === "body" ? (vessel.other?.ratings ?? living).essence : undefined;
}

/** A corpse's Body and Strength as they stand, where their living values are known. */
export function corpseRatings({ other, bodyLost }: Corpse, living: Ratings): Ratings {
  const { body, strength } = other?.ratings ?? living;
  const strengthLost = 1 + Math.floor((bodyLost - 1) / 2);
  return {
    ...(body !== undefined && { body: Math.max(0, body - bodyLost) }),
    ...(strength !== undefined && { strength: Math.max(0, strength - strengthLost) }),
  };
}

/** In automatic successes. */
export function corpseArmor({ bodyLost }: Corpse): { armor: number; againstFirearms: number } {
  return { armor: bodyLost, againstFirearms: 2 * bodyLost };
}

export function physicalRatings({ spirit, host }: GhostRows): Ratings {
  const { vessel, living } = ghostOf(spirit);
  const quickness = quicknessPoints(spirit);
  if (vessel?.kind === "body") return { ...corpseRatings(vessel, living), quickness };
  if (!host) return {};
  return { ...only(host.ratings, (rating) => PHYSICAL.includes(rating)), quickness };
}

/** Every number to use right now. One whose living value is unknown is absent. */
export function ghostRatings(ghostRows: GhostRows): Ratings {
  const most = ceilings(ghostRows);
  const living = livingRatings(ghostRows);
  const capped = Object.entries(only(living, isOfTheMind)).map(([rating, value]) => {
    const lost = new Map(Object.entries(ghostRows.sheet?.lost ?? {})).get(rating) ?? 0;
    return [rating, Math.max(0, Math.min(value, ceilingOn(rating, most)) - lost)];
  });
  return {
    ...only(living, (rating) => rating === "essence"),
    ...Object.fromEntries(capped),
    // Only its own corpse still wears what it wore in life.
    ...only(living, (rating) => isInOwnCorpse(ghostRows.spirit) && ARMOR_RATINGS.includes(rating)),
    ...physicalRatings(ghostRows),
  };
}

export function isInOwnCorpse(spirit: Spirit): boolean {
  const { vessel } = ghostOf(spirit);
  return vessel?.kind === "body" && !vessel.other;
}
