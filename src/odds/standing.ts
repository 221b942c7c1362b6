import type { Character } from "../rules/character";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { isConscious } from "../rules/wounds";
import { hasLeft } from "../subjects/summoning/rules/loose";

/** The chance of staying on one's feet means nothing for someone who is down already. */
export function requireStanding(character: Character): void {
  if (isConscious(character)) return;
  const state = character.diedAt === null ? "unconscious, and has no odds until they wake" : "dead";
  refuse(`${nameOf(character)} is ${state}.`);
}

/** Nor is there a chance of banishing a spirit that has gone. */
export function requireInReach(spirit: Spirit): void {
  if (spirit.disruptedUntil === null && !hasLeft(spirit)) return;
  refuse(`${nameOf(spirit)} is out of reach, so there are no odds of banishing it.`);
}
