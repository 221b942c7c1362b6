import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, endEffects } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { setRatings } from "../../../game/roster/characters";
import { refreshed } from "../../../game/roster/who";
import type { ShadowrunFamily } from "../../../rules/edition";
import { about, nameOf } from "../../../rules/secrets";
import { TURN } from "../../../text/time";
import type { Hit } from "../../combat/actions/resist";
import type { Combatant } from "../../combat/state";
import { fleshOf } from "./subjects";

/** What an acid spell does beside its damage. */

const FUMES_TN = 4;

export const fumesEffect: EffectKind = { name: "fumes" };

function choke(game: Game, victim: Combatant): string {
  endEffects(game, fumesEffect, victim);
  addEffect(game, fumesEffect, {
    name: "acid fumes",
    source: victim,
    target: victim,
    changes: [{ of: "tn", amount: FUMES_TN, tests: "actions" }],
    until: game.now + TURN,
  });
  return `The fumes put ${nameOf(victim)} at +${FUMES_TN} TN for the turn.`;
}

function corrode(game: Game, victim: Combatant): string | undefined {
  const wearer = fleshOf(game, victim);
  const armor = wearer?.ratings.armor;
  if (!wearer || !armor) return undefined;
  setRatings(game, wearer, [["armor", armor - 1]]);
  return about(wearer, `The acid eats ${nameOf(wearer)}'s armor down to Armor ${armor - 1}.`);
}

const ACID: Record<ShadowrunFamily, (game: Game, victim: Combatant) => string | undefined> = {
  classic: choke,
  sr5: corrode,
};

/** Follows up a spell's hit, and gives the sentence that tells of it. */
export function afterAcid(game: Game, hit: Hit | null | undefined): string | undefined {
  const victim = hit?.blow.element === "acid" && !hit.stoppedBy && refreshed(game, hit.victim);
  return hit && victim ? ACID[hit.blow.family](game, victim) : undefined;
}
