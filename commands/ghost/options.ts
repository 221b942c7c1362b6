import type { Game } from "../../src/game/game";
import { listed } from "../../src/game/roster/lookup";
import { parseRatings } from "../../src/rules/sheet/stat-line";
import { optional, parsed, shortText, suggesting, text } from "../../src/table/define/option";

function namesOfTheDead(game: Game): string[] {
  const living = new Set(game.characters.pluck(["id"], { diedAt: null }).map(({ id }) => id));
  return listed(game, game.characters).flatMap(({ id, label }) => (living.has(id) ? [] : [label]));
}

/** Any name, with the roster's dead suggested. */
export function deadPerson(description: string) {
  return suggesting(shortText(description), namesOfTheDead);
}

export function livingRatings(description: string) {
  return parsed(text(description), (typed) => parseRatings(typed, "sr1"));
}

export const lodging = {
  item: optional(shortText("Which item, such as a Ouija board")),
  corpse: optional(deadPerson("Whose corpse, if it is not the ghost's own")),
  corpseRatings: optional(livingRatings("That corpse in life: body 4, strength 3, essence 5")),
};
