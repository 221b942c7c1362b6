import { type Card, extended } from "../../cards/card";
import { cutShortCard } from "../../cards/costs";
import { refusalCard } from "../../cards/question";
import { payDebts } from "../../game/debts";
import { settle } from "../../game/events";
import { Game } from "../../game/game";
import { DiceWaiting } from "../../game/rights";
import { mayNameHidden } from "../../game/roster/lookup";
import { Pins } from "../../game/roster/pins";
import { catchUp } from "../../game/time/clock";
import { ownTimeNote } from "../../game/time/clocks";
import { endMeeting, meetFirst, SEPARATE_CLOCKS, takePart } from "../../game/time/meeting";
import { Refusal, refuse, Typo } from "../../rules/refusal";
import type { Debt } from "../../rules/rolls/debts";
import { gmOnly } from "../../rules/secrets";
import { noteUntold } from "../../store/delivery/outbox";
import type { RowImage } from "../../store/history/images";
import { watchStep } from "../../store/history/images";
import type { Revision, RevisionChoice } from "../../store/history/revisions";
import { hasTouches } from "../../store/history/undo";
import type { Context } from "../define/command";
import type { ActionPlan } from "../define/dispatch";
import { findCommand, runButton, runCommand, textsOf } from "../define/invocation";
import { closeLapsed } from "../define/offer";
import { announce } from "../deliver/announce";
import { tellPlayers } from "../deliver/notices";
import { Post } from "../deliver/post";
import { asksTarget, lookBack } from "../questions/late-answer";
import { answeredBySheet, closeAbandoned, closeOutlived } from "../questions/open-questions";
import { announceQuestion, isShownTo, storeQuestion } from "../questions/question";
import type { Outgoing } from "../request";
import type { OpenChoice } from "../rerolls/choices";
import { lastChance, openChoices, withChoices } from "../rerolls/choices";
import { keepRevision, revisedCard, revisedNote, watchLuck } from "../rerolls/revision";
import { rewind, TOO_LATE } from "../rerolls/rewind";
import type { Execution } from "../scope";
import { restOf } from "./continuation";
import type { Recording } from "./record";
import { NeedsAnswer, RuleRefusal, rerollChoiceKey, TapedReferee } from "./tape";

export interface ActionOutcome extends Pick<Card, "picture" | "download"> {
  messages: Outgoing[];
  /** If nothing changed, the transaction is rolled back and the messages go out unrecorded. */
  changed: boolean;
  /** It is committed, and leaves no entry in the journal. */
  isUnlogged?: boolean;
  /** The campaign that the messages belong to. */
  campaignId: number;
  /** Whose the messages' words are. */
  authorId: string;
  /** The rest of an action that was too large for one transaction. */
  rest?: ActionPlan;
  /** Set once the action is over, if a run may go on from it. `refusal` is why it did not happen. */
  ending?: { refusal?: string };
  /** Its own card can be left out if the table goes straight on from it. */
  isFleeting?: boolean;
}

/** What earlier runs of an action have settled. */
interface EarlierRuns {
  pins: Revision["pins"];
  debts: Debt[];
  /** The result that this run takes the place of. */
  revision: Revision | undefined;
  /** The key of the answer that was given just now. */
  newAnswer: string | null;
  /** Why it can no longer finish. This run then only pays its debts. */
  cutShortBy: string | null;
}

/** Stops a run at whose end luck was spent on one of its earlier tests. */
class RerollTaken extends Error {
  constructor(readonly choice: RevisionChoice) {
    super(choice.label);
  }
}

/** A run that has reached its end. */
interface FinishedRun {
  card: Card;
  moment: number;
  choices: OpenChoice[];
  changedRows(): RowImage[];
}

/** One run of an action. */
export class Action {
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
    this.referee = new TapedReferee(tape, pins, execution.dice, past.newAnswer, (by) =>
      takePart(this.game, by),
    );
    this.game = new Game(
      { ...execution.scope, member, channelId },
      {
        entryId: recording.entry.id,
        referee: this.referee,
        actorId: past.revision?.actorId ?? answers?.actorId ?? null,
        pins,
        resumes: tape.shown > 0,
      },
    );
    this.game.isPlanned = plan.task.planned === true;
    this.context = { game: this.game, catalogue: execution.catalogue, caller: execution.request };
  }

  run(): ActionOutcome {
    const { game } = this;
    const { tape, answers } = this.plan;
    const writesBefore = game.store.writes();
    if (answers) game.questions.remove({ id: answers.id });
    let ending: FinishedRun;
    try {
      ending = game.store.savepoint(() => this.attempt());
    } catch (stop) {
      game.past = null;
      return this.stopped(stop);
    }
    const changed = game.store.writes() > writesBefore || tape.rolls.length > 0;
    return this.finished(ending, changed);
  }

  private attempt(): FinishedRun {
    const { context, game, past, referee } = this;
    const keepSpent = watchLuck(game, past.revision, past.debts);
    const leavePast = this.enterPast();
    const changedRows = watchStep(game.store, this.recording.stepId);
    const moment = game.now;
    if (past.cutShortBy === null && this.plan.tape.allowed.includes(SEPARATE_CLOCKS))
      meetFirst(game);
    const card = past.cutShortBy === null ? this.runTask() : this.payUp(past.cutShortBy);
    settle(game);
    if (leavePast && this.missesItsChange) refuse(TOO_LATE);
    leavePast?.();
    if (leavePast && referee.hasSkippedChoice) keepSpent();
    if (game.backdatedTo !== null) {
      game.backdatedTo = null;
      catchUp(game);
    }
    closeLapsed(context.catalogue.offers, game);
    closeOutlived(game, this.recording.stepId);
    endMeeting(game, changedRows);

    const { taken, left } = lastChance(
      game,
      openChoices(game, [...referee.rerollChoices.values()], referee.used),
      changedRows,
    );
    if (taken) throw new RerollTaken(taken);
    return { card, moment, changedRows, choices: past.cutShortBy === null ? left : [] };
  }

  private get isRevising(): boolean {
    return this.plan.tape.revising !== undefined;
  }

  /** A replay that takes another path before its one change would get that path for nothing. */
  private get missesItsChange(): boolean {
    const { revising } = this.plan.tape;
    if (revising === undefined || this.past.cutShortBy !== null) return false;
    return !this.referee.revised.has(rerollChoiceKey(revising));
  }

  /** Has the game read as this run should see it, and gives the function that ends that. */
  private enterPast(): (() => void) | undefined {
    const { game, past } = this;
    const { answers, tape } = this.plan;
    if (past.cutShortBy !== null) return undefined;
    const ofTarget = answers && asksTarget(answers) ? answers : undefined;
    if (this.isRevising) return rewind(game, past.revision, ofTarget);
    if (ofTarget && game.resumes) tape.looksBack ??= "effects";
    return answers && tape.looksBack ? lookBack(game, answers, tape) : undefined;
  }

  private runAgain(changes: Partial<EarlierRuns>): ActionOutcome {
    return new Action(this.execution, this.plan, this.recording, {
      ...this.past,
      ...changes,
    }).run();
  }

  private runTask(): Card {
    const { task, prepared } = this.plan;
    const offerId = this.past.revision?.offerId ?? this.plan.offerId;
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
  private cutShort({ message }: Refusal): ActionOutcome {
    const { plan } = this;
    // A refusal is worded for whoever began the action, and a GM's may name what is hidden.
    const isOpen = !plan.member.isGm || message === TOO_LATE;
    const cutShortBy = isOpen ? message : gmOnly(message, "Something has changed meanwhile.");
    // The first result stands, and nobody has seen a new die.
    if (this.isRevising && !plan.answers) refuse(cutShortBy);
    for (const write of this.game.kept) write();
    plan.tape.rolls.length = plan.tape.shown;
    return this.runAgain({ cutShortBy });
  }

  private finished(ending: FinishedRun, changed: boolean): ActionOutcome {
    const { game, plan, referee, recording } = this;
    const { request } = this.execution;
    const { moment, choices } = ending;
    const isKept = this.isRevising || choices.length > 0;
    const changedRows = isKept ? ending.changedRows() : [];
    if (changed) closeAbandoned(game, this.plan);
    const revised =
      this.isRevising && this.past.cutShortBy === null && revisedNote(game, this.past.debts);
    const card = extended(ending.card, { notes: [revised, changed && ownTimeNote(game)] });
    const writesBefore = game.store.writes();
    const told = changed ? tellPlayers(game, card, recording.stepId, referee.used) : null;
    // An undo leaves no step, and sets nothing going.
    const mayGoOn =
      changed &&
      (plan.tape.shown > 0 || referee.used.length > 0 || hasTouches(game.store, recording.stepId));
    const hasNews =
      game.reports.length + referee.used.length > 0 || (request.standIn && !request.isAnswered);
    const post = this.newPost();
    const result = {
      card: withChoices(this.context, told?.card ?? card, choices),
      receipt: revised ? revisedCard(revised) : undefined,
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
      told?.log();
      if (isUntold) noteUntold(game.store, game.campaign.id, game.entryId);
      const offerId = this.past.revision?.offerId ?? this.plan.offerId;
      if (isKept) keepRevision(game, { ...this.plan, offerId }, moment, changedRows, choices);
    } else if (storedShortcut) recording.discard();
    const { picture, download } = card;
    return {
      isUnlogged: !changed && storedShortcut,
      picture,
      download,
      ending: mayGoOn ? {} : undefined,
      isFleeting: card.fleeting && !hasNews,
      rest: changed
        ? (restOf(this.context, this.plan) ?? answeredBySheet(game, this.plan, recording.stepId))
        : undefined,
      ...this.outcomeOf(post),
      changed: changed || storedShortcut,
    };
  }

  /** Keeps what can go on once it is answered. Any other stop is thrown on, and rolls everything back. */
  private stopped(stop: unknown): ActionOutcome {
    const { game, plan, recording } = this;
    if (stop instanceof RerollTaken) {
      const newAnswer = rerollChoiceKey(stop.choice.name);
      plan.tape.answers[newAnswer] = stop.choice.answer;
      return this.runAgain({ newAnswer });
    }
    if (stop instanceof NeedsAnswer && this.missesItsChange)
      return this.cutShort(new Refusal(TOO_LATE));
    const isFinal =
      stop instanceof Refusal && !(stop instanceof Typo || stop instanceof DiceWaiting);
    const mayLookBack =
      !this.isRevising && plan.tape.looksBack !== "beings" && this.past.cutShortBy === null;
    if (isFinal && mayLookBack && plan.answers && asksTarget(plan.answers)) {
      plan.tape.rolls.length = plan.tape.shown;
      plan.tape.looksBack = "beings";
      return this.runAgain({});
    }
    if (isFinal && game.resumes && this.past.cutShortBy === null) return this.cutShort(stop);
    // Nobody is there to ask the GM about a plan, so it lapses.
    const isAppealable = stop instanceof RuleRefusal && !plan.task.planned;
    const waits = stop instanceof NeedsAnswer || isAppealable;
    const closes = isFinal && plan.answers !== null;
    // The first result of a revised action has paid for all but its change.
    const debts =
      this.past.cutShortBy === null && !this.isRevising ? game.play.ledger.debts : this.past.debts;
    if (!(stop instanceof NeedsAnswer || stop instanceof Refusal) || (!waits && !closes))
      throw stop;
    game.campaign = this.execution.scope.campaign;
    for (const write of game.kept) write();
    const post = this.newPost();

    if (stop instanceof NeedsAnswer) {
      game.concealIf(this.mayNameSecret());
      this.logRolls();
      closeAbandoned(game, plan);
      const question = storeQuestion(game, plan, stop, debts);
      announceQuestion(post, question);
      const outcome = isShownTo(post.reader, question)
        ? stop.message
        : gmOnly(stop.message, "This waits on an answer");
      recording.close(game, { status: "asked", outcome, hidden: question.hidden }, this.step());
      return { rest: answeredBySheet(game, plan, recording.stepId), ...this.outcomeOf(post) };
    }

    if (stop instanceof RuleRefusal && isAppealable)
      announceQuestion(post, storeQuestion(game, plan, stop, debts));
    else
      post.reply(refusalCard(`${stop.message} The action is closed.`), "reader", { refused: true });
    // A refusal of a fresh command leaves nothing to undo, unless it kept a write.
    const step = plan.answers || game.kept.length > 0 ? this.step() : undefined;
    recording.close(game, { status: "refused", outcome: stop.message, hidden: true }, step);
    return { ending: plan.task.planned && { refusal: stop.message }, ...this.outcomeOf(post) };
  }

  /** A question can stop a GM's command before it has looked up the hidden name that it was given. */
  private mayNameSecret(): boolean {
    const { task, member, tape } = this.plan;
    if (task.kind !== "command" || !member.isGm || tape.rolls.length > 0) return false;
    return mayNameHidden(this.game, textsOf(findCommand(this.execution.commands, task.name), task));
  }

  private newPost(): Post {
    const { request, scope, reader = scope.member } = this.execution;
    const { tape } = this.plan;
    return new Post(this.context, request, reader, tape.rolls.slice(tape.shown));
  }

  private logRolls(): void {
    const { tape } = this.plan;
    this.recording.logRolls(this.game, tape.rolls.slice(tape.shown));
    tape.shown = tape.rolls.length;
  }

  private step() {
    return { memberId: this.plan.member.id, rolled: this.plan.tape.shown > 0 };
  }

  private outcomeOf({ messages }: Post): ActionOutcome {
    return {
      messages,
      changed: true,
      campaignId: this.game.campaign.id,
      authorId: this.recording.authorId,
    };
  }
}
