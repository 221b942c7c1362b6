import type { Card } from "../../cards/card";
import { questionCard, questionControls } from "../../cards/question";
import type { Game } from "../../game/game";
import type { Nameable } from "../../game/roster/pins";
import type { OpenQuestion, Prompt } from "../../rules/records/open-question";
import type { Debt } from "../../rules/rolls/debts";
import { canSee, type Viewer } from "../../rules/secrets";
import { debtsTable, pinsTable, ROSTER_COLUMNS, ROSTER_TABLES } from "../../store/tables/pins";
import type { ActionPlan, TableAction } from "../define/dispatch";
import { typedForm } from "../define/invocation";
import type { Post } from "../deliver/post";
import { NeedsAnswer, type RuleRefusal } from "../run/tape";

const WAITING: Card = {
  title: "This is waiting on an answer",
  tone: "waiting",
  lines: ["It goes on as soon as that is given. The GM can find it in /campaign pending."],
};

/** Keeps an action that stopped, so that an answer can run it again. */
export function storeQuestion(
  game: Game,
  plan: ActionPlan,
  stop: NeedsAnswer | RuleRefusal,
  debts: Debt[],
): OpenQuestion {
  const { member } = game;
  dropEarlierTries(game, plan, stop);
  const of = stop instanceof NeedsAnswer ? stop.of : undefined;
  const asked = typeof of === "object" ? of : undefined;
  const playerId = asked ? asked.ownerId : member.id;
  const question = game.questions.add({
    entryId: game.entryId,
    kind: stop instanceof NeedsAnswer ? "question" : "refusal",
    // What a timer has rolled so far may be anyone's secret.
    hidden: game.secret || game.firing !== null || asked?.hidden === true,
    channelId: game.channelId,
    waitsOn: of === "gm" ? null : playerId,
    // A row that this run made has been rolled back with it.
    askedId: game.characters.find(asked?.id ?? null)?.id ?? null,
    actorId: game.characters.find(game.actorId)?.id ?? null,
    offerId: game.offers.find(plan.offerId)?.id ?? null,
    member,
    task: plan.task,
    tape: plan.tape,
    prompt: stop instanceof NeedsAnswer ? stop.prompt : refusalPrompt(stop, member.isGm),
  });
  for (const [key, pin] of game.pins.entries()) {
    const stillThere = ROSTER_COLUMNS.map((column) => [
      column,
      game.rows<Nameable>(ROSTER_TABLES[column]).find(pin[column])?.id ?? null,
    ]);
    game
      .rows(pinsTable)
      .add({ key, questionId: question.id, ...pin, ...Object.fromEntries(stillThere) });
  }
  for (const debt of plan.tape.shown > 0 ? debts : [])
    if (game.characters.find(debt.characterId))
      game.rows(debtsTable).add({ ...debt, questionId: question.id });
  return question;
}

function refusalPrompt({ rule, message, remedy }: RuleRefusal, isGm: boolean): Prompt {
  const buttons = [isGm ? "Allow" : "Ask the GM", ...(remedy ? [remedy] : [])];
  return { key: rule, text: message, buttons, menu: [], form: null };
}

/**
 * Typing a command again replaces the last try, unless that one has dice on the table. A refusal
 * replaces only the last refusal, since it must change nothing.
 */
function dropEarlierTries(
  game: Game,
  { task, member }: ActionPlan,
  stop: NeedsAnswer | RuleRefusal,
): void {
  const questions = game.questions;
  for (const old of questions.where({ waitsOn: member.id })) {
    const again =
      old.task.kind === "command" && task.kind === "command" && old.task.name === task.name;
    const replaced =
      old.kind === "refusal" ||
      (stop instanceof NeedsAnswer && again && old.tape.rolls.length === 0);
    if (old.member.id === member.id && replaced) questions.remove({ id: old.id });
  }
}

export function isShownTo(viewer: Viewer, { kind, hidden, waitsOn }: OpenQuestion): boolean {
  return canSee(viewer, { hidden: hidden || kind === "refusal", knownTo: waitsOn });
}

/** Shows a question to whoever it asks, with the rolls so far. */
export function announceQuestion(post: Post, question: OpenQuestion): void {
  const { waitsOn } = question;
  const card = { ...questionCard(question), controls: questionControls(question) };
  if (question.kind === "refusal") {
    post.reply(card, "reader", { refused: true });
  } else if (!question.hidden) {
    post.replyIn(question.channelId, card, { calls: [waitsOn] });
  } else if (isShownTo(post.reader, question)) {
    post.reply(card, "reader");
    if (waitsOn !== null && waitsOn !== post.reader.id) post.toMember(waitsOn, card);
  } else {
    post.reply(WAITING, "reader");
    post.toMember(waitsOn, card);
  }
  if (question.kind === "question" && question.hidden) callOnAsked(post, question);
}

/** A private question waits for its player's next request, so one whom something hidden has set upon is called. */
function callOnAsked(post: Post, { askedId, actorId, waitsOn, tape }: OpenQuestion): void {
  const { characters } = post.context.game;
  const asked = characters.find(askedId);
  const isSetUpon = characters.find(actorId)?.hidden || tape.rolls.some(({ hidden }) => hidden);
  if (!asked || asked.hidden || !isSetUpon || waitsOn === null || waitsOn === post.reader.id)
    return;
  post.toChannel(asked.channelId, {
    title: `Something out of sight waits on ${asked.name}`,
    tone: "waiting",
    calls: [waitsOn],
    shortcuts: [{ label: "See what it is", command: "status", options: {} }],
  });
}

function partOf(question: OpenQuestion, label: string): Omit<TableAction, "run"> {
  const { channelId, entryId: follows, member } = question;
  return { kind: "table", typed: `[${label}]`, channelId, follows, actorId: member.id };
}

/** Passes a refusal on to the GM. */
export function appeal(refusal: OpenQuestion): TableAction {
  const { task, prompt, hidden } = refusal;
  const typed = task.kind === "command" ? `${typedForm(task)}\n` : "";
  return {
    ...partOf(refusal, "Ask the GM"),
    run(game, post) {
      const asked = game.questions.update(refusal.id, {
        entryId: game.entryId,
        kind: "appeal",
        waitsOn: null,
        prompt: { ...prompt, text: typed + prompt.text, buttons: ["Allow", "Deny"] },
      });
      announceQuestion(post, asked);
      return { outcome: questionCard(asked).title, hidden };
    },
  };
}

/** Closes a question without running its action. */
export function drop(question: OpenQuestion, label: string, card: Card): TableAction {
  const { id, hidden, kind, member } = question;
  return {
    ...partOf(question, label),
    run(game, post) {
      game.questions.remove({ id });
      post.reply(card, hidden ? "reader" : "everyone");
      if (hidden && kind === "appeal" && member.id !== post.reader.id)
        post.toMember(member.id, card);
      return { outcome: card.title, hidden };
    },
  };
}
