import { isConscious } from "../rules/harm/wounds";
import type { Spirit } from "../rules/magic/spirit";
import type { Play } from "../rules/play";
import { isPresent } from "../rules/play";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";

/** The chance of staying on one's feet means nothing for someone who is down already. */
export function requireStanding(character: Character): void {
  if (isConscious(character)) return;
  const state = character.diedAt === null ? "unconscious, and has no odds until they wake" : "dead";
  refuse(`${nameOf(character)} is ${state}.`);
}

/** Nor is there a chance of banishing a spirit that has gone. */
export function requireInReach(play: Play, spirit: Spirit): void {
  if (isPresent(play, spirit)) return;
  refuse(`${nameOf(spirit)} is out of reach, so there are no odds of banishing it.`);
}
