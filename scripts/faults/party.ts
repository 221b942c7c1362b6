import { setTimeout as sleep } from "node:timers/promises";
import { MessageFlags } from "discord-api-types/v10";
import { catalogue } from "../../commands";
import type { Attachment } from "../../src/cards/card";
import type { Command } from "../../src/table/define/command";
import { optionsByName, runnable } from "../../src/table/define/command";
import { RESTARTED } from "../../src/table/jobs/jobs";
import { clicked } from "../../src/terminal/buttons";
import { parsePairs, splitCommand } from "../../src/terminal/line";
import type { Sent, Speaker, StandIn } from "../standin";
import { until } from "../standin";
import type { Guild } from "../standin/gateway";
import type { Shown } from "../standin/rest";
import type { Witness } from "./witness";

const COMMANDS = runnable(catalogue.commands);
const MEMBERS = ["GM", "Ann", "Bob"];
/** How long a member waits for a bot that is up. */
const PATIENCE_MS = 10_000;
const TRIES = 20;
const LONGEST_TURN_MS = 90_000;

/** One interaction, as the member who sent it knows it. */
export interface Move {
  sent: Sent;
  speaker: Speaker;
  /** The command, or the button's label. */
  line: string;
  /** The command's name, or the kind of the button or form. */
  kind: string;
}

/** What the parties share. */
export interface Stage {
  discord: StandIn;
  witness: Witness;
  /** Every interaction that has been sent and has had a response or run out of time, by its id. */
  moves: Map<string, Move>;
  /** The rows that each server which has been given a file must have, if it has any. */
  imports: Map<string, Record<string, unknown[]>>;
  /** Invites the bot to a new server, on another shard than the last. */
  invite(after?: Guild): Guild;
  isUp(guild: Guild): boolean;
}

let serial = 0;

export function isThinking(message: Shown | undefined): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Loading) !== 0;
}

/** Waits, but not for ever: what never comes is for the verdict to find. */
export async function patiently(found: () => unknown): Promise<void> {
  await until(found, PATIENCE_MS).catch(() => {});
}

/** A GM and two players, who play one story as people would: what gets no answer, they give again. */
export class Party {
  readonly guilds: Guild[];
  private guild: Guild;
  private name = "GM";
  private inThread = false;
  private last: Sent | undefined;
  private exported: Attachment | undefined;

  constructor(private readonly stage: Stage) {
    this.guild = stage.invite();
    this.guilds = [this.guild];
  }

  async play(story: string): Promise<void> {
    for (const line of story.trim().split("\n"))
      await this.say(line.trim().replace("#", () => `${++serial}x`));
    for (this.guild of this.guilds) await this.collectHeld();
  }

  private async say(line: string): Promise<void> {
    const [word = "", rest = ""] = line.split(/ (.*)/);
    if (word === ":as") this.name = rest;
    else if (word === ":in") this.inThread = rest === "thread";
    else if (word === ":click") await this.click(rest);
    else if (word === ":form") await this.fill(rest);
    else if (word === ":wait") await this.waitForNextTurn();
    else if (word === ":abroad") {
      this.guild = this.stage.invite(this.guild);
      this.guilds.push(this.guild);
    } else await this.command(line);
  }

  /** What never comes is for the verdict to find. */
  private async waitForNextTurn(): Promise<void> {
    await until(() => this.stage.witness.combatTurn(this.guild.id) > 1, LONGEST_TURN_MS).catch(
      () => {},
    );
  }

  private async command(line: string): Promise<void> {
    const { name, rest } = splitCommand(line, COMMANDS.keys());
    const options = optionsByName(COMMANDS.get(name) as Command);
    const values = Object.entries(parsePairs(rest, [...options.keys()], name)).map(
      ([key, text]) => {
        const type = options.get(key)?.type;
        if (type === "attachment") return [key, this.upload()];
        return [key, type === "integer" || type === "boolean" ? JSON.parse(text) : text];
      },
    );
    await this.give(line, name, (speaker) =>
      this.stage.discord.command(speaker, name, Object.fromEntries(values)),
    );
    this.exported = this.last?.message?.files[0] ?? this.exported;
  }

  private upload(): Attachment {
    const file = this.exported ?? { name: "none.json", data: Buffer.from("{}") };
    this.stage.imports.set(this.guild.id, JSON.parse(String(file.data)).tables ?? {});
    return file;
  }

  /** On the newest message of this server that has it, and that the member can see. */
  private async click(label: string): Promise<void> {
    const { discord, moves } = this.stage;
    const message = discord.rest.shown
      .slice(-500)
      .findLast(
        (one) =>
          this.guild.channels.some(({ id }) => id === one.channel_id) &&
          (!(one.flags & MessageFlags.Ephemeral) ||
            moves.get(one.interactionId ?? "")?.speaker.name === this.name) &&
          clicked(one, label),
      );
    const kind = message && clicked(message, label)?.id.split(":")[0];
    if (message)
      await this.give(label, `${kind} button`, (speaker) => discord.click(speaker, message, label));
  }

  private async fill(pairs: string): Promise<void> {
    const opened = this.last;
    if (!opened?.response?.data.custom_id) return;
    const filled = Object.fromEntries(pairs.split(" ").map((pair) => pair.split(":")));
    await this.give(pairs, "form", (speaker) => this.stage.discord.submit(speaker, opened, filled));
  }

  private async give(
    line: string,
    kind: string,
    send: (speaker: Speaker) => Promise<Sent>,
  ): Promise<void> {
    const { guild, name, inThread } = this;
    const { discord, witness, moves } = this.stage;
    const where = { guild: discord.guilds.indexOf(guild), inThread, admin: name === "GM" };
    const speaker = discord.speaker(name, where);
    const whenUp = () => until(() => this.stage.isUp(guild), 60_000);
    for (let tries = 0; tries < TRIES; tries++) {
      await whenUp();
      const sent = await send(speaker);
      moves.set(sent.id, { sent, speaker, line, kind });
      this.last = sent;
      if (!sent.response || isThinking(sent.message)) await whenUp();
      if (sent.response) {
        await patiently(() => !isThinking(sent.message));
        if (sent.message?.embeds[0]?.title !== RESTARTED) return;
        continue;
      }
      // Its time ran out, but it may yet be delivered again, or its result posted.
      await sleep(200);
      await patiently(() => witness.unsent(guild.id) === 0);
      if (witness.isApplied(sent.id)) return;
    }
  }

  /** A private message whose reply ran out of time waits for its member's next command. */
  private async collectHeld(): Promise<void> {
    const { witness, discord } = this.stage;
    const { id, channels } = this.guild;
    for (let tries = 0; tries < TRIES; tries++) {
      await patiently(() => witness.unsent(id) === 0);
      const held = witness.undelivered(id);
      if (!held) return;
      this.name = MEMBERS.find((name) => discord.speaker(name).id === held.audience) ?? "GM";
      this.inThread = held.channelId !== channels[0]?.id;
      await this.command("/status");
    }
  }
}
