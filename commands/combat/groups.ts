import type { Game } from "../../src/game/game";
import { listed } from "../../src/game/roster/lookup";
import { refuse } from "../../src/rules/refusal";
import { party } from "../../src/subjects/combat/actions/party";
import { matching, numberedAfter } from "../../src/text/names";
import { fold } from "../../src/text/words";

/** The words that stand for several names: `Guards` and `party`. */

const PARTY = /^(the )?(party|players|pcs|runners)$/;

function partyNames(game: Game): string[] {
  const ids = party(game).map(({ id }) => id);
  const names = listed(game, game.characters).filter(({ id }) => ids.includes(id));
  if (names.length === 0)
    refuse("No player has a character in this channel, so there is no party.");
  return names.map(({ label }) => label);
}

function spelledOut(game: Game, typed: string, names: string[]): string[] {
  if (names.some((name) => fold(name) === fold(typed))) return [typed];
  const numbered = numberedAfter(typed.replace(/^the /i, ""), names);
  if (numbered.length > 0) return numbered;
  if (PARTY.test(fold(typed)) && matching(names, typed, String).length === 0)
    return partyNames(game);
  const parts = typed.replace(/^and /i, "").split(/ (?:and|&|vs\.?) /i);
  return parts.length === 1 && parts[0] === typed
    ? parts
    : parts.flatMap((part) => spelledOut(game, part, names));
}

/** The single names that a list stands for, such as "party, Ash and Guards". `names` are all that it may mean. */
export function namesIn(game: Game, typed: string, names: string[]): string[] {
  const isOneName = names.some((name) => fold(name) === fold(typed));
  const pieces = isOneName ? [typed] : typed.split(/[,;\n，]/).map((piece) => piece.trim());
  return [...new Set(pieces.filter(Boolean).flatMap((piece) => spelledOut(game, piece, names)))];
}

/** The groups that these names make, for suggesting beside them. */
export function groupsAmong(names: readonly string[]): string[] {
  const stems = names.flatMap((name) => /^(.*) \d+$/.exec(name)?.[1] ?? []);
  const shared = stems.filter((stem, at) => stems.indexOf(stem) !== at);
  return [...new Set(shared)].map((stem) => (stem.endsWith("s") ? stem : `${stem}s`));
}
