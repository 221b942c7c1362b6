import type { Card } from "../cards/card";
import { cutShortCard } from "../cards/debts";
import { refusalCard } from "../cards/question";
import { settle } from "../game/aftermath";
import { payDebts } from "../game/debts";
import { Game } from "../game/game";
import { mayNameHidden } from "../game/lookup";
import { offersOf } from "../game/offers";
import { Pins } from "../game/pins";
import { DiceWaiting } from "../game/rights";
import type { Debt } from "../rules/debts";
import { Refusal, Typo } from "../rules/refusal";
import { gmOnly } from "../rules/secrets";
import type { Pin } from "../store/pins";
import { debtsTable, pinsTable } from "../store/pins";
import type { Invocation } from "../store/questions";
import type { TableOf } from "../store/rows";
import { campaignRows } from "../store/rows";
import { noteUntold } from "../store/untold";
import { announce } from "./announce";
import type { Context } from "./command";
import type { ActionPlan, TableAction } from "./dispatch";
import { findCommand, runButton, runCommand, textsOf } from "./invocation";
import { closeLapsed } from "./offer";
import { Post } from "./post";
import { announceQuestion, isShownTo, storeQuestion } from "./question";
import { Recording } from "./record";
import type { Outgoing } from "./request";
import { type Execution, viewOf } from "./scope";
import { blankTape, NeedsAnswer, RuleRefusal, TapedReferee } from "./tape";

export interface Performance extends Pick<Card, "picture" | "download"> {
  messages: Outgoing[];
  /** If nothing changed, the transaction is rolled back and the messages go out unrecorded. */
  changed: boolean;
  /** The campaign that the messages belong to. */
  campaignId: number;
  /** Whose the messages' words are. */
  authorId: string;
  /** The rest of an action that was too large for one transaction. */
  rest?: ActionPlan;
}

/** Runs an action in a savepoint, and records outside it how that went. */
export function perform(execution: Execution, plan: ActionPlan): Performance {
  const recording = new Recording(execution, {
    ...plan,
    follows: plan.follows ?? plan.answers?.entryId,
  });
  const { store, campaign } = execution.scope;
  const match = { questionId: plan.answers?.id ?? null };
  const kept = <Row extends { id: number; questionId: number }>(table: TableOf<Row>) =>
    match.questionId ? campaignRows(store, table, campaign.id).where(match as Partial<Row>) : [];
  const past = { pins: kept(pinsTable), debts: kept(debtsTable), cutShortBy: null };
  return recording.during(() => new Action(execution, plan, recording, past).run());
}

export function performTableAction(execution: Execution, action: TableAction): Performance {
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

/** What earlier runs of an action have settled. */
interface EarlierRuns {
  pins: Pin[];
  debts: Debt[];
  /** Why it can no longer finish. This run then only pays its debts. */
  cutShortBy: string | null;
}

class Action {
  private readonly referee: TapedReferee;
  private readonly game: Game;
  private readonly context: Context;

  constructor(
    private readonly execution: Execution,
    private readonly plan: ActionPlan,
    private readonly recording: Recording,
    private readonly past: EarlierRuns,
  ) {
    const pins = new Pins(past.pins);
    const { member, channelId, tape, answers } = plan;
    this.referee = new TapedReferee(tape, pins, execution.dice, answers?.prompt.key ?? null);
    this.game = new Game({
      ...execution.scope,
      member,
      channelId,
      entryId: recording.entry.id,
      referee: this.referee,
      actorId: answers?.actorId ?? null,
      pins,
      resumes: tape.shown > 0,
    });
    this.context = { game: this.game, catalogue: execution.catalogue, caller: execution.request };
  }

  run(): Performance {
    const { game } = this;
    const { tape, answers } = this.plan;
    const writesBefore = game.store.writes();
    if (answers) game.questions.remove({ id: answers.id });
    let card: Card;
    try {
      card = game.store.savepoint(() => this.attempt());
    } catch (stop) {
      return this.stopped(stop);
    }
    return this.finished(card, game.store.writes() > writesBefore || tape.rolls.length > 0);
  }

  private attempt(): Card {
    const { context, game } = this;
    const card = this.past.cutShortBy === null ? this.runTask() : this.payUp(this.past.cutShortBy);
    settle(game);
    closeLapsed(context.catalogue.offers, game);
    return card;
  }

  private runTask(): Card {
    const { task, offerId, prepared } = this.plan;
    return task.kind === "command"
      ? runCommand(this.context, findCommand(this.execution.commands, task.name), task, prepared)
      : runButton(this.context, task, offerId);
  }

  private payUp(reason: string): Card {
    const { game, plan, referee } = this;
    game.concealIf(plan.answers?.hidden ?? false);
    const paid = payDebts(game, this.past.debts);
    const others = plan.tape.rolls.filter(
      ({ key }) => !referee.used.some((roll) => roll.key === key),
    );
    return cutShortCard(reason, others, paid);
  }

  /** Seen dice always count, so a refusal that comes after them only cuts their action short. */
  private cutShort({ message }: Refusal): Performance {
    const { execution, plan, recording } = this;
    for (const write of this.game.kept) write();
    plan.tape.rolls.length = plan.tape.shown;
    // A refusal is worded for whoever began the action, and a GM's may name what is hidden.
    const cutShortBy = plan.member.isGm
      ? gmOnly(message, "Something has changed meanwhile.")
      : message;
    return new Action(execution, plan, recording, { ...this.past, cutShortBy }).run();
  }

  private finished(card: Card, changed: boolean): Performance {
    const { game, referee, recording } = this;
    const writesBefore = game.store.writes();
    const post = this.newPost();
    const result = {
      card,
      rolls: referee.used,
      setAside: [...referee.setAside],
      changed,
    };
    const { gmText, isUntold } = announce(this.context, post, result);
    // A view that stored a shortcut is committed for the button's sake, and still leaves no entry.
    const storedShortcut = game.store.writes() > writesBefore;
    if (changed) {
      this.logRolls();
      const hidden = game.secret || card.private;
      recording.close(game, { outcome: card.title, gmText, hidden }, this.step());
      if (isUntold) noteUntold(game.store, game.campaign.id, game.entryId);
    } else if (storedShortcut) recording.discard();
    const { picture, download } = card;
    return {
      ...this.performed(post),
      changed: changed || storedShortcut,
      picture,
      download,
      rest: changed ? this.rest() : undefined,
    };
  }

  private rest(): ActionPlan | undefined {
    const { game, catalogue } = this.context;
    for (const { kind, goesOnBy: button } of catalogue.offers) {
      const offer = button && offersOf(game, kind).find(({ entryId }) => entryId === game.entryId);
      if (!offer) continue;
      const task: Invocation = { kind: "offer", button, picked: [], filled: {} };
      return {
        ...this.plan,
        task,
        typed: "[The rest]",
        tape: blankTape(),
        offerId: offer.id,
        answers: null,
        follows: game.entryId,
      };
    }
    return undefined;
  }

  /** Keeps what can go on once it is answered. Any other stop is thrown on, and rolls everything back. */
  private stopped(stop: unknown): Performance {
    const { game, plan, recording } = this;
    const isFinal =
      stop instanceof Refusal && !(stop instanceof Typo || stop instanceof DiceWaiting);
    if (isFinal && game.resumes && this.past.cutShortBy === null) return this.cutShort(stop);
    const waits = stop instanceof NeedsAnswer || stop instanceof RuleRefusal;
    const closes = isFinal && plan.answers !== null;
    const debts = this.past.cutShortBy === null ? game.play.ledger.debts : this.past.debts;
    if (!waits && !closes) throw stop;
    game.campaign = this.execution.scope.campaign;
    for (const write of game.kept) write();
    const post = this.newPost();

    if (stop instanceof NeedsAnswer) {
      game.concealIf(this.mayNameSecret());
      this.logRolls();
      const question = storeQuestion(game, plan, stop, debts);
      announceQuestion(post, question);
      const outcome = isShownTo(post.reader, question)
        ? stop.message
        : gmOnly(stop.message, "This waits on an answer");
      recording.close(game, { status: "asked", outcome, hidden: question.hidden }, this.step());
      return this.performed(post);
    }

    if (stop instanceof RuleRefusal) announceQuestion(post, storeQuestion(game, plan, stop, debts));
    else
      post.reply(refusalCard(`${stop.message} The action is closed.`), "reader", { refused: true });
    // A refusal of a fresh command changed nothing, so there is nothing of it to undo.
    const step = plan.answers ? this.step() : undefined;
    recording.close(game, { status: "refused", outcome: stop.message, hidden: true }, step);
    return this.performed(post);
  }

  /** A question can stop a GM's command before it has looked up the hidden name that it was given. */
  private mayNameSecret(): boolean {
    const { task, member, tape } = this.plan;
    if (task.kind !== "command" || !member.isGm || tape.rolls.length > 0) return false;
    return mayNameHidden(this.game, textsOf(findCommand(this.execution.commands, task.name), task));
  }

  private newPost(): Post {
    const { request, scope } = this.execution;
    const { tape } = this.plan;
    return new Post(this.context, request, scope.member, tape.rolls.slice(tape.shown));
  }

  private logRolls(): void {
    const { tape } = this.plan;
    this.recording.logRolls(this.game, tape.rolls.slice(tape.shown));
    tape.shown = tape.rolls.length;
  }

  private step() {
    return { memberId: this.plan.member.id, rolled: this.plan.tape.shown > 0 };
  }

  private performed({ messages }: Post): Performance {
    return {
      messages,
      changed: true,
      campaignId: this.game.campaign.id,
      authorId: this.recording.authorId,
    };
  }
}
