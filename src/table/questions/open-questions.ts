import { ratingsForm } from "../../game/beings/missing-ratings";
import type { Game } from "../../game/game";
import type { OpenQuestion } from "../../rules/records/open-question";
import { currentRating } from "../../rules/sheet/character";
import { hasTouches, touchedIn } from "../../store/history/undo";
import { fightersTable } from "../../store/tables/combats";
import { pinsTable } from "../../store/tables/pins";
import { charactersTable } from "../../store/tables/roster";
import type { ActionPlan } from "../define/dispatch";
import { asksTarget, isLost } from "./late-answer";

/** What an action does to the questions that earlier ones left open. */

const promptsIn = (game: Game) =>
  game.questions.where().filter(({ kind, tape }) => kind !== "refusal" && tape.rolls.length === 0);

/** Closes those with no dice whose spirit, site, character or offer is gone. Seen dice must still be settled. */
export function closeOutlived(game: Game, stepId: number): void {
  const prompts = promptsIn(game);
  // A view must change nothing, and neither may an undo leave a step of its own.
  if (prompts.length === 0 || !hasTouches(game.store, stepId)) return;
  for (const question of prompts) {
    const { id, task, offerId, askedId } = question;
    const isOutlived =
      (task.kind === "offer" && offerId === null) ||
      game.rows(pinsTable).where({ questionId: id }).some(isLost);
    // Or a target could wait until their attacker is disrupted.
    const isAttack =
      task.kind === "command" &&
      asksTarget(question) &&
      game.rows(fightersTable).count({ characterId: askedId }) > 0;
    if (isOutlived && !isAttack) game.questions.remove({ id });
  }
}

/** Whether it asks for ratings, and the sheet has since been given one of them. */
function isAnsweredBySheet(game: Game, { askedId, prompt: { form } }: OpenQuestion): boolean {
  const character = game.characters.find(askedId);
  if (!character || form?.title !== ratingsForm([]).title) return false;
  return form.fields.some(({ key }) => currentRating(character, key) !== undefined);
}

/** A member's new command for a character replaces the prompts that they left for themselves before any dice fell. */
export function closeAbandoned(game: Game, { task, answers, tape, member }: ActionPlan): void {
  const { actorId } = game;
  if (task.kind !== "command" || answers || tape.revising !== undefined || actorId === null) return;
  for (const old of promptsIn(game)) {
    const waitsOnThem =
      old.waitsOn === null ? member.isGm : old.waitsOn === member.id || !asksTarget(old);
    const isOwn =
      old.kind === "question" &&
      old.member.id === member.id &&
      old.actorId === actorId &&
      waitsOnThem;
    if (isOwn && !isAnsweredBySheet(game, old)) game.questions.remove({ id: old.id });
  }
}

/** The next action that was waiting for a rating which this one has put on the sheet. */
export function answeredBySheet(
  game: Game,
  { answers }: ActionPlan,
  stepId: number,
): ActionPlan | undefined {
  const isEdited = (id: number | null) =>
    id === answers?.askedId ||
    touchedIn(game.store, stepId, charactersTable).some((touch) => touch.id === id);
  const question = game.questions
    .where({ kind: "question" })
    .find((one) => isAnsweredBySheet(game, one) && isEdited(one.askedId));
  if (!question) return undefined;
  const { task, member, channelId, tape, offerId } = question;
  return {
    kind: "action",
    task,
    typed: "[Answered from the sheet]",
    member: member.id === game.member.id ? game.member : member,
    channelId,
    tape: structuredClone(tape),
    offerId,
    answers: question,
  };
}
