import { readyToAct } from "../../../game/beings/readiness";
import { requireInBody } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import type { Character, Tradition } from "../../../rules/sheet/character";
import { traditionSlot } from "../../../rules/sheet/tradition";

/** Readies someone who is about to risk SR5 Drain. */
export function readyForDrain(game: Game, character: Character, against?: Spirit): Character {
  requireInBody(game, character);
  return withTradition(game, readyToAct(game, character, against));
}

/** Asks a mage's tradition if the Drain pool hangs on it. */
export function withTradition(game: Game, mage: Character): Character {
  const { logic, charisma } = mage.ratings;
  if (
    mage.tradition ||
    traditionSlot.of(mage)?.drain ||
    (logic !== undefined && logic === charisma)
  )
    return mage;
  const tradition = game.play.ask<Tradition>({
    name: `${mage.name}'s tradition`,
    of: mage,
    prompt:
      `Which tradition is ${nameOf(mage)}'s? A hermetic resists Drain with Logic, and a shaman ` +
      "with Charisma. I'll save the answer to the sheet.",
    buttons: [
      { label: "Hermetic", answer: "hermetic" },
      { label: "Shaman", answer: "shaman" },
    ],
  });
  game.keep(() => game.characters.find(mage.id) && game.characters.update(mage.id, { tradition }));
  return game.characters.get(mage.id);
}
