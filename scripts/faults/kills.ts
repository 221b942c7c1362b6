import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MessageFlags } from "discord-api-types/v10";
import { FACES, faceName } from "../../src/cards/dice/faces";
import type { Sent } from "../standin";
import { makeGuild, StandIn, until } from "../standin";
import { Bot } from "../standin/bot";
import type { Guild } from "../standin/gateway";
import { shardOf } from "../standin/gateway";
import { newId } from "../standin/rest";
import type { Move, Stage } from "./party";
import { Party, patiently } from "./party";
import { STORIES } from "./stories";
import type { Showing, Wrongs } from "./verdict";
import { compare, wordingOf } from "./verdict";
import { IMPORTED_TABLES, Witness } from "./witness";

export const SHARDS = [0, 1];
/** A bot is killed once it has given some number of answers up to this, or has had time enough to. */
const MOST_ANSWERS = 30;
const LONGEST_LIFE_MS = 1_000;
/** Of the newest interactions of a shard's servers, at each start. */
const REDELIVERED = 20;
const PINO_ERROR = 50;

function errorsIn({ output }: Bot): string[] {
  // The last line may be cut short.
  const lines = output.split("\n").slice(0, -1);
  return lines.filter((line) => !line.startsWith("{") || JSON.parse(line).level >= PINO_ERROR);
}

/** Two bots on one database, which are killed and started again while parties play. */
export class Ordeal implements Stage {
  readonly moves = new Map<string, Move>();
  readonly imports: Stage["imports"] = new Map();
  readonly witness: Witness;
  readonly showings: Showing[] = [];
  readonly halfImported = new Set<string>();
  readonly logged: string[] = [];
  redelivered = 0;
  private readonly bots = new Map<number, Bot>();
  private invited = 0;
  private readonly answers = SHARDS.map(() => 0);

  constructor(
    readonly discord: StandIn,
    private readonly cwd: string,
    /** How a bot is run, if not as a host runs it. */
    private readonly command?: string[],
  ) {
    this.witness = new Witness(join(cwd, "data", "spiritbinder.db"));
    // Or each start would be spent on drawing them.
    discord.rest.emojis.push(
      ...FACES.map((face) => ({ id: newId(), name: faceName(face), image: "" })),
    );
    discord.rest.onShow = ({ embeds: [embed], flags, nonce, channel_id }, interactionId) => {
      const guild = discord.guilds.find(({ channels }) =>
        channels.some(({ id }) => id === channel_id),
      );
      const shard = shardOfGuild(guild?.id ?? "0");
      this.answers[shard] = (this.answers[shard] ?? 0) + 1;
      const isPublic = !(flags & MessageFlags.Ephemeral);
      if (embed)
        this.showings.push({
          text: wordingOf(embed),
          isPublic,
          at: Date.now(),
          guildId: guild?.id,
          interactionId,
          nonce: interactionId ? undefined : nonce,
        });
    };
  }

  invite(after?: Guild): Guild {
    const guild = makeGuild(this.invited++);
    if (after && shardOfGuild(guild.id) === shardOfGuild(after.id)) return this.invite(after);
    this.discord.addGuild(guild);
    return guild;
  }

  isUp({ id }: Guild): boolean {
    const bot = this.bots.get(shardOfGuild(id));
    return !!bot && !bot.process.killed && bot.output.includes("Serving as");
  }

  async play(story: string): Promise<void> {
    const party = new Party(this);
    await party.play(story);
    this.inspectImports();
    for (const guild of party.guilds) {
      this.discord.guilds.splice(this.discord.guilds.indexOf(guild), 1);
      this.imports.delete(guild.id);
    }
  }

  /** With `briefly`, this returns at the bot's login, so that it can be killed in the midst of its recovery. */
  async start(shard: number, { briefly = false } = {}): Promise<void> {
    const { discord, cwd } = this;
    const logins = discord.gateway.logins;
    const bot = new Bot(discord, {
      cwd,
      command: this.command,
      env: { SHARDS: String(shard), SHARD_COUNT: String(SHARDS.length) },
    });
    this.bots.set(shard, bot);
    await until(() => {
      if (bot.process.exitCode !== null) throw new Error(`The bot did not start:\n${bot.output}`);
      return briefly ? discord.gateway.logins > logins : bot.output.includes("Serving as");
    }, 60_000);
    for (const { payload } of briefly ? [] : this.sentTo(shard).slice(-REDELIVERED)) {
      discord.repeat(payload);
      this.redelivered++;
    }
  }

  async killRepeatedly(shard: number, kills: number): Promise<void> {
    for (let kill = 1, briefly = false; kill <= kills; kill++) {
      // Some lives are long, or on a slow machine no import would ever end.
      const span = kill % 5 === 0 ? 3 : Math.random();
      const last = (this.answers[shard] ?? 0) + span * MOST_ANSWERS;
      if (!briefly)
        await until(
          () => (this.answers[shard] ?? 0) > last,
          Math.max(1, span) * LONGEST_LIFE_MS,
        ).catch(() => {});
      await sleep(Math.random() * 50);
      await this.stop(shard, "SIGKILL");
      this.inspectImports();
      // Half the time the bot is away for longer than Discord waits for a first response.
      for (const sent of Math.random() < 0.5 ? this.sentTo(shard) : []) {
        sent.expired ||= !sent.response;
        sent.answered();
      }
      briefly = kill % 6 === 0 && kill < kills;
      await this.start(shard, { briefly });
    }
  }

  async stop(shard: number, signal: NodeJS.Signals): Promise<void> {
    const bot = this.bots.get(shard);
    if (!bot) return;
    if (bot.process.exitCode !== null) this.logged.push(`Shard ${shard} stopped by itself`);
    await bot.stop(signal);
    this.bots.delete(shard);
    this.logged.push(...errorsIn(bot));
  }

  private sentTo(shard: number): Sent[] {
    const served = this.discord.guilds
      .map(({ id }) => id)
      .filter((id) => shardOfGuild(id) === shard);
    const all = [...this.discord.rest.exchanges.values()] as Sent[];
    return all.filter(({ payload }) => served.includes(payload.guild_id ?? ""));
  }

  /** Play only adds to an imported campaign, so any that a member could find has at least its file's rows. */
  private inspectImports(): void {
    for (const [guildId, file] of this.imports)
      for (const table of IMPORTED_TABLES)
        if (this.witness.sizes(guildId, table).some((size) => size < (file[table]?.length ?? 0)))
          this.halfImported.add(`${table} in ${guildId}`);
  }
}

export function shardOfGuild(guildId: string): number {
  return shardOf(guildId, SHARDS.length);
}

/** Kills the bots at random moments while every story is played, then compares what they stored with what was shown. */
export async function killUnderLoad(cwd: string, kills: number, partiesEach = 2) {
  const discord = await StandIn.start({ guilds: 0 });
  const ordeal = new Ordeal(discord, cwd);
  const { witness } = ordeal;
  try {
    await Promise.all(SHARDS.map((shard) => ordeal.start(shard)));
    let isOver = false;
    const killing = Promise.all(
      SHARDS.map((shard) => ordeal.killRepeatedly(shard, kills / SHARDS.length)),
    ).finally(() => {
      isOver = true;
    });
    const stories = Object.values(STORIES).flatMap((story) =>
      Array<string>(partiesEach).fill(story),
    );
    const playing = stories.map(async (story) => {
      while (!isOver) await ordeal.play(story);
    });
    await Promise.all([killing, ...playing]);
    await patiently(() => witness.leftovers().length === 0);
    await Promise.all(SHARDS.map((shard) => ordeal.stop(shard, "SIGTERM")));

    const { wrongs, ...counts } = compare(ordeal, ordeal.showings);
    const found: Wrongs = {
      ...wrongs,
      halfImported: [...ordeal.halfImported],
      leftBehind: witness.leftovers(),
      damaged: witness.damage(),
      errorsLogged: ordeal.logged,
    };
    return { ...counts, sent: ordeal.moves.size, redelivered: ordeal.redelivered, wrongs: found };
  } finally {
    await Promise.all(SHARDS.map((shard) => ordeal.stop(shard, "SIGKILL")));
    witness.close();
    discord.close();
  }
}
