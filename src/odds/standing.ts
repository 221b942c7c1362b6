import type { Character } from "../rules/character";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import { isConscious } from "../rules/wounds";

/** The chance of staying on one's feet means nothing for someone who is down already. */
export function requireStanding(character: Character): void {
  if (isConscious(character)) return;
  const state = character.diedAt === null ? "unconscious, and has no odds until they wake" : "dead";
  refuse(`${nameOf(character)} is ${state}.`);
}
