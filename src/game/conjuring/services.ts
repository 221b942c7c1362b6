import { isFree, type Spirit } from "../../rules/magic/spirit";
import { clickable, refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import { count } from "../../text/words";
import type { Game } from "../game";
import { removeSpirit, setLoose } from "../roster/spirits";
import { requirePresent } from "./disruption";

/** Completes "The spirit …". */
type Discharge = "departs" | "is free again";

/** What a spirit does once it owes nothing more, and its last service is done. */
export function discharge(game: Game, spirit: Spirit): Discharge {
  if (isFree(spirit)) {
    setLoose(game, spirit, "free");
    return "is free again";
  }
  removeSpirit(game, spirit, "departed");
  return "departs";
}

/** A bound spirit whose services nobody counts does as it is told, and stays. */
export function spendServices(game: Game, before: Spirit, used: number): Spirit {
  requirePresent(game, before);
  game.play.rulesOf(before).requireIdle?.(before);
  if (before.services === null) {
    // A free spirit owes nothing, but can do any service that it has a mind to.
    if (before.state === "uncontrolled")
      refuse(`${nameOf(before)} is uncontrolled, and serves nobody.`);
    return before;
  }
  if (used > before.services) {
    refuse(
      `${nameOf(before)} owes ${count(before.services, "service")}, so it cannot do ${used}. ` +
        `If the count is wrong, the GM can use ${clickable("/spirit edit")}.`,
    );
  }
  return game.spirits.update(before.id, { services: before.services - used });
}
