import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { Modal } from "../cards/message/form";
import { type Press, parseId } from "../cards/message/ids";
import { draw, type Message, NOBODY } from "../cards/message/message";
import type { DiceSource } from "../dice/source";
import { EVERYWHERE_ELSE } from "../game/campaign/places";
import type { Rulebook } from "../game/rulebook";
import { Refusal, refuse } from "../rules/refusal";
import { EVERYONE } from "../rules/secrets";
import type { Store } from "../store/db/store";
import { WriteQueue } from "../store/db/write-queue";
import { AnsweredRequests, isInJournal } from "../store/delivery/answered";
import type { Job } from "../store/delivery/jobs";
import { installRecorder } from "../store/history/recorder";
import { Deadlines } from "./deadlines/deadlines";
import { DEFAULT } from "./deadlines/defaults";
import { gmsDefault } from "./deadlines/stand-in";
import {
  type Catalogue,
  type Command,
  type Context,
  isSlow,
  runnable,
  weightOf,
} from "./define/command";
import { findCommand, readTask, requireRights, suggestions } from "./define/invocation";
import { HeldMessages } from "./deliver/held";
import { Outbox } from "./deliver/outbox";
import { apologyFor } from "./deliver/replies";
import type { Serves } from "./jobs/housekeeping";
import { Housekeeping } from "./jobs/housekeeping";
import type { GivenCommand, InterruptedJob } from "./jobs/jobs";
import { giveItAgain, Jobs, requestFor } from "./jobs/jobs";
import { Lanes } from "./jobs/lanes";
import { Slicer } from "./jobs/slicer";
import { awaited } from "./questions/waiting";
import type { Caller, Input, Outgoing, Reply, Request } from "./request";
import { pressRow } from "./run/press";
import { NO_MESSAGES, Transactions } from "./run/transactions";
import { scopeOf, viewOf } from "./scope";

export interface TableOptions {
  store: Store;
  catalogue: Catalogue;
  rulebook: Rulebook;
  dice: DiceSource;
  log: Logger;
  /** Real time, in milliseconds. */
  clock?: () => number;
  /** Whether each member has an allowance of heavy work, as on a bot that is shared. */
  rationed?: boolean;
}

function typedIn(input: Input): GivenCommand | null {
  if (input.kind === "command") return input;
  const press = parseId(input.id);
  const isWhole = press?.kind === "shortcut" && !Object.values(press.options).includes("");
  return isWhole ? { name: press.command, options: press.options } : null;
}

function pressIn(input: Input): Press | null {
  if (input.kind === "command") return null;
  return parseId(input.id) ?? refuse("That button is not one of mine.");
}

/** Runs requests, whichever door they came through. */
export class Table {
  readonly catalogue: Catalogue;
  readonly commands: Map<string, Command>;
  readonly outbox: Outbox;
  readonly housekeeping: Housekeeping;
  readonly held: HeldMessages;
  readonly jobs: Jobs;
  readonly deadlines: Deadlines;
  /** How far the terminal has let real time run ahead of the clock, in seconds. */
  private ahead = 0;
  private readonly store: Store;
  private readonly log: Logger;
  private readonly queue: WriteQueue;
  private readonly answered: AnsweredRequests;
  private readonly lanes: Lanes;
  private readonly transactions: Transactions;

  constructor(private readonly setup: TableOptions) {
    this.store = setup.store;
    installRecorder(this.store);
    this.log = setup.log;
    this.catalogue = setup.catalogue;
    this.commands = runnable(this.catalogue.commands);
    this.outbox = new Outbox(this.store, this.log, () => this.realAt());
    this.answered = new AnsweredRequests(this.store);
    this.queue = new WriteQueue(this.store, [this.outbox, this.answered]);
    this.jobs = new Jobs(this.store, this.queue);
    this.transactions = new Transactions(setup, {
      commands: this.commands,
      queue: this.queue,
      outbox: this.outbox,
      answered: this.answered,
      realAt: () => this.realAt(),
      afterAction: (execution, done) => this.deadlines.afterAction(execution, done),
    });
    this.deadlines = new Deadlines(setup, {
      queue: this.queue,
      outbox: this.outbox,
      press: (request) => this.transactions.run(request, null, pressIn(request.input)),
      realAt: () => this.realAt(),
    });
    this.lanes = new Lanes(setup.clock ?? Date.now);
    this.housekeeping = new Housekeeping(this.store, this.log, () => this.realAt());
    this.held = new HeldMessages(setup, this.outbox);
  }

  /** Always answers. The door then tells `outbox` of each message that it delivered or must hold. */
  async handle(request: Request): Promise<Reply> {
    const reply = await this.replyTo(request);
    if (reply.kind === "form") return reply;
    return { ...reply, messages: [...reply.messages, ...this.after(request, reply.messages)] };
  }

  /** The first half of that, for a door that calls `after` once the reply is on its way. */
  replyTo(request: Request): Promise<Reply> {
    return this.serve(request).catch((error): Reply => {
      this.answered.note(request.id);
      return { kind: "messages", messages: [this.apology(request, error)] };
    });
  }

  /** What nobody need wait for. Gives the held messages that are to follow the reply. */
  after(request: Request, reply: Outgoing[]): Outgoing[] {
    try {
      this.housekeeping.erase();
      // With no reply, it was answered before.
      if (request.guildId === null || reply.length === 0) return [];
      this.housekeeping.heardFrom(request.guildId);
      return this.held.claim(request);
    } catch (error) {
      this.log.warn({ err: error }, "Held messages wait for the next interaction");
      return [];
    }
  }

  /** Gives a command for a member who is not there, and says whether it was accepted. */
  async unattended(
    guildId: string,
    memberId: string,
    { name, options }: GivenCommand,
  ): Promise<boolean> {
    const [reply] = await this.handleInAbsence(
      requestFor(guildId, {
        interactionId: randomUUID(),
        token: null,
        channelId: EVERYWHERE_ELSE[0],
        memberId,
        command: name,
        options: options as Job["options"],
      }),
    );
    return reply?.refused === false;
  }

  /**
   * Finishes or clears away the long work that a kill cut short. Gives the jobs whose members were left
   * waiting, for the door to answer and then end.
   */
  async recover(serves: Serves): Promise<InterruptedJob[]> {
    const left = this.jobs.left(serves).map(({ job, request }) => {
      const isResumed = this.commands.get(job.command)?.mustFinish === true;
      // Before anything is awaited: if it is delivered again, it must not be done while its member is told otherwise.
      if (!isResumed) this.answered.note(request.id);
      return { job, request, isResumed };
    });
    await this.housekeeping.recover(serves, this.queue);
    const interrupted: InterruptedJob[] = [];
    for (const { job, request, isResumed } of left) {
      const messages = isResumed ? await this.handleInAbsence(request) : [];
      // One that reached the journal has its reply in the outbox.
      if (messages.length === 0 && !isInJournal(this.store, request.id))
        messages.push(giveItAgain(request, job.command));
      if (request.token === null) await this.jobs.end(request);
      else interrupted.push({ id: request.id, guildId: request.guildId, messages });
    }
    return [...interrupted, ...(await this.transactions.resume(serves))];
  }

  /** Whether the door should promise a private reply before it asks for one. */
  isSlow(input: Input): boolean {
    const typed = typedIn(input);
    return typed !== null && isSlow(this.commands.get(typed.name), typed.options);
  }

  /** Comes before that promise, so that no kill can break it. Gives whether there is now a job for the door to end. */
  async promise(request: Request): Promise<boolean> {
    const typed = typedIn(request.input);
    if (!typed || this.answered.has(request.id)) return false;
    try {
      await this.jobs.begin(request, typed, this.commands.get(typed.name)?.mustFinish === true);
      return true;
    } catch (error) {
      this.log.warn({ err: error }, "A slow request goes ahead unrecorded");
      return false;
    }
  }

  /** What could be typed in one option of a command. */
  suggest(caller: Caller, name: string, option: string, typed: string): string[] {
    const command = this.commands.get(name);
    if (!command || caller.guildId === null) return [];
    return suggestions(this.look(caller).game, command, option, typed);
  }

  /** Every open offer and question that the member may see, oldest first, with live buttons. */
  waiting(caller: Caller): Message[] {
    const context = this.look(caller);
    return awaited(context).map((item) => {
      const card = item.card();
      return draw(card, context.game.member, card.controls ?? [], NOBODY).message;
    });
  }

  /** The form that a button would open for this member, if any. Nothing is pressed. */
  formBehind(caller: Caller, id: string): Modal | undefined {
    const press = parseId(id);
    if (press?.kind !== "offer" && press?.kind !== "question") return undefined;
    try {
      const intent = pressRow(this.look(caller, press), press, { kind: "press", id, picked: [] });
      return intent.kind === "form" ? intent.modal : undefined;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** The private answer to a request that was refused, or that failed. */
  apology(request: Omit<Request, "input"> & { input?: Input }, error: unknown): Outgoing {
    if (!(error instanceof Refusal))
      this.log.error({ err: error, request: request.id }, "A request failed and was rolled back");
    if (!(error instanceof Refusal) || request.guildId === null)
      return apologyFor(request, error, EVERYONE);
    const press = request.input && "id" in request.input ? parseId(request.input.id) : null;
    return apologyFor(request, error, this.look(request, press).game.member);
  }

  /** Real time, in seconds. */
  realAt(): number {
    return Math.floor((this.setup.clock ?? Date.now)() / 1000) + this.ahead;
  }

  /** Lets real time pass until this moment, without waiting for it. */
  skipTo(realAt: number): void {
    this.ahead += Math.max(0, realAt - this.realAt());
  }

  /** The campaign as the member finds it, with no dice. */
  look(caller: Caller, press?: Press | null): Context {
    const game = viewOf(scopeOf(this.setup, caller, { create: false, press }));
    return { game, catalogue: this.catalogue, caller };
  }

  private async serve(request: Request): Promise<Reply> {
    const { input } = request;
    const press = pressIn(input);
    if (this.deadlines.isAway(request) && !this.answered.has(request.id))
      await this.deadlines.welcomeBack(request);
    if (press && "button" in press && press.button === DEFAULT) {
      if (this.answered.has(request.id)) return NO_MESSAGES;
      const standing = { ...request, ...gmsDefault(this.look(request, press), press) };
      return this.transactions.run(standing, null, pressIn(standing.input));
    }
    const typed = typedIn(input);
    if (!typed) return this.transactions.run(request, null, press);
    const command = findCommand(this.commands, typed.name);
    const weight = weightOf(command, typed.options);
    if (!weight)
      return this.transactions.run(
        request,
        await readTask(command, typed.name, typed.options),
        press,
      );

    if (this.answered.has(request.id)) return NO_MESSAGES;
    const { game } = this.look(request, press);
    requireRights(this.look(request, press), command, typed.name, typed.options);
    if (this.setup.rationed && !command.mustFinish) this.lanes.ration(weight, game.member.id);
    const work = () =>
      this.lanes.run(weight, game.guildId, () => this.runJob(request, command, typed, press));
    return command.mustFinish ? this.asJob(request, typed, work) : work();
  }

  /** So that `recover` can begin the work again, whichever door it came through. */
  private async asJob(
    request: Request,
    typed: GivenCommand,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    await this.jobs.begin(request, typed, true);
    try {
      return await work();
    } finally {
      await this.jobs.end(request);
      this.store.needsWipe = true;
    }
  }

  /** Runs a request with no token. It has no door, so what is public waits for its channel's next command. */
  private async handleInAbsence(request: Request): Promise<Outgoing[]> {
    const reply = await this.handle(request);
    const messages = reply.kind === "messages" ? reply.messages : [];
    for (const message of request.token === null ? messages : []) {
      if (message.audience === null) this.outbox.hold(message);
      else this.outbox.delivered(message);
    }
    return messages;
  }

  /** Downloads and long work come before the action's transaction. */
  private async runJob(
    request: Request,
    command: Command,
    { name, options }: GivenCommand,
    press: Press | null,
  ): Promise<Reply> {
    const task = await readTask(command, name, options);
    const jobContext = new Slicer(this.look(request, press), this.queue);
    try {
      return await this.transactions.run(
        request,
        task,
        press,
        await command.prepare?.(jobContext, task.options),
      );
    } finally {
      await jobContext.close();
    }
  }
}
