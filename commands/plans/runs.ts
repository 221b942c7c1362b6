import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { offersOf } from "../../src/game/offers";
import { whoIs } from "../../src/game/roster/who";
import { ORDER_MOVES_ON } from "../../src/game/undo/undo";
import type { Combat } from "../../src/rules/records/combat";
import type { Invocation } from "../../src/rules/records/open-question";
import { Refusal, refuse } from "../../src/rules/refusal";
import type { Plan } from "../../src/store/tables/plans";
import { combatantOf, everyCombat, fightersIn } from "../../src/subjects/combat/actions/fighters";
import { isStopped } from "../../src/subjects/combat/plans/due";
import type { Due } from "../../src/subjects/combat/plans/offers";
import { dueOffer, offersAt, phaseOffer } from "../../src/subjects/combat/plans/offers";
import { plannerOf, setbackOf, targetsOf } from "../../src/subjects/combat/plans/plans";
import { isUp } from "../../src/subjects/combat/state";
import type { ActionPlan } from "../../src/table/define/dispatch";
import { typedForm } from "../../src/table/define/invocation";
import type { RunRules } from "../../src/table/run/runs";
import { blankTape } from "../../src/table/run/tape";
import { optionsFor } from "./give";
import { planDue } from "./offers";
import { PASS, PLANNABLE } from "./plannable";

/** Which action the table plays next, and what follows from each. */

type Errand = Pick<ActionPlan, "member" | "channelId" | "offerId">;

function errand(where: Errand, typed: string, task: Invocation, tape = blankTape()): ActionPlan {
  return { kind: "action", ...where, typed, task: { ...task, planned: true }, tape, answers: null };
}

function press(where: Errand, typed: string, button: string, why?: string): ActionPlan {
  return errand(where, typed, { kind: "offer", button, picked: [], filled: { why } });
}

const lapse = (where: Errand, why: string) => press(where, "[The plan lapses]", "lapse", why);

/** The plan's command, as its giver would type it now. */
function play(outer: Game, due: Due, plan: Plan): ActionPlan {
  const where = { member: plannerOf(outer, plan), channelId: due.channelId, offerId: due.id };
  const game = outer.with({ member: where.member, channelId: due.channelId });
  try {
    const setback = setbackOf(game, plan);
    if (setback) refuse(setback);
    if (due.data === "played") return press(where, ORDER_MOVES_ON, "end");
    if (plan.command === PASS) return press(where, "[Passes, as planned]", "end");
    const terms = PLANNABLE[plan.command] ?? refuse("Its command cannot be planned.");
    const aim = { aim: plan.aim, targets: targetsOf(game, plan) };
    const options = optionsFor(game, { terms, options: plan.options }, whoIs(game, plan), aim);
    const task = { kind: "command", name: plan.command, options } as const;
    const tape = { ...blankTape(), answers: { ...plan.answers }, allowed: [...plan.allowed] };
    return errand(
      where,
      `${typedForm(task)} when:${plan.repeats ? "always" : "phase"}`,
      task,
      tape,
    );
  } catch (error) {
    if (error instanceof Refusal) return lapse(where, error.message);
    throw error;
  }
}

/** A question stops its channel's run until it is answered. */
function isAsking(game: Game, channelId: string): boolean {
  return game.questions
    .where({ channelId })
    .some(({ task, tape }) => task.planned && tape.revising === undefined);
}

function next(game: Game): ActionPlan | undefined {
  if (!game.offers.distinct("kind").includes(dueOffer.name)) return undefined;
  // The unseen come first, since their phases did.
  const dues = offersOf(game, dueOffer).toSorted((a, b) => Number(b.hidden) - Number(a.hidden));
  for (const due of dues) {
    const plan = planDue(game, due);
    const isBehindUndo = offersAt(game, dueOffer, due.channelId).some(
      (one) => one.data !== "held" && isStopped(game, one),
    );
    if (plan && due.data !== "held" && !isBehindUndo && !isAsking(game, due.channelId))
      return play(game, due, plan);
  }
  return undefined;
}

/** Whether the fighter who was up has fallen, or is gone. */
function isStuck(game: Game, combat: Combat): boolean {
  const up = fightersIn(game, combat).find(isUp);
  if (up) return !beingOf(game, combatantOf(game, up)).isStanding;
  return offersAt(game, phaseOffer, combat.channelId)[0]?.data === null;
}

function sequel(game: Game, action: ActionPlan, refusal?: string): ActionPlan | undefined {
  const { task, tape, member, channelId, offerId } = action;
  const isPlan = task.planned && task.kind === "command" && tape.revising === undefined;
  if (isPlan && game.offers.find(offerId)?.kind === dueOffer.name) {
    const where = { member, channelId, offerId };
    return refusal === undefined ? press(where, ORDER_MOVES_ON, "end") : lapse(where, refusal);
  }
  const stuck = everyCombat(game).find(
    (combat) => isStuck(game, combat) && !isAsking(game, combat.channelId),
  );
  if (!stuck || refusal !== undefined) return undefined;
  const typed = stuck.channelId === channelId ? ORDER_MOVES_ON : "[Next]";
  const where = { member, channelId: stuck.channelId, offerId: null };
  return errand(where, typed, { kind: "command", name: PASS, options: {} });
}

export const runs: RunRules = { offerKind: dueOffer.name, next, sequel };
