import { randomUUID } from "node:crypto";
import { MessageFlags } from "discord-api-types/v10";
import type { Decorations } from "../cards/message/decorations";
import { UNTRIMMED } from "../cards/message/decorations";
import type { Modal } from "../cards/message/form";
import type { Message } from "../cards/message/message";
import { RATINGS_BOX } from "../rules/question";
import { Refusal, refuse } from "../rules/refusal";
import { KNOWN_RATINGS } from "../rules/sheet/ratings";
import type { UnattendedDoor } from "../table/deadlines/deadlines";
import { optionsByName } from "../table/define/command";
import type { Caller, Given, Input, Outgoing, Reply } from "../table/request";
import type { Table } from "../table/table";
import { parseDuration } from "../text/duration";
import { clean, clip, figure, fold } from "../text/words";
import { type Clickable, clickables, clicked } from "./buttons";
import { fieldsOf } from "./form";
import { idOf } from "./ids";
import { parsePairs, splitCommand } from "./line";
import type { ScriptedDice } from "./scripted-dice";
import { upload } from "./upload";

export const DIRECTIVES = [":as", ":in", ":private", ":click", ":form", ":dice", ":wait"];

const GUILD_ID = "1";
const LONGEST_LINE = 20_000;
const LONGEST_NAME = 32;

/** What one line led to. */
interface LineResult {
  messages: Outgoing[];
  /** A form that is now open. */
  form?: Modal;
  /** The test from which the bot rolled, if `:dice` ran out partway. */
  ranOutAt?: string;
}

/** A message with buttons, and the channel that it is in if that is known. */
interface MessageInSight {
  message: Message;
  channelId?: string;
}

/** The terminal's stand-in for a Discord server: who is speaking, where, and what is on the screen. */
export class Session {
  speaker = "GM";
  channel = "table";
  private roles: string[] = [];
  private readonly screen: Outgoing[] = [];
  private readonly forms = new Map<string, { modal: Modal; from: MessageInSight }>();
  /** Each member's name, as it was last typed. */
  private readonly names = new Map<string, string>();
  private readonly places = new Map<string, Caller["channelIds"]>();

  /** The channels that only some can view, and who those are. */
  private readonly insiders = new Map<string, string[]>();

  constructor(
    readonly table: Table,
    private readonly dice: ScriptedDice,
    /** For drawing its cards as Discord would show them. */
    private readonly decorations: Partial<Decorations> = {},
  ) {}

  caller(channelId?: string): Caller {
    const [here] = this.placeOf(this.channel);
    const id = this.memberCalled(this.speaker);
    return {
      guildId: GUILD_ID,
      decorations: {
        ...UNTRIMMED,
        ...this.decorations,
        memberName: (memberId) => this.names.get(memberId),
      },
      channelIds: this.places.get(channelId ?? here) ?? [channelId ?? here],
      placesOf: (other) => this.places.get(other) ?? [other],
      channels: {
        areOpen: (ids) => ids.map((one) => this.gatesOf(one).length === 0),
        canView: (ids) =>
          ids.map(
            (one) =>
              one === (channelId ?? here) || this.gatesOf(one).every((gate) => gate.includes(id)),
          ),
      },
      member: {
        id,
        name: this.speaker,
        roleIds: this.roles.map(idOf),
        managesServer: id === idOf("GM"),
      },
    };
  }

  async say(typed: string): Promise<LineResult> {
    const line = typed.trim();
    if (line === "" || line.startsWith("#")) return { messages: [] };
    try {
      if (line.length > LONGEST_LINE)
        refuse(`A line has at most ${figure(LONGEST_LINE)} characters.`);
      return await (line.startsWith("/") ? this.send(this.commandFrom(line)) : this.direct(line));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        messages: [this.table.apology({ ...this.caller(), id: randomUUID(), token: null }, error)],
      };
    }
  }

  /** What the speaker could click, newest first, this channel before others. */
  inSight(): MessageInSight[] {
    const { member, channelIds } = this.caller();
    const seen = this.screen
      .filter(({ audience }) => audience === null || audience === member.id)
      .reverse();
    const here = seen.filter(({ channelId }) => channelId === channelIds[0]);
    // What was left open before this run of the terminal began is still there to be clicked.
    const earlier = this.table.waiting(this.caller()).reverse();
    // So is what waits to be shown to them, which their next line would bring.
    const held = this.table.held.unseen(this.caller()).reverse();
    const sinceHeld = here.filter(({ id }) => (id ?? 0) > (held[0]?.id ?? 0));
    const newest = held.length > 0 ? [...sinceHeld, ...held] : [];
    return [...new Set([...newest, ...here, ...seen]), ...earlier.map((message) => ({ message }))];
  }

  private memberCalled(name: string): string {
    this.names.set(idOf(name), name);
    return idOf(name);
  }

  /** The insiders of a channel, and of each that it is in. */
  private gatesOf(channelId: string): string[][] {
    return (this.places.get(channelId) ?? [channelId])
      .map((id) => this.insiders.get(id))
      .filter((gate) => gate !== undefined);
  }

  /** "plots/heist" is the thread heist in the channel plots. From then on, so is "heist". */
  private placeOf(path: string): Caller["channelIds"] {
    const [here = "", ...above] = path.split("/").map(nameIn).reverse().map(idOf);
    const known = above.length === 0 ? this.places.get(here) : undefined;
    const place = known ?? [here, ...(above[0] ? this.placeOf(path.replace(/\/[^/]*$/, "")) : [])];
    this.places.set(here, place);
    return place;
  }

  private async direct(line: string): Promise<LineResult> {
    const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
    const argument = clean(rest).replace(/^["“'](.*)["”']$/, "$1");
    const directive = word.toLowerCase();
    if (directive === ":click") return this.click(argument);
    if (directive === ":form") return this.fill(rest);
    if (directive === ":wait") return this.wait(argument);
    if (directive === ":dice") this.dice.load(rest);
    else if (directive === ":as") {
      const [speaker = "", ...roles] = argument.split(/\s+\+/).map(nameIn);
      [this.speaker, this.roles] = [speaker, roles];
    } else if (directive === ":private") {
      const names = [this.speaker, ...argument.split(",").filter((name) => name.trim())];
      this.insiders.set(this.placeOf(this.channel)[0], names.map(nameIn).map(idOf));
    } else if (directive === ":in") this.channel = argument.split("/").map(nameIn).join("/");
    else
      refuse(
        `“${clip(clean(line), 40)}” is neither a /command, a # comment, nor one of ${DIRECTIVES.join(" ")}.`,
      );
    return { messages: [] };
  }

  private commandFrom(line: string): Input {
    const { name, rest } = splitCommand(line, this.table.commands.keys());
    const command = this.table.commands.get(name);
    const declared = command && optionsByName(command);
    const options: Given = parsePairs(rest, [...(declared?.keys() ?? [])], `/${name}`);
    for (const [key, value] of Object.entries(options)) {
      const type = declared?.get(key)?.type;
      if (type === "attachment") options[key] = upload(String(value));
      if (type === "user") options[key] = this.memberCalled(nameIn(String(value)));
      if (type === "role") options[key] = idOf(nameIn(String(value)));
      if (type === "channel") options[key] = this.placeOf(String(value))[0];
    }
    return { kind: "command", name, options };
  }

  private click(label: string): Promise<LineResult> {
    if (label === "") refuse("Say which button: :click Next turn.");
    const inSight = this.inSight();
    for (const from of inSight) {
      const button = clicked(from.message, label);
      if (button) return this.press(button, from);
    }
    const newest = inSight
      .map(({ message }) => clickables(message))
      .find((buttons) => buttons.length > 0);
    const hint = newest
      ? ` The newest are: ${newest.map((button) => button.label).join(", ")}.`
      : "";
    return refuse(`No button that you can see starts with “${clip(label, 40)}”.${hint}`);
  }

  press({ id, picked }: Clickable, from: MessageInSight): Promise<LineResult> {
    return this.send({ kind: "press", id, picked, onPrivate: isPrivate(from) }, from);
  }

  private async fill(typed: string): Promise<LineResult> {
    const speaker = idOf(this.speaker);
    const form =
      this.forms.get(speaker) ??
      this.formOnOffer() ??
      refuse("No form is open. :click the button that opens it.");
    const fields = fieldsOf(form.modal);
    const keyOf = (text: string) => fold(text).replace(/\s+/g, "-");
    const keys = fields.map(({ key }) => keyOf(key));
    // A rating with no box of its own can be given by its name, and goes in the box that takes several.
    const loose = keys.includes(RATINGS_BOX)
      ? KNOWN_RATINGS.map(keyOf).filter(
          (key) => !keys.includes(key) && keyOf(typed).includes(`${key}:`),
        )
      : [];
    const given = parsePairs(typed, [...keys, ...loose], "The form");
    const line = loose.flatMap((key) => (given[key] ? `${key} ${given[key]}` : []));
    if (line.length > 0)
      given[RATINGS_BOX] = [given[RATINGS_BOX], ...line].filter(Boolean).join(", ");
    const filled = Object.fromEntries(
      fields.map(({ key, value }) => [key, given[keyOf(key)] ?? value ?? ""]),
    );
    const said = await this.send(
      { kind: "form", id: form.modal.custom_id, filled, onPrivate: isPrivate(form.from) },
      form.from,
    );
    if (said.messages[0]?.refused && said.messages[0].id === null) this.forms.set(speaker, form);
    return said;
  }

  /** Saves a `:click` when the newest buttons include one that opens a form. */
  private formOnOffer(): { modal: Modal; from: MessageInSight } | undefined {
    for (const from of this.inSight().slice(0, 5)) {
      for (const { id } of clickables(from.message)) {
        const modal = this.table.formBehind(this.caller(from.channelId), id);
        if (modal) return { modal, from };
      }
    }
    return undefined;
  }

  private async send(input: Input, from?: MessageInSight): Promise<LineResult> {
    const caller = this.caller(from?.channelId);
    this.forms.delete(caller.member.id);
    const reply: Reply = await this.table.handle({
      ...caller,
      id: randomUUID(),
      token: null,
      input,
    });
    if (reply.kind === "form") {
      if (from) this.forms.set(caller.member.id, { modal: reply.modal, from });
      return { messages: [], form: reply.modal };
    }
    const ranOutAt = this.dice.settle({ refused: reply.messages[0]?.refused ?? false });
    this.show(reply.messages);
    const later = await this.passTime(0);
    return {
      messages: [...reply.messages, ...later.messages],
      ranOutAt: ranOutAt ?? later.ranOutAt,
    };
  }

  private show(messages: Outgoing[]): void {
    for (const message of messages) {
      this.table.outbox.delivered(message);
      if (message.message.components.length > 0)
        this.screen.push({ ...message, audience: message.audience && idOf(this.speaker) });
    }
  }

  private wait(typed: string): Promise<LineResult> {
    if (typed === "") refuse("Say how long: :wait 25h.");
    // A reminder counts from when the outbox learns that it was shown.
    this.table.outbox.sweep();
    return this.passTime(parseDuration(typed));
  }

  /** Stops at each moment at which something falls due, so that what follows counts from then. */
  private async passTime(seconds: number): Promise<LineResult> {
    const { table } = this;
    const result: LineResult = { messages: [] };
    const door: UnattendedDoor = {
      callerIn: (channelId) => {
        const caller = this.caller(channelId);
        const { areOpen } = caller.channels;
        const canView = (ids: string[]) => areOpen(ids).map((isOpen) => isOpen || undefined);
        return { ...caller, channels: { areOpen, canView } };
      },
      deliver: async (messages) => {
        const ranOutAt = this.dice.settle({ refused: false });
        result.ranOutAt ??= ranOutAt;
        result.messages.push(...messages);
        this.show(messages);
        table.outbox.sweep();
        return true;
      },
    };
    const end = table.realAt() + seconds;
    const next = () => table.deadlines.nextAt(GUILD_ID) ?? Infinity;
    for (let at = next(); at <= Math.max(end, table.realAt()); at = next()) {
      table.skipTo(at);
      await table.deadlines.settle(GUILD_ID, door);
    }
    table.skipTo(end);
    return result;
  }
}

function isPrivate({ message }: MessageInSight): boolean {
  return message.flags === MessageFlags.Ephemeral;
}

function nameIn(text: string): string {
  const name = clean(text).replace(/^[@#]/, "").replace(/\s+/g, " ");
  if (name === "" || name.length > LONGEST_NAME)
    refuse(`Give a name of 1 to ${LONGEST_NAME} characters.`);
  return name;
}
