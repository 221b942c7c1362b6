import type { Card } from "../cards/card";
import { refusalCard } from "../cards/question";
import { settle } from "../game/aftermath";
import { Game } from "../game/game";
import { mayNameHidden } from "../game/lookup";
import { Refusal, Typo } from "../rules/refusal";
import { gmOnly } from "../rules/secrets";
import { questionsTable } from "../store/questions";
import { announce } from "./announce";
import type { Context } from "./command";
import type { Gesture, Plan } from "./intent";
import { closeLapsed } from "./offer";
import { Post } from "./post";
import { announceQuestion, isShownTo, storeQuestion } from "./question";
import { Recording } from "./record";
import type { Outgoing } from "./request";
import { type Sitting, viewOf } from "./seating";
import { Asked, Forbidden, TapedReferee } from "./tape";
import { findCommand, runButton, runCommand, textsOf } from "./task";

export interface Performed extends Pick<Card, "picture" | "download"> {
  messages: Outgoing[];
  /** If nothing changed, the transaction is rolled back and the messages go out unrecorded. */
  changed: boolean;
  /** The campaign that the messages belong to. */
  campaignId: number;
}

/** Runs an action in a savepoint, and records outside it how that went. */
export function perform(sitting: Sitting, plan: Plan): Performed {
  const recording = new Recording(sitting, { ...plan, follows: plan.answers?.entryId });
  return recording.during(() => new Action(sitting, plan, recording).run());
}

export function performGesture(sitting: Sitting, gesture: Gesture): Performed {
  const { seating, request, catalogue } = sitting;
  const recording = new Recording(sitting, gesture);
  const game = viewOf(seating, recording.entry.id);
  const post = new Post({ game, catalogue, visit: request }, request, seating.member);
  const ending = recording.during(() => gesture.run(game, post));
  const { actorId: memberId } = gesture;
  recording.close(game, ending, memberId ? { memberId, rolled: false } : undefined);
  return { messages: post.messages, changed: true, campaignId: game.campaign.id };
}

class Action {
  private readonly referee: TapedReferee;
  private readonly game: Game;
  private readonly context: Context;

  constructor(
    private readonly sitting: Sitting,
    private readonly plan: Plan,
    private readonly recording: Recording,
  ) {
    const { member, channelId, tape, answers } = plan;
    this.referee = new TapedReferee(tape, sitting.dice, answers?.prompt.key ?? null);
    this.game = new Game({
      ...sitting.seating,
      member,
      channelId,
      entryId: recording.entry.id,
      referee: this.referee,
      actorId: answers?.actorId ?? null,
    });
    this.context = { game: this.game, catalogue: sitting.catalogue, visit: sitting.request };
  }

  run(): Performed {
    const { game } = this;
    const { tape, answers } = this.plan;
    const writesBefore = game.store.writes();
    if (answers) game.rows(questionsTable).remove({ id: answers.id });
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
    const { task, offerId } = this.plan;
    const card =
      task.kind === "command"
        ? runCommand(context, findCommand(this.sitting.commands, task.name), task)
        : runButton(context, task, offerId);
    settle(game);
    closeLapsed(context.catalogue.offers, game);
    return card;
  }

  private finished(card: Card, changed: boolean): Performed {
    const { game, referee, recording } = this;
    const writesBefore = game.store.writes();
    const post = this.newPost();
    const result = {
      card,
      rolls: referee.used,
      setAside: [...referee.setAside],
      changed,
    };
    const gmText = announce(this.context, post, result);
    // A view that stored a shortcut is committed for the button's sake, and still leaves no entry.
    const storedShortcut = game.store.writes() > writesBefore;
    if (changed) {
      this.logRolls();
      const hidden = game.secret || card.private;
      recording.close(game, { outcome: card.title, gmText, hidden }, this.step());
    } else if (storedShortcut) recording.discard();
    const { picture, download } = card;
    return { ...this.performed(post), changed: changed || storedShortcut, picture, download };
  }

  /** Keeps what can go on once it is answered. Any other stop is thrown on, and rolls everything back. */
  private stopped(stop: unknown): Performed {
    const { game, plan, recording } = this;
    const waits = stop instanceof Asked || stop instanceof Forbidden;
    const closes = stop instanceof Refusal && !(stop instanceof Typo) && plan.answers !== null;
    if (!waits && !closes) throw stop;
    game.campaign = this.sitting.seating.campaign;
    for (const write of game.kept) write();
    const post = this.newPost();

    if (stop instanceof Asked) {
      game.secret ||= this.mayNameSecret();
      this.logRolls();
      const question = storeQuestion(game, plan, stop);
      announceQuestion(post, question);
      const outcome = isShownTo(post.reader, question)
        ? stop.message
        : gmOnly(stop.message, "This waits on an answer");
      recording.close(game, { status: "asked", outcome, hidden: question.hidden }, this.step());
      return this.performed(post);
    }

    if (stop instanceof Forbidden) announceQuestion(post, storeQuestion(game, plan, stop));
    else {
      const reason = `${stop.message} The action is closed; any dice that it rolled stay in the log.`;
      post.reply(refusalCard(reason), "reader", { refused: true });
    }
    // A refusal of a fresh command changed nothing, so there is nothing of it to undo.
    const step = plan.answers ? this.step() : undefined;
    recording.close(game, { status: "refused", outcome: stop.message, hidden: true }, step);
    return this.performed(post);
  }

  /** A question can stop a GM's command before it has looked up the hidden name that it was given. */
  private mayNameSecret(): boolean {
    const { task, member, tape } = this.plan;
    if (task.kind !== "command" || !member.isGm || tape.rolls.length > 0) return false;
    return mayNameHidden(this.game, textsOf(findCommand(this.sitting.commands, task.name), task));
  }

  private newPost(): Post {
    const { request, seating } = this.sitting;
    const { tape } = this.plan;
    return new Post(this.context, request, seating.member, tape.rolls.slice(tape.shown));
  }

  private logRolls(): void {
    const { tape } = this.plan;
    this.recording.logRolls(this.game, tape.rolls.slice(tape.shown));
    tape.shown = tape.rolls.length;
  }

  private step() {
    return { memberId: this.plan.member.id, rolled: this.plan.tape.shown > 0 };
  }

  private performed({ messages }: Post): Performed {
    return { messages, changed: true, campaignId: this.game.campaign.id };
  }
}
