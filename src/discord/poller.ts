import { type Client, Status } from "discord.js";
import type { Logger } from "pino";
import type { UnattendedDoor } from "../table/deadlines/deadlines";
import type { Door } from "./answer";
import { loggable } from "./errors";
import { placesIn } from "./interaction";

const POLL_MS = 1_000;
/** After an outage thousands may be due, and they must not crowd out those who are asking now. */
const GUILDS_AT_ONCE = 8;

/** Nobody could answer in a guild whose shard is cut off, or in one that another process serves. */
function isReachable(client: Client, guildId: string): boolean {
  const guild = client.guilds.cache.get(guildId);
  return !!guild?.available && guild.shard.status === Status.Ready;
}

/** Fires the deadlines of this process's own guilds. */
export class Poller {
  /** How many pieces of work each guild has under way. A default waits for them, so that messages keep their order. */
  private readonly busy = new Map<string, number>();
  private backlog: string[] = [];
  private settling = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly door: Door,
    private readonly track: (work: Promise<unknown>) => void,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.guarded(() => this.poll()), POLL_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.backlog = [];
  }

  /** Holds a guild's deadlines back while `work` lasts. Then come the defaults of whoever is away. */
  async after(guildId: string | undefined, work: Promise<unknown>): Promise<void> {
    if (!guildId) return void (await work);
    await this.occupying(guildId, work).finally(() => this.guarded(() => this.settle(guildId)));
  }

  private poll(): void {
    if (this.backlog.length === 0) this.backlog = this.door.table.deadlines.guildsDue().reverse();
    this.drain();
  }

  private drain(): void {
    while (this.settling < GUILDS_AT_ONCE && this.backlog.length > 0)
      this.settle(this.backlog.pop() ?? "");
  }

  private settle(guildId: string): void {
    const { client, table } = this.door;
    if (!this.timer || this.busy.has(guildId) || !isReachable(client, guildId)) return;
    if (!table.deadlines.isDue(guildId)) return;
    this.settling++;
    const work = table.deadlines
      .settle(guildId, this.doorTo(guildId))
      .catch((error) => this.putOff(error));
    this.track(
      this.occupying(guildId, work).finally(() => {
        this.settling--;
        this.guarded(() => this.drain());
      }),
    );
  }

  private async occupying(guildId: string, work: Promise<unknown>): Promise<void> {
    this.busy.set(guildId, (this.busy.get(guildId) ?? 0) + 1);
    try {
      await work;
    } finally {
      const left = (this.busy.get(guildId) ?? 1) - 1;
      if (left > 0) this.busy.set(guildId, left);
      else this.busy.delete(guildId);
    }
  }

  private doorTo(guildId: string): UnattendedDoor {
    const { client, directory, courier, decorations } = this.door;
    const placesOf = placesIn(client.guilds.cache.get(guildId));
    return {
      callerIn: (channelId) => ({
        guildId,
        channelIds: placesOf(channelId) ?? [channelId],
        placesOf,
        channels: directory.channelsOf(guildId),
        decorations: { ...decorations, memberName: () => undefined },
      }),
      deliver: async (messages) => (await courier.deliver(messages)) && this.timer !== undefined,
    };
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.putOff(error);
    }
  }

  private putOff(error: unknown): void {
    this.log.warn(loggable(error), "A deadline waits for the next poll");
  }
}
