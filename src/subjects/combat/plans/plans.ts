import { beingOf } from "../../../game/beings/being";
import type { Game, Reactions } from "../../../game/game";
import { whoIs } from "../../../game/roster/who";
import { isCharacter } from "../../../rules/play";
import type { Fighter } from "../../../rules/records/combat";
import { nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import type { Plan } from "../../../store/tables/plans";
import { plansTable } from "../../../store/tables/plans";
import { fighterOf } from "../actions/fighters";
import { PASS_COST, scoreOf } from "../actions/score";
import type { Combatant } from "../state";

export function planOf(game: Game, { id }: Pick<Fighter, "id">): Plan | undefined {
  return game.rows(plansTable).where({ fighterId: id })[0];
}

export function dropPlan(game: Game, { id }: Pick<Fighter, "id">): void {
  game.rows(plansTable).remove({ fighterId: id });
}

/** The Magic that a standing plan watches, which is only a player's character's. */
export function watchedMagic(who: Combatant): number {
  return isCharacter(who) && who.ownerId !== null ? (currentRating(who, "magic") ?? 0) : 0;
}

/** Says what has befallen a player's character that makes them think again about a standing plan. */
export function setbackOf(game: Game, plan: Plan): string | undefined {
  const who = whoIs(game, plan);
  if (plan.isWounded) return `${nameOf(who)} has been wounded since it was given.`;
  if (plan.repeats && isCharacter(who) && who.ownerId !== null && watchedMagic(who) < plan.magic)
    return `${nameOf(who)} has lost Magic since it was given.`;
  return undefined;
}

/** The Combat Pool dice that someone's plan will need before the pool refreshes. */
export function poolPlannedBy(game: Game, who: Combatant): number {
  const fighter = fighterOf(game, who);
  const plan = fighter && planOf(game, fighter);
  if (!plan || setbackOf(game, plan)) return 0;
  const actsAgain = scoreOf(game, fighter, who) > (fighter.phase === "done" ? PASS_COST : 0);
  return actsAgain ? Number(plan.options["combat-pool"]) || 0 : 0;
}

export const planReactions: Reactions = {
  wounded(game, { character, injury }) {
    if (character.ownerId === null || injury.boxes === 0) return;
    const fighter = fighterOf(game, character);
    const plan = fighter && planOf(game, fighter);
    if (plan?.repeats && !plan.isWounded && beingOf(game, character).commander?.ownerId)
      game.rows(plansTable).set(plan.id, { isWounded: true });
  },
};
