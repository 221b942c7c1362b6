import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, type REST } from "@discordjs/rest";
import {
  type APIInteraction,
  type APIThreadChannel,
  ChannelType,
  GatewayDispatchEvents,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Channels, Verdict } from "../table/request";
import { NotYetKnown } from "../table/request";
import type { Gateway } from "./gateway";
import { type Guilds, isThread, type KnownChannel, type KnownGuild } from "./guilds";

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
  private readonly entries: LRUCache<string, { value?: Value | null; asking?: Promise<void> }>;

  constructor(lastsMs: number) {
    this.entries = new LRUCache({ max: REMEMBERED, ttl: lastsMs });
  }

  set(key: string, value: Value | null): void {
    this.entries.set(key, { value });
  }

  /** Undefined while it is being fetched, which is then added to `pending`. */
  get(
    key: string,
    fetch: () => Promise<Value>,
    pending: Promise<void>[],
  ): Value | null | undefined {
    let entry = this.entries.get(key);
    if (!entry) {
      const asking = fetch().then(
        (value) => this.set(key, value),
        (error) =>
          void (error instanceof DiscordAPIError ? this.set(key, null) : this.entries.delete(key)),
      );
      entry = { asking };
      // It stays until the answer takes its place.
      this.entries.set(key, entry, { ttl: 0 });
    }
    if (entry.asking) pending.push(entry.asking);
    return entry.value;
  }
}

/** Discord's own order: the roles, then the channel's overwrites for everyone, for the roles and for the member. */
function permissionsIn(
  guild: KnownGuild,
  { overwrites }: KnownChannel,
  roleIds: string[],
  memberId?: string,
): bigint {
  let bits = 0n;
  for (const id of [guild.id, ...roleIds]) bits |= guild.roles.get(id)?.permissions ?? 0n;
  if (bits & Administrator || (memberId && memberId === guild.ownerId)) return ~0n;
  for (const ids of [[guild.id], roleIds, [memberId]]) {
    const theirs = overwrites.filter(({ id }) => ids.includes(id));
    for (const { deny } of theirs) bits &= ~deny;
    for (const { allow } of theirs) bits |= allow;
  }
  return bits;
}

function isOpen(guild: KnownGuild, channel: KnownChannel): boolean {
  const barsSomeone = channel.overwrites.some(({ deny }) => (deny & ViewChannel) !== 0n);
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

  constructor(
    gateway: Gateway,
    private readonly guilds: Guilds,
    private readonly rest: REST,
  ) {
    for (const event of [
      GatewayDispatchEvents.ThreadDelete,
      GatewayDispatchEvents.ChannelDelete,
    ] as const)
      gateway.on(event, ({ id }: { id: string }) => this.threads.set(id, null));
  }

  /** What one interaction's member, and everyone, can view. */
  channelsFor({ guild_id: guildId, member, channel: here }: APIInteraction): Channels {
    const guild = this.guilds.get(guildId);
    const deadline = performance.now() + PATIENCE_MS;
    if (here && "parent_id" in here && !guild?.channels.has(here.id))
      this.threads.set(here.id, threadOf({ ...here, guild_id: guildId }));

    type Judge = (
      guild: KnownGuild,
      channel: KnownChannel,
      privateThreadId: string | null,
      pending: Promise<void>[],
    ) => Verdict;
    const verdicts = (ids: string[], judge: Judge): Verdict[] => {
      const pending: Promise<void>[] = [];
      const all = ids.map((id) => {
        if (!guild?.isAvailable) return guild ? undefined : null;
        const cached = guild.channels.get(id);
        if (cached && !isThread(cached)) return judge(guild, cached, null, pending);
        const thread = cached
          ? threadOf({ guild_id: guild.id, parent_id: cached.parentId, type: cached.type })
          : this.thread(id, pending);
        if (!thread) return thread;
        const parent = thread.guildId === guild.id && guild.channels.get(thread.parentId ?? "");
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
      threadOf((await this.rest.get(Routes.channel(id))) as APIThreadChannel);
    return this.threads.get(id, fetch, pending);
  }

  /** Undefined if the bot may not look, as when it is not in that thread itself. */
  private isIn(threadId: string, memberId: string, pending: Promise<void>[]): Verdict {
    const fetch = () =>
      this.rest.get(Routes.threadMembers(threadId, memberId)).then(
        () => true,
        (error) =>
          error.code === RESTJSONErrorCodes.UnknownMember ? false : Promise.reject(error),
      );
    const verdict = this.memberships.get(`${threadId} ${memberId}`, fetch, pending);
    // That it is private is known, so it must not pass for a channel of which nothing is.
    return verdict ?? undefined;
  }
}
