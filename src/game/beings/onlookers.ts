import type { Spirit } from "../../rules/magic/spirit";
import type { Character } from "../../rules/sheet/character";
import type { Game } from "../game";

/** Call before one being attacks another or rolls to notice them, so that what hides the other is settled first. */
export function lookAt(
  game: Game,
  onlooker: Character | Spirit,
  subject: Character | Spirit,
): void {
  for (const { looks } of game.rulebook.subjects) looks?.(game, onlooker, subject);
}
