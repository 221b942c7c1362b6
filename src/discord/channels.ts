import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  type APIThreadChannel,
  ChannelType,
  type Client,
  DiscordAPIError,
  GatewayDispatchEvents,
  type Guild,
  type GuildBasedChannel,
  LimitedCollection,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Channels, Verdict } from "../table/request";
import { NotYetKnown } from "../table/request";

/** Who can view which channel. The gateway tells of channels, roles and live threads; the rest has to be asked. */

const { Administrator, ManageThreads, ViewChannel } = PermissionFlagsBits;
/** Discord wants its answer in 3 seconds. */
const PATIENCE_MS = 1_500;
const REMEMBERED = 20_000;
/** A member can be added to a private thread, or taken off it, with no word to the bot. */
const MEMBERSHIP_MS = 30_000;
const THREAD_MS = 3_600_000;

interface Thread {
  guildId: string | undefined;
  parentId: string | null | undefined;
  isPrivate: boolean;
}

/** Answers that are fetched once, and kept for a time. Null is a definite no. */
class Memo<Value> {
  private readonly entries = new LimitedCollection<
    string,
    { until: number; value?: Value | null; asking?: Promise<void> }
  >({ maxSize: REMEMBERED });

  constructor(private readonly lastsMs: number) {}

  set(key: string, value: Value | null): void {
    this.entries.set(key, { value, until: Date.now() + this.lastsMs });
  }

  /** Undefined while it is being fetched, which is then added to `pending`. */
  get(
    key: string,
    fetch: () => Promise<Value>,
    pending: Promise<void>[],
  ): Value | null | undefined {
    let entry = this.entries.get(key);
    if (!entry || entry.until < Date.now()) {
      const asking = fetch().then(
        (value) => this.set(key, value),
        (error) =>
          void (error instanceof DiscordAPIError ? this.set(key, null) : this.entries.delete(key)),
      );
      entry = { asking, until: Infinity };
      this.entries.set(key, entry);
    }
    if (entry.asking) pending.push(entry.asking);
    return entry.value;
  }
}

/** Discord's own order: the roles, then the channel's overwrites for everyone, for the roles and for the member. */
function permissionsIn(
  guild: Guild,
  channel: GuildBasedChannel,
  roleIds: string[],
  memberId?: string,
): bigint {
  const union = (sets: ({ bitfield: bigint } | undefined)[]) =>
    sets.reduce((all, set) => all | (set?.bitfield ?? 0n), 0n);
  let bits = union([guild.id, ...roleIds].map((id) => guild.roles.cache.get(id)?.permissions));
  if (bits & Administrator || (memberId && memberId === guild.ownerId)) return ~0n;
  for (const ids of [[guild.id], roleIds, [memberId ?? ""]]) {
    const overwrites = ids.map((id) => overwritesOf(channel)?.get(id));
    bits =
      (bits & ~union(overwrites.map((one) => one?.deny))) |
      union(overwrites.map((one) => one?.allow));
  }
  return bits;
}

function overwritesOf(channel: GuildBasedChannel) {
  return "permissionOverwrites" in channel ? channel.permissionOverwrites.cache : undefined;
}

function isOpen(guild: Guild, channel: GuildBasedChannel): boolean {
  const barsSomeone = overwritesOf(channel)?.some(
    ({ deny }) => (deny.bitfield & ViewChannel) !== 0n,
  );
  return (permissionsIn(guild, channel, []) & ViewChannel) !== 0n && !barsSomeone;
}

function threadOf({
  guild_id,
  parent_id,
  type,
}: {
  guild_id?: string;
  parent_id?: string | null;
  type: ChannelType;
}): Thread {
  return { guildId: guild_id, parentId: parent_id, isPrivate: type === ChannelType.PrivateThread };
}

export class ChannelDirectory {
  private readonly threads = new Memo<Thread>(THREAD_MS);
  private readonly memberships = new Memo<boolean>(MEMBERSHIP_MS);

  constructor(private readonly client: Client) {
    for (const event of [
      GatewayDispatchEvents.ThreadDelete,
      GatewayDispatchEvents.ChannelDelete,
    ] as const)
      client.ws.on(event, ({ id }: { id: string }) => this.threads.set(id, null));
  }

  /** What one interaction's member, and everyone, can view. */
  channelsFor({ guild_id: guildId, member, channel: here }: APIInteraction): Channels {
    const guild = this.client.guilds.cache.get(guildId ?? "");
    const deadline = performance.now() + PATIENCE_MS;
    if (here && "parent_id" in here && !guild?.channels.cache.has(here.id))
      this.threads.set(here.id, threadOf({ ...here, guild_id: guildId }));

    type Judge = (
      guild: Guild,
      channel: GuildBasedChannel,
      privateThreadId: string | null,
      pending: Promise<void>[],
    ) => Verdict;
    const verdicts = (ids: string[], judge: Judge): Verdict[] => {
      const pending: Promise<void>[] = [];
      const all = ids.map((id) => {
        if (!guild?.available) return guild ? undefined : null;
        const cached = guild.channels.cache.get(id);
        if (cached && !cached.isThread()) return judge(guild, cached, null, pending);
        const thread = cached
          ? threadOf({ guild_id: guild.id, parent_id: cached.parentId, type: cached.type })
          : this.thread(id, pending);
        if (!thread) return thread;
        const parent =
          thread.guildId === guild.id && guild.channels.cache.get(thread.parentId ?? "");
        return parent ? judge(guild, parent, thread.isPrivate ? id : null, pending) : null;
      });
      const left = deadline - performance.now();
      if (pending.length > 0 && left > 0)
        throw new NotYetKnown(
          Promise.race([
            Promise.all(pending).then(() => sleep(1)),
            sleep(left, null, { ref: false }),
          ]),
        );
      return all;
    };

    return {
      areOpen: (ids) =>
        verdicts(
          ids,
          (guild, channel, privateThreadId) => !privateThreadId && isOpen(guild, channel),
        ),
      canView: (ids) =>
        verdicts(ids, (guild, channel, privateThreadId, pending) => {
          if (!member) return false;
          if (privateThreadId === here?.id) return true;
          const bits = permissionsIn(guild, channel, member.roles, member.user.id);
          if (!(bits & ViewChannel)) return false;
          return (
            !privateThreadId ||
            (bits & ManageThreads) !== 0n ||
            this.isIn(privateThreadId, member.user.id, pending)
          );
        }).map((verdict, at) => ids[at] === here?.id || verdict),
    };
  }

  private thread(id: string, pending: Promise<void>[]): Thread | null | undefined {
    const fetch = async () =>
      threadOf((await this.client.rest.get(Routes.channel(id))) as APIThreadChannel);
    return this.threads.get(id, fetch, pending);
  }

  /** Undefined if the bot may not look, as when it is not in that thread itself. */
  private isIn(threadId: string, memberId: string, pending: Promise<void>[]): Verdict {
    const fetch = () =>
      this.client.rest.get(Routes.threadMembers(threadId, memberId)).then(
        () => true,
        (error) =>
          error.code === RESTJSONErrorCodes.UnknownMember ? false : Promise.reject(error),
      );
    const verdict = this.memberships.get(`${threadId} ${memberId}`, fetch, pending);
    // That it is private is known, so it must not pass for a channel of which nothing is.
    return verdict ?? undefined;
  }
}
