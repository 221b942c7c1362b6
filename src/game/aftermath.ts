import { memoized } from "../rules/memo";
import type { GameEvent } from "./events";
import type { Game } from "./game";
import type { Rulebook } from "./rulebook";

type Reaction = (game: Game, event: GameEvent) => void;

/** In the order of the subjects. */
const reactionsIn = memoized(({ subjects }: Rulebook) =>
  memoized((kind: GameEvent["kind"]) =>
    subjects.flatMap(({ reactions }) => (reactions?.[kind] as Reaction | undefined) ?? []),
  ),
);

/** Follows up every event so far, and those that doing so brings. */
export function settle(game: Game): void {
  for (let event = game.events.shift(); event; event = game.events.shift())
    for (const react of reactionsIn(game.rulebook)(event.kind)) react(game, event);
}
