import type { Form, FormQuestion, FormValues } from "../../rules/question";
import { FIELDS_A_FORM } from "../../rules/question";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { ratingLabel, ratingValue } from "../../rules/sheet/ratings";
import { listOf } from "../../text/words";
import type { Game } from "../game";

export function missingRatings(character: Character, names: readonly string[]): string[] {
  return [...new Set(names)]
    .filter((name) => currentRating(character, name) === undefined)
    .slice(0, FIELDS_A_FORM);
}

export function ratingsForm(names: string[]): Form {
  return {
    title: "Missing ratings",
    fields: names.map((key) => ({ key, label: ratingLabel(key) })),
  };
}

export function readRatings(names: readonly string[], filled: FormValues): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, ratingValue(name, filled[name] ?? "")]));
}

export function ratingsQuestion(
  character: Character,
  missing: string[],
): FormQuestion<Record<string, number>> {
  return {
    name: `${character.name}'s ${missing.join(", ")}`,
    of: character,
    prompt: `This needs ${nameOf(character)}'s ${listOf(missing.map(ratingLabel))}. I'll save the answer to the sheet.`,
    button: "Fill in the sheet",
    form: ratingsForm(missing),
    read: (filled) => readRatings(missing, filled),
  };
}

/** They stay on the sheet, whatever becomes of the action that asked. */
export function saveRatings(game: Game, id: number, given: Record<string, number>): void {
  game.keep(() => {
    const sheet = game.characters.find(id);
    if (sheet) game.characters.update(id, { ratings: { ...sheet.ratings, ...given } });
  });
}

/** The sheet, once it has these ratings. Its player is asked for those that it lacks. */
export function sheetWith(game: Game, { id }: Character, names: readonly string[]): Character {
  const character = game.characters.get(id);
  const missing = missingRatings(character, names);
  if (missing.length === 0) return character;
  const question = ratingsQuestion(character, missing);
  // A timer cannot foresee every rating, such as Body for Drain that may kill. The GM, who is
  // moving the clock, then gives it.
  saveRatings(game, id, game.firing ? game.play.askGm(question) : game.play.ask(question));
  return sheetWith(game, character, names);
}
