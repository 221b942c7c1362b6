import { beingOf } from "../../../game/beings/being";
import type { Game, Member, Reactions } from "../../../game/game";
import { referenceTo, whoIs } from "../../../game/roster/who";
import { isCharacter } from "../../../rules/play";
import type { Fighter } from "../../../rules/records/combat";
import { nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { lastNameOf } from "../../../store/delivery/members";
import type { Plan } from "../../../store/tables/plans";
import { plansTable, planTargetsTable } from "../../../store/tables/plans";
import { fighterOf } from "../actions/fighters";
import { PASS_COST, scoreOf } from "../actions/score";
import type { Combatant } from "../state";

export function planOf(game: Game, { id }: Pick<Fighter, "id">): Plan | undefined {
  return game.rows(plansTable).where({ fighterId: id })[0];
}

export interface Target {
  who: Combatant;
  /** How far from a blast, such as "2m", or blank. */
  distance: string;
}

export function targetsOf(game: Game, plan: Plan): Target[] {
  return game
    .rows(planTargetsTable)
    .where({ planId: plan.id })
    .map((row) => ({ who: whoIs(game, row), distance: row.distance }));
}

/** The plans that one offer cancels. */
export function plansUnder(game: Game, offerId: number): Plan[] {
  return game.rows(plansTable).where({ offerId });
}

export function plannerOf({ store, campaign }: Game, { memberId, byGm }: Plan): Member {
  return { id: memberId, name: lastNameOf(store, campaign.id, memberId) ?? "Someone", isGm: byGm };
}

/** A fighter has one plan, so this takes the place of any other. */
export function setPlan(game: Game, fields: Omit<Plan, "id">, targets: Target[]): Plan {
  dropPlan(game, { id: fields.fighterId });
  const plan = game.rows(plansTable).add(fields);
  for (const { who, distance } of targets)
    game.rows(planTargetsTable).add({ planId: plan.id, ...referenceTo(who), distance });
  return plan;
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
