import { requireUndivided } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { fighterOf } from "../../combat/actions/fighters";
import { isOnLoan } from "../rules";
import { ordersOf } from "./orders";

/** An elemental that has no order and is in no combat has to be called first, which is an Exclusive action. */
export function requireCallable(game: Game, spirit: Spirit): void {
  const master = game.characters.find(spirit.masterId);
  const isWaiting =
    isOnLoan(game.play, spirit) && ordersOf(game, spirit).length === 0 && !fighterOf(game, spirit);
  if (master && isWaiting) requireUndivided(game, master, `Calling ${nameOf(spirit)}`);
}
