import { editionRules } from "../editions";
import type { Character } from "../rules/character";
import { luckLeft } from "../rules/character";
import { ratingLabel } from "../rules/ratings";

/** What is unspent, such as "2 Karma Pool". */
export function luckText(character: Character): string {
  return `${luckLeft(character)} ${ratingLabel(editionRules(character).luck)}`;
}
