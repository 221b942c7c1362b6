import type { Spirit } from "../src/rules/magic/spirit";
import type { Character } from "../src/rules/sheet/character";
import type { Button, Open } from "../src/table/define/offer";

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

/** The spirit that an offer is about, or else its character. */
export function victimAt(open: Open<unknown>): Character | Spirit {
  return open.offer.spiritId === null ? characterOf(open) : spiritOf(open);
}

/** Takes a wound off the pending list, for a resistance test that was only a try. */
export const waiveWound: Button<unknown> = {
  label: "No wound",
  gmOnly: true,
  run: () => ({ title: "The GM waives the wound", tone: "plain" }),
};
