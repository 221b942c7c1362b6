import type { Logger } from "pino";
import type { Modal } from "../cards/controls";
import { type Press, parseId } from "../cards/ids";
import { attach, draw, type Message, NOBODY } from "../cards/message";
import type { DiceSource } from "../dice/source";
import { Refusal, refuse } from "../rules/refusal";
import { EVERYONE } from "../rules/secrets";
import { isJournaled } from "../store/journal";
import { installRecorder } from "../store/recorder";
import type { Store } from "../store/store";
import { WriteQueue } from "../store/write-queue";
import { type Performed, perform, performGesture } from "./action";
import { type Catalogue, type Command, type Context, isSlow, runnable } from "./command";
import { Housekeeping } from "./housekeeping";
import { type Intent, planCommand } from "./intent";
import { Outbox } from "./outbox";
import { Post } from "./post";
import { pressRow } from "./press";
import { pressStored } from "./press-stored";
import { apologyFor, illustrated } from "./replies";
import type { Input, Outgoing, Reply, Request, Visit } from "./request";
import { seat, viewOf } from "./seating";
import { reveal, showGmText } from "./secrets";
import { suggestions } from "./suggestions";
import { type CommandTask, findCommand, prepare } from "./task";
import { awaited } from "./waiting";

export interface Fittings {
  store: Store;
  catalogue: Catalogue;
  dice: DiceSource;
  log: Logger;
  /** Real time, in milliseconds. */
  clock?: () => number;
}

/** Runs requests, whichever door they came through. */
export class Table {
  readonly catalogue: Catalogue;
  readonly commands: Map<string, Command>;
  readonly outbox: Outbox;
  readonly housekeeping: Housekeeping;
  private readonly store: Store;
  private readonly log: Logger;
  private readonly queue: WriteQueue;

  constructor(private readonly fittings: Fittings) {
    this.store = fittings.store;
    installRecorder(this.store);
    this.log = fittings.log;
    this.catalogue = fittings.catalogue;
    this.commands = runnable(this.catalogue.commands);
    this.outbox = new Outbox(this.store, this.log);
    this.queue = new WriteQueue(this.store, this.outbox);
    this.housekeeping = new Housekeeping(this.store, this.log, () => this.realAt());
  }

  /** Always answers. The door then tells `outbox` of each message that it delivered or must hold. */
  async handle(request: Request): Promise<Reply> {
    const reply = await this.serve(request).catch(
      (error): Reply => ({ kind: "messages", messages: [this.apology(request, error)] }),
    );
    this.housekeeping.erase();
    if (reply.kind === "messages" && reply.messages.length > 0)
      reply.messages.push(...this.heldFor(request));
    return reply;
  }

  /** Whether the door should promise a private reply before it asks for one. */
  isSlow(input: Input): boolean {
    return input.kind === "command" && isSlow(this.commands.get(input.name), input.options);
  }

  /** What could be typed in one option of a command. */
  suggest(visit: Visit, name: string, option: string, typed: string): string[] {
    const command = this.commands.get(name);
    if (!command || visit.guildId === null) return [];
    return suggestions(this.look(visit).game, command, option, typed);
  }

  /** Every open offer and question that the member may see, oldest first, with live buttons. */
  waiting(visit: Visit): Message[] {
    const context = this.look(visit);
    return awaited(context).map((item) => {
      const card = item.card();
      return draw(card, context.game.member, card.controls ?? [], NOBODY).message;
    });
  }

  /** The messages that the member's next request would bring, oldest first. They stay held. */
  unseen(visit: Visit): Outgoing[] {
    return this.outbox.due(seat(this.store, visit, { create: false }));
  }

  /** The form that a button would open for this member, if any. Nothing is pressed. */
  formBehind(visit: Visit, id: string): Modal | undefined {
    const press = parseId(id);
    if (press?.kind !== "offer" && press?.kind !== "question") return undefined;
    try {
      const intent = pressRow(this.look(visit, press), press, { kind: "press", id, picked: [] });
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

  private realAt(): number {
    return Math.floor((this.fittings.clock ?? Date.now)() / 1000);
  }

  private look(visit: Visit, press?: Press | null): Context {
    const game = viewOf(seat(this.store, visit, { create: false, press }));
    return { game, catalogue: this.catalogue, visit };
  }

  /** Downloads come before the transaction, and pictures and files after it. */
  private async serve(request: Request): Promise<Reply> {
    const { input } = request;
    const press =
      input.kind === "command"
        ? null
        : (parseId(input.id) ?? refuse("That button is not one of mine."));
    const typed =
      input.kind === "command"
        ? input
        : press?.kind === "shortcut" && { ...press, name: press.command };
    const task = typed
      ? await prepare(findCommand(this.commands, typed.name), typed.name, typed.options)
      : null;

    const done = await this.queue.run(
      () => this.sit(request, task, press),
      (result) => "changed" in result && result.changed,
    );
    if (!("changed" in done)) return done;
    const [reply, ...others] = done.messages.filter(({ route }) => route !== "held");
    return {
      kind: "messages",
      messages: reply ? [await this.furnish(reply, done), ...others] : [],
    };
  }

  /** All that happens inside the transaction. */
  private sit(request: Request, task: CommandTask | null, press: Press | null): Performed | Reply {
    const { store, catalogue, commands } = this;
    if (isJournaled(store, request.id)) return { kind: "messages", messages: [] };
    const seating = seat(store, request, { create: true, press });
    const context = { game: viewOf(seating), catalogue, visit: request };
    const intent = task
      ? planCommand(seating, commands, task)
      : this.intentOf(context, press, request.input);
    if (intent.kind === "form") return intent;
    if (intent.kind === "look") {
      const post = new Post(context, request, seating.member);
      intent.show(post);
      return { kind: "messages", messages: post.messages };
    }

    const { dice } = this.fittings;
    const sitting = { seating, request, catalogue, commands, dice, realAt: this.realAt() };
    const done =
      intent.kind === "action" ? perform(sitting, intent) : performGesture(sitting, intent);
    for (const message of done.changed ? done.messages : [])
      message.id = this.outbox.put(seating.guildId, done.campaignId, message);
    return done;
  }

  private intentOf(context: Context, press: Press | null, input: Input): Intent {
    if (!press || press.kind === "shortcut" || input.kind === "command")
      throw new Error("A command was taken for a press");
    switch (press.kind) {
      case "stored":
        return pressStored(context.game, this.commands, press.shortcutId, input);
      case "gm-text":
        return showGmText(context.game, press.entryId);
      case "reveal":
        return reveal(context.game, press.entryId);
      default:
        return pressRow(context, press, input);
    }
  }

  private async furnish(reply: Outgoing, { picture, download }: Performed): Promise<Outgoing> {
    if (download) return attach(reply, [await download()]);
    if (!picture) return reply;
    // The text says all that a picture does, so a picture that fails is only logged.
    return illustrated(reply, picture).catch((error) => {
      this.log.error({ err: error }, "A picture could not be drawn");
      return reply;
    });
  }

  private heldFor(request: Request): Outgoing[] {
    if (request.guildId === null) return [];
    try {
      return this.outbox.claim(seat(this.store, request, { create: false }), request);
    } catch (error) {
      this.log.warn({ err: error }, "Held messages wait for the next interaction");
      return [];
    }
  }
}
