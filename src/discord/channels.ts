import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  type APIThreadChannel,
  ChannelFlags,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  type Guild,
  type GuildMember,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Obstacle, Surveyed } from "../cards/campaign/check";
import type { Channels, Verdict } from "../table/request";
import { NotYetKnown } from "../table/request";
import { Memo } from "./memo";
import { isOpen, lackedToPost, toRead } from "./permissions";

/** Who can view which channel, and where the bot can post. The client knows all but the threads that it has not been sent. */

const { Administrator, ManageThreads, ViewChannel } = PermissionFlagsBits;
/** Discord wants its answer in 3 seconds. */
const PATIENCE_MS = 1_500;
/** A member can be added to a private thread, or taken off it, with no word to the bot. */
const MEMBERSHIP_MS = 30_000;
const THREAD_MS = 3_600_000;

interface Thread {
  guildId?: string;
  parentId?: string | null;
  type: ChannelType;
  /** Discord has shown it to the bot itself, and not only as the place of an interaction. */
  isShown: boolean;
}

/** A channel or thread, with the channel whose permissions hold there. */
interface Whereabouts {
  id: string;
  channel: NonThreadGuildBasedChannel;
  thread?: Thread;
}

type Pending = Promise<void>[];

function isPrivateThread({ thread }: Whereabouts): boolean {
  return thread?.type === ChannelType.PrivateThread;
}

/** Runs `look`, and has the request run again if that had to ask Discord and there is still time. */
function patiently<T>(deadline: number, look: (pending: Pending) => T): T {
  const pending: Pending = [];
  const found = look(pending);
  const left = deadline - performance.now();
  if (pending.length === 0 || left <= 0) return found;
  throw new NotYetKnown(
    Promise.race([Promise.all(pending).then(() => sleep(1)), sleep(left, null, { ref: false })]),
  );
}

export class ChannelDirectory {
  private readonly threads = new Memo<Thread>(THREAD_MS);
  private readonly memberships = new Memo<boolean>(MEMBERSHIP_MS);
  /**
   * The channels that the bot cannot view, whose overwrites Discord makes up. Their flag is noted as it
   * comes, since naming one in a command's option clears the client's flag and leaves its overwrites.
   */
  private readonly obfuscated = new Set<string>();

  constructor(private readonly client: Client) {
    const note = ({ id, flags = 0 }: { id: string; flags?: number }) => {
      if (flags & ChannelFlags.ChannelObfuscated) this.obfuscated.add(id);
      else this.obfuscated.delete(id);
    };
    client.ws
      .on(GatewayDispatchEvents.GuildCreate, ({ channels = [] }) => channels.forEach(note))
      .on(GatewayDispatchEvents.ChannelCreate, note)
      .on(GatewayDispatchEvents.ChannelUpdate, note);
    // The client has no event for the end of a thread that it has not cached.
    for (const event of [GatewayDispatchEvents.ThreadDelete, GatewayDispatchEvents.ChannelDelete])
      client.ws.on(event, ({ id }: { id: string }) => this.threads.set(id, null));
  }

  /** What one interaction's member, and everyone, can view. */
  channelsFor(
    { guild_id: guildId, channel: here }: Pick<APIInteraction, "guild_id" | "channel">,
    member: GuildMember | null,
  ): Channels {
    const guild = this.client.guilds.cache.get(guildId ?? "");
    const deadline = performance.now() + PATIENCE_MS;
    if (here && "parent_id" in here && !guild?.channels.cache.has(here.id)) {
      const { parent_id: parentId, type } = here;
      this.threads.set(here.id, { guildId, parentId, type, isShown: false });
    }
    const verdicts = (ids: string[], judge: (place: Whereabouts, pending: Pending) => Verdict) =>
      patiently(deadline, (pending) =>
        ids.map((id) => {
          const place = this.placeOf(guild, id, pending);
          return place && judge(place, pending);
        }),
      );
    const isHere = (id: string | undefined) => id === here?.id;

    return {
      areOpen: (ids) =>
        verdicts(
          ids,
          (place) =>
            !isPrivateThread(place) &&
            !this.obfuscated.has(place.channel.id) &&
            isOpen(place.channel),
        ),
      canView: (ids) =>
        verdicts(ids, (place, pending) => {
          if (!member) return false;
          const held = place.channel.permissionsFor(member);
          // With no verdict, the record of who has acted there decides.
          if (this.obfuscated.has(place.channel.id)) return held.has(Administrator) || undefined;
          // Whoever speaks in a channel is in it, though its past may be kept from them.
          if (isHere(place.id)) return !held.has(ViewChannel) || held.has(toRead(place.channel));
          if (!held.has(toRead(place.channel))) return false;
          return (
            !isPrivateThread(place) ||
            held.has(ManageThreads) ||
            this.isIn(place.id, member.id, pending)
          );
        }).map((verdict, at) => verdict ?? (isHere(ids[at]) || verdict)),
    };
  }

  /** The same for a member who is not there. Of a private channel, the record of who has acted there decides. */
  channelsOf(guildId: string): Channels {
    const { areOpen } = this.channelsFor({ guild_id: guildId }, null);
    return { areOpen, canView: (ids) => areOpen(ids).map((isOpen) => isOpen || undefined) };
  }

  /** What keeps the bot from posting where an interaction came from. */
  obstacleHere({ guild_id: guildId, channel, app_permissions }: APIInteraction): Obstacle | null {
    const guild = this.client.guilds.cache.get(guildId ?? "");
    if (!guild) return { kind: "uninvited" };
    if (!channel) return null;
    const held = new PermissionsBitField(BigInt(app_permissions));
    const place = this.placeOf(guild, channel.id, []);
    if (place) return this.obstacleAt(place, held);
    const lacks = lackedToPost(held, channel.type);
    return lacks.length > 0 ? { kind: "permissions", lacks } : null;
  }

  /** The likeliest cause of a post's refusal. */
  obstacleBehindRefusal(channelId: string): Obstacle {
    const cached = this.client.channels.cache.get(channelId);
    const guildId =
      cached && "guildId" in cached ? cached.guildId : this.threads.peek(channelId)?.guildId;
    const place = guildId && this.placeOf(this.client.guilds.cache.get(guildId), channelId, []);
    if (!place) return { kind: "unknown" };
    return this.obstacleAt(place) ?? { kind: isPrivateThread(place) ? "thread" : "unknown" };
  }

  /** Gives the means to go over some channels, where a category stands for those in it. What is gone is left out. */
  surveyorFor(interaction: APIInteraction): (ids: string[]) => Surveyed[] {
    const deadline = performance.now() + PATIENCE_MS;
    return (ids) => {
      const guild = this.client.guilds.cache.get(interaction.guild_id ?? "");
      const within = (id: string) => {
        const channel = guild?.channels.cache.get(id);
        return channel?.type === ChannelType.GuildCategory
          ? [...channel.children.cache.keys()]
          : id;
      };
      return patiently(deadline, (pending) =>
        [...new Set(ids.flatMap(within))].flatMap((channelId): Surveyed[] => {
          if (channelId === interaction.channel?.id)
            return [{ channelId, obstacle: this.obstacleHere(interaction) }];
          const place = this.placeOf(guild, channelId, pending);
          if (place) return [{ channelId, obstacle: this.obstacleAt(place) }];
          if (place === undefined) return [{ channelId, obstacle: { kind: "unanswered" } }];
          return this.threads.peek(channelId) ? [{ channelId, obstacle: { kind: "unknown" } }] : [];
        }),
      );
    };
  }

  private obstacleAt(place: Whereabouts, given?: PermissionsBitField): Obstacle | null {
    const { channel, thread } = place;
    if (this.obfuscated.has(channel.id)) return { kind: "hidden" };
    const { me } = channel.guild.members;
    const held = given ?? (me && channel.permissionsFor(me));
    if (!held) return { kind: "unanswered" };
    if (isPrivateThread(place) && !thread?.isShown && !held.has(ManageThreads))
      return { kind: "thread" };
    const cached = channel.guild.channels.cache.get(place.id);
    if (cached?.isThread() && cached.locked && !held.has(ManageThreads)) return { kind: "locked" };
    const lacks = lackedToPost(held, (thread ?? channel).type);
    return lacks.length > 0 ? { kind: "permissions", lacks } : null;
  }

  /** Null for one that is gone or out of reach, and undefined while Discord has yet to say. */
  private placeOf(
    guild: Guild | undefined,
    id: string,
    pending: Pending,
  ): Whereabouts | null | undefined {
    if (!guild?.available) return guild ? undefined : null;
    const cached = guild.channels.cache.get(id);
    if (cached && !cached.isThread()) return { id, channel: cached };
    const thread = cached
      ? { guildId: guild.id, parentId: cached.parentId, type: cached.type, isShown: true }
      : this.threads.get(id, () => this.fetchThread(id), pending);
    if (!thread) return thread;
    const channel = thread.guildId === guild.id && guild.channels.cache.get(thread.parentId ?? "");
    return channel && !channel.isThread() ? { id, channel, thread } : null;
  }

  /** If the bot may not look at the thread, this only learns that it exists. */
  private async fetchThread(id: string): Promise<Thread> {
    try {
      const sent = (await this.client.rest.get(Routes.channel(id))) as APIThreadChannel;
      return { guildId: sent.guild_id, parentId: sent.parent_id, type: sent.type, isShown: true };
    } catch (error) {
      if ((error as { code?: unknown }).code !== RESTJSONErrorCodes.MissingAccess) throw error;
      return { type: ChannelType.PrivateThread, isShown: false };
    }
  }

  /** Undefined if the bot may not look, as when it is not in that thread itself. */
  private isIn(threadId: string, memberId: string, pending: Pending): Verdict {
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
