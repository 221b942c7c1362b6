import { refuse } from "../../rules/refusal";
import type { TableOf } from "../../store/db/rows";
import { campaignRows } from "../../store/db/rows";
import { standingRevision } from "../../store/history/revisions";
import { debtsTable, pinsTable } from "../../store/tables/pins";
import { questionsTable } from "../../store/tables/questions";
import { type ActionPlan, STALE, type TableAction } from "../define/dispatch";
import { Post } from "../deliver/post";
import { revisionDebts } from "../rerolls/revision";
import type { Execution } from "../scope";
import { viewOf } from "../scope";
import type { ActionOutcome } from "./action";
import { Action } from "./action";
import { Recording } from "./record";
import { rerollChoiceKey } from "./tape";

/** Runs an action in a savepoint, and records outside it how that went. */
export function perform(execution: Execution, plan: ActionPlan): ActionOutcome {
  const { store, campaign } = execution.scope;
  // A run that goes on by itself comes a moment later, by when someone may have pressed the button.
  if (plan.answers && !campaignRows(store, questionsTable, campaign.id).find(plan.answers.id))
    refuse(STALE);
  const recording = new Recording(execution, {
    typed: plan.typed,
    channelId: plan.channelId,
    isOwnStep: plan.isOwnStep,
    follows: plan.follows ?? plan.answers?.entryId,
  });
  const { answers, tape } = plan;
  const match = { questionId: plan.answers?.id ?? null };
  const kept = <Row extends { id: number; questionId: number }>(table: TableOf<Row>) =>
    match.questionId ? campaignRows(store, table, campaign.id).where(match as Partial<Row>) : [];
  const revision =
    tape.revising === undefined ? undefined : standingRevision(store, recording.entry);
  const past = {
    // A question cannot pin what the first result has deleted, so the revision's own pins come last.
    pins: [...kept(pinsTable), ...(revision?.pins ?? [])],
    debts: answers ? kept(debtsTable) : revisionDebts(revision, tape),
    revision,
    newAnswer:
      answers?.prompt.key ?? (tape.revising === undefined ? null : rerollChoiceKey(tape.revising)),
    cutShortBy: null,
  };
  return recording.during(() => new Action(execution, plan, recording, past).run());
}

export function performTableAction(execution: Execution, action: TableAction): ActionOutcome {
  const { scope, request, catalogue } = execution;
  const recording = new Recording(execution, action);
  const game = viewOf(scope, recording.entry.id);
  const post = new Post({ game, catalogue, caller: request }, request, scope.member);
  const ending = recording.during(() => action.run(game, post));
  const { actorId: memberId } = action;
  recording.close(game, ending, memberId ? { memberId, rolled: false } : undefined);
  return {
    messages: post.messages,
    changed: true,
    campaignId: game.campaign.id,
    authorId: recording.authorId,
  };
}
