import type { Character } from "../rules/character";
import { editionRules, luckLeft } from "../rules/character";
import { ratingLabel } from "../rules/ratings";

/** What is unspent, such as "2 Karma Pool". */
export function luckText(character: Character): string {
  return `${luckLeft(character)} ${ratingLabel(editionRules(character).luck)}`;
}
