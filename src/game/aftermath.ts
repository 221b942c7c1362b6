import type { GameEvent } from "./events";
import type { Game } from "./game";

/** Follows up every event so far, and those that doing so brings. */
export function settle(game: Game): void {
  for (let event = game.events.shift(); event; event = game.events.shift()) {
    for (const { reactions } of game.rulebook.subjects) {
      const react = reactions?.[event.kind] as ((game: Game, event: GameEvent) => void) | undefined;
      react?.(game, event);
    }
  }
}
