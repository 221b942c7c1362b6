import type { Card } from "../cards/card";
import { questionCard, refusalCard } from "../cards/question";
import type { DiceSource } from "../dice/source";
import { settle } from "../game/aftermath";
import { Game } from "../game/game";
import { Refusal, Typo } from "../rules/refusal";
import { type Entry, journalTable, rollsTable } from "../store/journal";
import { type OpenQuestion, type Prompt, questionsTable } from "../store/questions";
import { campaignRows } from "../store/rows";
import { announce, announceQuestion } from "./announce";
import type { Catalogue, Command, Context } from "./command";
import { closeLapsed } from "./offer";
import { Post } from "./post";
import type { Intent, Plan } from "./press";
import type { Outgoing, Request } from "./request";
import { type Seating, viewOf } from "./seating";
import { Asked, Forbidden, TapedReferee } from "./tape";
import { findCommand, runButton, runCommand, typedForm } from "./task";

/** One request inside its transaction. */
export interface Sitting {
  seating: Seating;
  request: Request;
  catalogue: Catalogue;
  commands: Map<string, Command>;
  dice: DiceSource;
  /** Real time, in seconds. */
  realAt: number;
}

export interface Performed {
  messages: Outgoing[];
  /** If nothing changed, the transaction is rolled back and the messages go out unrecorded. */
  changed: boolean;
  picture?: Card["picture"];
}

function openEntry({ seating, request, realAt }: Sitting, typed: string, channelId: string): Entry {
  const { store, campaign, member } = seating;
  return campaignRows(store, journalTable, campaign.id).add({
    interactionId: request.id,
    channelId,
    memberId: member.id,
    memberName: member.name,
    typed,
    outcome: "",
    status: "done",
    hidden: false,
    realAt,
    gameAt: campaign.clock,
    gmText: null,
  });
}

/** Runs an action in a savepoint, and records outside it how that went. */
export function perform(sitting: Sitting, plan: Plan): Performed {
  const { seating, request, catalogue } = sitting;
  const { store } = seating;
  const { task, tape, answers } = plan;
  const entry = openEntry(sitting, plan.typed, plan.channelId);
  const writesBefore = store.writes();
  const referee = new TapedReferee(tape, sitting.dice, answers?.prompt.key ?? null);
  const { member, channelId } = plan;
  const game = new Game({
    ...seating,
    member,
    channelId,
    entryId: entry.id,
    referee,
    actorId: answers?.actorId ?? null,
  });
  const context = { game, catalogue, visit: request };
  const fromAfar = channelId !== seating.channelId;
  const newPost = () => new Post(context, request, seating.member, tape.rolls.slice(tape.shown));
  const closeEntry = (fields: Partial<Entry>) =>
    game.rows(journalTable).update(entry.id, { hidden: game.secret, ...fields });
  const logRolls = () => {
    for (const roll of tape.rolls.slice(tape.shown))
      game.rows(rollsTable).add({ entryId: entry.id, hidden: roll.hidden, roll });
    tape.shown = tape.rolls.length;
  };

  if (answers) game.rows(questionsTable).remove({ id: answers.id });
  let card: Card;
  try {
    card = store.savepoint(() => {
      const shown =
        task.kind === "command"
          ? runCommand(context, findCommand(sitting.commands, task.name), task)
          : runButton(context, task, plan.offerId);
      settle(game);
      closeLapsed(catalogue.offers, game);
      return shown;
    });
  } catch (stop) {
    const closes = stop instanceof Refusal && !(stop instanceof Typo) && answers !== null;
    if (!(stop instanceof Asked || stop instanceof Forbidden || closes)) throw stop;
    game.campaign = seating.campaign;
    for (const write of game.kept) write();
    const post = newPost();
    if (stop instanceof Asked) logRolls();
    if (stop instanceof Asked || stop instanceof Forbidden) {
      const question = storeQuestion(game, plan, stop);
      announceQuestion(post, question, fromAfar);
      const asked = question.kind === "question";
      closeEntry({
        status: asked ? "asked" : "refused",
        outcome: stop.message,
        hidden: question.hidden || !asked,
      });
    } else {
      const reason = (stop as Refusal).message;
      post.reply(
        refusalCard(`${reason} The action is closed; any dice that it rolled stay in the log.`),
        "reader",
        { refused: true },
      );
      closeEntry({ status: "refused", outcome: reason, hidden: true });
    }
    return { messages: post.messages, changed: true };
  }

  const changed = store.writes() > writesBefore || tape.rolls.length > 0;
  const post = newPost();
  const gmText = announce(context, post, {
    card,
    rolls: referee.used,
    setAside: [...referee.setAside],
    changed,
    fromAfar,
  });
  if (changed) {
    logRolls();
    closeEntry({ outcome: card.title, gmText, hidden: game.secret || card.private });
  }
  // A view that stored a shortcut is committed for the button's sake, and still leaves no entry.
  const stored = !changed && store.writes() > writesBefore;
  if (stored) game.rows(journalTable).remove({ id: entry.id });
  return { messages: post.messages, changed: changed || stored, picture: card.picture };
}

function storeQuestion(game: Game, plan: Plan, stop: Asked | Forbidden): OpenQuestion {
  const questions = game.rows(questionsTable);
  const { member } = game;
  // Typing a command again replaces the last try, unless that one has dice on the table.
  for (const old of questions.where({ waitsOn: member.id })) {
    const again =
      old.task.kind === "command" &&
      plan.task.kind === "command" &&
      old.task.name === plan.task.name;
    if (
      old.member.id === member.id &&
      (old.kind === "refusal" || (again && old.tape.rolls.length === 0))
    ) {
      questions.remove({ id: old.id });
    }
  }

  const of = stop instanceof Asked ? stop.of : undefined;
  const asked = typeof of === "object" ? of : undefined;
  const prompt: Prompt =
    stop instanceof Asked
      ? stop.prompt
      : {
          key: stop.rule,
          text: stop.message,
          buttons: [member.isGm ? "Allow" : "Ask the GM"],
          menu: [],
          form: null,
        };
  return questions.add({
    entryId: game.entryId,
    kind: stop instanceof Asked ? "question" : "refusal",
    hidden: game.secret || asked?.hidden === true,
    channelId: game.channelId,
    waitsOn: of === "gm" ? null : asked ? asked.ownerId : member.id,
    // A row that this run made has been rolled back with it.
    askedId: game.characters.find(asked?.id ?? null)?.id ?? null,
    actorId: game.characters.find(game.actorId)?.id ?? null,
    offerId: game.offers.find(plan.offerId)?.id ?? null,
    member,
    task: plan.task,
    tape: plan.tape,
    prompt,
  });
}

/** Passes a refusal on to the GM, or drops a question, without running its action. */
export function dispose(
  sitting: Sitting,
  intent: Extract<Intent, { kind: "appeal" | "drop" }>,
): Performed {
  const { seating, request, catalogue } = sitting;
  const old = intent.kind === "appeal" ? intent.refusal : intent.question;
  const entry = openEntry(
    sitting,
    intent.kind === "appeal" ? "[Ask the GM]" : "[Dismiss]",
    old.channelId,
  );
  const context: Context = { game: viewOf(seating), catalogue, visit: request };
  const post = new Post(context, request, seating.member);
  const questions = context.game.rows(questionsTable);
  questions.remove({ id: old.id });

  let card: Card;
  if (intent.kind === "appeal") {
    const typed = old.task.kind === "command" ? `${typedForm(old.task)}\n` : "";
    const prompt = { ...old.prompt, text: typed + old.prompt.text, buttons: ["Allow", "Deny"] };
    const appeal = questions.add({
      ...old,
      entryId: entry.id,
      kind: "appeal",
      waitsOn: null,
      prompt,
    });
    card = questionCard(appeal);
    announceQuestion(post, appeal, false);
  } else {
    card = intent.card;
    post.reply(card, old.hidden ? "reader" : "everyone");
  }
  context.game.rows(journalTable).update(entry.id, { outcome: card.title, hidden: old.hidden });
  return { messages: post.messages, changed: true };
}
