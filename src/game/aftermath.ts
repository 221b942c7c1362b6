import { advisorReactions } from "./advisor/reactions";
import { banishingReactions } from "./banishing/contest";
import type { GameEvent } from "./events";
import { exileReactions } from "./free-spirit/exile";
import { freedomReactions } from "./free-spirit/freedom";
import type { Game, Reactions } from "./game";
import { ghostReactions } from "./ghost/reactions";
import { orphanReactions } from "./orphans";
import { parasiteReactions } from "./parasite/reactions";
import { restReactions } from "./rest";
import { deathReactions } from "./shockwave/death";
import { spiritReactions } from "./spirits";
import { summoningReactions } from "./summoning/loose";

/** In the order in which they hear of each event. */
const SUBJECTS: Reactions[] = [
  parasiteReactions,
  banishingReactions,
  summoningReactions,
  advisorReactions,
  ghostReactions,
  restReactions,
  deathReactions,
  freedomReactions,
  exileReactions,
  orphanReactions,
  spiritReactions,
];

/** Follows up every event so far, and those that doing so brings. */
export function settle(game: Game): void {
  for (let event = game.events.shift(); event; event = game.events.shift()) {
    for (const subject of SUBJECTS) {
      const react = subject[event.kind] as ((game: Game, event: GameEvent) => void) | undefined;
      react?.(game, event);
    }
  }
}
