import { z } from "zod";
import { slot } from "../records/fields";
import type { Character } from "../sheet/character";
import { currentRating } from "../sheet/character";
import { powerLevel } from "../sheet/powers";

const PLANES = ["physical", "dual", "astral"] as const;

/** A `dual` being is on both planes: a magician who perceives astrally, or a spirit that has a body. */
export type Plane = (typeof PLANES)[number];

/** The plane that someone has chosen. It is absent until they leave their usual one. */
export const planeSlot = slot("plane", z.enum(PLANES), undefined);

/** Set for a character who is on both planes by nature, as a ghoul is. */
export const dualSlot = slot("dual", z.literal(true), undefined);

export function isDualNatured(character: Character): boolean {
  return dualSlot.of(character) ?? powerLevel(character, "Dual Natured") > 0;
}

export function isProjecting(character: Character): boolean {
  return planeSlot.of(character) === "astral" && character.diedAt === null;
}

/** An adept or an aspected magician has Magic, but is no full magician. Only an import can tell. */
export const talentSlot = slot("talent", z.enum(["adept", "aspected magician"]), undefined);

export type Talent = ReturnType<typeof talentSlot.of>;

/** The talent that a file's own words for it name. Undefined for a full magician, or for a mundane. */
export function talentNamed(words: string): Talent {
  if (
    /aspected|enchanter|apprentice|explorer|aware|elementalist|shamanist|conjurer|sorcerer/i.test(
      words,
    )
  )
    return "aspected magician";
  return /adept/i.test(words) ? "adept" : undefined;
}

export function sharePlane(one: Plane, other: Plane): boolean {
  return one === other || one === "dual" || other === "dual";
}

export function isAwakened(character: Character): boolean {
  return (currentRating(character, "magic") ?? (character.tradition ? 1 : 0)) > 0;
}
