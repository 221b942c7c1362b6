import type { Character } from "../src/rules/character";
import type { Spirit } from "../src/rules/spirit";
import type { Open } from "../src/table/offer";

/** The spirit that an offer is about. */
export function spiritOf({ game, offer }: Open<unknown>): Spirit {
  return game.spirits.get(offer.spiritId);
}

/** The character that an offer is about. */
export function characterOf({ game, offer }: Open<unknown>): Character {
  return game.characters.get(offer.characterId);
}

/** The character and the spirit that an offer is about. */
export function partiesTo(open: Open<unknown>): { character: Character; spirit: Spirit } {
  return { character: characterOf(open), spirit: spiritOf(open) };
}
