import type { Ritual } from "../../../cards/clock";
import { requireAlive } from "../../../game/beings/health";
import { readyToAct } from "../../../game/beings/readiness";
import { holdRitual } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { pay, setRatings } from "../../../game/roster/characters";
import { type Costs, libraryPrice, requireFunds } from "../../../rules/magic/costs";
import type { Element } from "../../../rules/magic/domains";
import type { Character } from "../../../rules/sheet/character";
import { drawing } from "../rules/circle";

/** A sheet holds one circle for each element, so a new one takes the place of the old. */
export function drawCircle(
  game: Game,
  character: Character,
  element: Element,
  rating: number,
): { costs: Costs; ritual: Ritual } {
  const { costs, seconds } = drawing(rating);
  acquire(game, readyToAct(game, character), `${element} circle`, rating, costs);
  return { costs, ritual: holdRitual(game, character, seconds) };
}

export function buyLibrary(game: Game, character: Character, rating: number): Costs {
  requireAlive(character);
  const costs = { nuyen: libraryPrice(rating) };
  acquire(game, character, "library", rating, costs);
  return costs;
}

function acquire(game: Game, mage: Character, thing: string, rating: number, costs: Costs): void {
  requireFunds(game.play, mage, costs);
  pay(game, mage, costs);
  setRatings(game, mage, [[thing, rating]]);
}
