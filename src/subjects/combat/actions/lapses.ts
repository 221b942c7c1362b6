import { beingOf } from "../../../game/beings/being";
import { endEffect } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import { isOpenHere } from "../../../game/secrecy/effects";
import { nameOf } from "../../../rules/secrets";
import { combatsTable } from "../../../store/tables/combats";
import type { Condition } from "../../conditions/actions";
import { conditionEffect, conditionsOf } from "../../conditions/actions";
import { PRONE } from "../../conditions/rules";
import type { Combatant } from "../state";
import { combatantsIn, fighterOf } from "./fighters";

/** Knockdown and surprise wear off with the phases of a combat. */

function lapse(game: Game, who: Combatant, condition: Condition): void {
  const isTold = isOpenHere(game, condition);
  endEffect(game, condition);
  const news = condition.name === PRONE ? "gets up" : `is no longer ${condition.name}`;
  if (isTold) game.report(who, [`${nameOf(who)} ${news}.`], { outward: true });
}

/** One fighter's phase has begun, so the phase of whoever was up before is over. */
export function lapseConditions(game: Game, next: Combatant): void {
  const fighter = refreshed(game, next) && fighterOf(game, next);
  if (!fighter) return;
  if (game.effects.count({ kind: conditionEffect.name }) === 0) return;
  const combat = game.rows(combatsTable).get(fighter.combatId);
  // A reroll outlasts what wears off in an action that moves the combat on, and it knows such an action by this row.
  game.rows(combatsTable).set(combat.id, { pass: combat.pass });
  for (const who of combatantsIn(game, combat))
    for (const one of conditionsOf(game, beingOf(game, who)))
      if (one.data.lapse === "is up") lapse(game, who, one);
  for (const one of conditionsOf(game, beingOf(game, next))) {
    if (one.data.lapse === "begins") lapse(game, next, one);
    if (one.data.lapse === "ends") game.effects.update(one.id, { data: { lapse: "is up" } });
  }
}
