import { restReactions } from "../editions/classic/actions/rest";
import type { Character } from "../rules/character";
import type { Debt } from "../rules/debts";
import { luckDebt } from "../rules/debts";
import { advisorReactions } from "../subjects/advisor/actions/reactions";
import { banishingReactions } from "../subjects/banishing/actions/contest";
import { magicCollector } from "../subjects/banishing/actions/round";
import { pointsCollector } from "../subjects/cortex/actions/effects";
import { exileReactions } from "../subjects/free-spirit/actions/exile";
import { freedomReactions } from "../subjects/free-spirit/actions/freedom";
import { ghostReactions } from "../subjects/ghost/actions/reactions";
import { parasiteReactions } from "../subjects/parasite/actions/reactions";
import { charismaCollector } from "../subjects/parasite/actions/recovery";
import { deathReactions } from "../subjects/shockwave/actions/death";
import { summoningReactions } from "../subjects/summoning/actions/loose";
import type { Paid } from "./debts";
import { commonCollectors } from "./debts";
import type { GameEvent } from "./events";
import type { Game, Reactions } from "./game";
import { orphanReactions } from "./orphans";
import { spiritReactions } from "./spirits";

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

const COLLECTORS = [...commonCollectors, magicCollector, charismaCollector, pointsCollector];

/** Pays what an action that cannot finish has cost. The dead owe nothing. */
export function payDebts(game: Game, debts: Debt[]): [Character, Paid][] {
  // Luck first, so that a Drain cannot be offered a point that is spent already.
  const isLuck = ({ kind }: Debt) => Number(kind === luckDebt.name);
  return debts
    .toSorted((a, b) => isLuck(b) - isLuck(a))
    .flatMap(({ characterId, kind, data }) => {
      const character = game.characters.find(characterId);
      const payable = COLLECTORS.find((one) => one.kind.name === kind);
      const paid = character?.diedAt === null && payable?.collect(game, character, data);
      return paid ? [[character, paid] as [Character, Paid]] : [];
    });
}
