import { MENU_ENTRIES } from "../cards/controls";
import type { Game } from "../game/game";
import { fold } from "../rules/words";
import { type Command, optionsByName } from "./command";

/** Those that start with what is typed come first, then those that hold it. */
export function suggestions(game: Game, command: Command, name: string, typed: string): string[] {
  if (command.gmOnly && !game.member.isGm) return [];
  const wanted = fold(typed);
  const option = optionsByName(command).get(name);
  const [starting, holding]: [string[], string[]] = [[], []];
  for (const candidate of new Set(option?.suggest?.(game) ?? option?.choices)) {
    const at = fold(candidate).indexOf(wanted);
    if (at >= 0) (at === 0 ? starting : holding).push(candidate);
  }
  return [...starting, ...holding].slice(0, MENU_ENTRIES);
}
