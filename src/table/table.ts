import { MessageFlags } from "discord-api-types/v10";
import type { Logger } from "pino";
import type { Card } from "../cards/card";
import type { Control, Modal } from "../cards/controls";
import { type Press, parseId } from "../cards/ids";
import { attach, draw, type Message } from "../cards/message";
import { questionControls, refusalCard } from "../cards/question";
import type { DiceSource } from "../dice/source";
import { Unfinished } from "../game/rights";
import { Refusal, refuse } from "../rules/refusal";
import { EVERYONE } from "../rules/secrets";
import { isJournaled } from "../store/journal";
import type { Store } from "../store/store";
import { dispose, type Performed, perform, type Sitting } from "./action";
import { type Catalogue, type Command, runnable } from "./command";
import { Outbox } from "./outbox";
import { addressed } from "./post";
import { type Intent, planCommand, pressRow } from "./press";
import type { Outgoing, Reply, Request, Visit } from "./request";
import { seat, viewOf } from "./seating";
import { pressStored } from "./shortcuts";
import { type CommandTask, findCommand, prepare } from "./task";
import { gmTextReply, suggestions, waitingMessages } from "./views";

export interface Fittings {
  store: Store;
  catalogue: Catalogue;
  dice: DiceSource;
  log: Logger;
  /** Real time, in milliseconds. */
  clock?: () => number;
}

const FAULT: Card = {
  title: "Something went wrong on my side",
  tone: "bad",
  lines: ["Nothing was changed. The error is in the log of whoever hosts this bot."],
};

/** Runs requests, whichever door they came through. */
export class Table {
  readonly catalogue: Catalogue;
  readonly commands: Map<string, Command>;
  readonly outbox: Outbox;
  private readonly store: Store;

  constructor(private readonly fittings: Fittings) {
    this.store = fittings.store;
    this.catalogue = fittings.catalogue;
    this.commands = runnable(this.catalogue.commands);
    this.outbox = new Outbox(this.store, fittings.log);
  }

  /** Always answers. The door then tells `outbox` of each message that it delivered or must hold. */
  async handle(request: Request): Promise<Reply> {
    let reply: Reply;
    try {
      reply = await this.serve(request);
    } catch (error) {
      reply = { kind: "messages", messages: [this.apology(request, error)] };
    }
    if (reply.kind === "messages" && reply.messages.length > 0)
      reply.messages.push(...this.heldFor(request));
    return reply;
  }

  /** What could be typed in one option of a command. */
  suggest(visit: Visit, name: string, option: string, typed: string): string[] {
    const command = this.commands.get(name);
    if (!command || visit.guildId === null) return [];
    return suggestions(viewOf(seat(this.store, visit, { create: false })), command, option, typed);
  }

  /** Every open offer and question that the member may see, oldest first, with live buttons. */
  waiting(visit: Visit): Message[] {
    const game = viewOf(seat(this.store, visit, { create: false }));
    return waitingMessages({ game, catalogue: this.catalogue, visit });
  }

  /** The form that a button would open for this member, if any. Nothing is pressed. */
  formBehind(visit: Visit, id: string): Modal | undefined {
    const press = parseId(id);
    if (press?.kind !== "offer" && press?.kind !== "question") return undefined;
    const context = {
      game: viewOf(seat(this.store, visit, { create: false })),
      catalogue: this.catalogue,
      visit,
    };
    try {
      const intent = pressRow(context, press, { kind: "press", id, picked: [] });
      return intent.kind === "form" ? intent.modal : undefined;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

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

    const done = this.outbox.alongWith(
      () => this.sit(request, task ?? press),
      (result) => "changed" in result && result.changed,
    );
    if (!("changed" in done)) return done;
    const messages = done.messages.filter(({ route }) => route !== "held");
    if (done.picture && messages[0])
      messages[0] = await this.illustrated(messages[0], done.picture);
    return { kind: "messages", messages };
  }

  /** All that happens inside the transaction. */
  private sit(request: Request, wanted: CommandTask | Press | null): Performed | Reply {
    const { store, catalogue, dice, clock = Date.now } = this.fittings;
    if (isJournaled(store, request.id)) return { kind: "messages", messages: [] };
    const seating = seat(store, request, { create: true });
    const sitting: Sitting = {
      seating,
      request,
      catalogue,
      commands: this.commands,
      dice,
      realAt: Math.floor(clock() / 1000),
    };
    const context = { game: viewOf(seating), catalogue, visit: request };
    const { input } = request;

    let intent: Intent;
    if (wanted?.kind === "command") intent = planCommand(seating, wanted);
    else if (wanted?.kind === "stored" && input.kind !== "command")
      intent = pressStored(context.game, this.commands, wanted.shortcutId, input);
    else if (wanted?.kind === "gm-text") return gmTextReply(context, request, wanted.entryId);
    else if (wanted && "rowId" in wanted && input.kind !== "command")
      intent = pressRow(context, wanted, input);
    else throw new Error("A request was neither a command nor a press");

    if (intent.kind === "form") return intent;
    const done = intent.kind === "action" ? perform(sitting, intent) : dispose(sitting, intent);
    if (done.changed)
      for (const message of done.messages) message.id = this.outbox.put(seating, message);
    return done;
  }

  /** The text says all that a picture does, so a picture that fails is only logged. */
  private async illustrated(
    outgoing: Outgoing,
    picture: NonNullable<Card["picture"]>,
  ): Promise<Outgoing> {
    try {
      const data = await picture.draw();
      const embeds = outgoing.message.embeds.map((embed) => ({
        ...embed,
        image: { url: `attachment://${picture.name}` },
      }));
      return attach({ ...outgoing, message: { ...outgoing.message, embeds } }, [
        { name: picture.name, data },
      ]);
    } catch (error) {
      this.fittings.log.error({ err: error }, "A picture could not be drawn");
      return outgoing;
    }
  }

  /** The private answer to a request that was refused, or that failed. */
  apology(request: Omit<Request, "input">, error: unknown): Outgoing {
    const refused = error instanceof Refusal;
    if (!refused)
      this.fittings.log.error(
        { err: error, request: request.id },
        "A request failed and was rolled back",
      );
    const controls: Control[] = error instanceof Unfinished ? questionControls(error.question) : [];
    const viewer = refused ? this.viewerOf(request) : EVERYONE;
    const { message, files } = draw(
      refused ? refusalCard(error.message) : FAULT,
      viewer,
      controls,
      { members: [], roles: [] },
    );
    const address = addressed(request, "reply", request.member.id);
    return {
      ...address,
      message: { ...message, flags: MessageFlags.Ephemeral },
      files,
      rolls: [],
      refused: true,
    };
  }

  private viewerOf(request: Visit) {
    return request.guildId === null
      ? EVERYONE
      : seat(this.store, request, { create: false }).member;
  }

  private heldFor(request: Request): Outgoing[] {
    try {
      return request.guildId === null
        ? []
        : this.outbox.claim(seat(this.store, request, { create: false }), request);
    } catch (error) {
      this.fittings.log.warn({ err: error }, "Held messages wait for the next interaction");
      return [];
    }
  }
}
