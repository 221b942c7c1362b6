import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGuild,
  type APIOverwrite,
  type APIRole,
  ChannelType,
  GatewayDispatchEvents as On,
} from "discord-api-types/v10";
import type { Gateway } from "./gateway";

/** A guild in an outage may never be sent, so the start goes on once none has come for this long. */
const ARRIVAL_PATIENCE_MS = 15_000;
const BETWEEN_LOOKS_MS = 20;
/** After this, an archived thread is asked about when it is needed. */
const ARCHIVED_KEPT_MS = 4 * 3_600_000;

const THREAD_TYPES = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function isThread({ type }: { type: ChannelType }): boolean {
  return THREAD_TYPES.includes(type);
}

export interface KnownChannel {
  type: ChannelType;
  parentId: string | null;
  /** Each is for a role or a member. */
  overwrites: { id: string; allow: bigint; deny: bigint }[];
}

export interface KnownGuild {
  id: string;
  /** False in an outage, when the rest may be out of date. */
  isAvailable: boolean;
  ownerId: string | undefined;
  roles: Map<string, { permissions: bigint; mentionable: boolean }>;
  /** With its threads. */
  channels: Map<string, KnownChannel>;
}

interface SentChannel {
  id: string;
  type: ChannelType;
  guild_id?: string;
  parent_id?: string | null;
  permission_overwrites?: APIOverwrite[];
  thread_metadata?: { archived?: boolean };
}

function blankGuild(id: string, { isAvailable = false } = {}): KnownGuild {
  return { id, isAvailable, ownerId: undefined, roles: new Map(), channels: new Map() };
}

function learnRole(guild: KnownGuild | undefined, { id, permissions, mentionable }: APIRole): void {
  guild?.roles.set(id, { permissions: BigInt(permissions), mentionable });
}

function learnGuild(guild: KnownGuild | undefined, { owner_id, roles = [] }: APIGuild): void {
  if (guild) guild.ownerId = owner_id;
  for (const role of roles) learnRole(guild, role);
}

function learnChannel(guild: KnownGuild | undefined, sent: SentChannel): void {
  const overwrites = (sent.permission_overwrites ?? []).map(({ id, allow, deny }) => ({
    id,
    allow: BigInt(allow ?? 0),
    deny: BigInt(deny ?? 0),
  }));
  const channel = { type: sent.type, parentId: sent.parent_id ?? null, overwrites };
  guild?.channels.set(sent.id, channel);
  if (!sent.thread_metadata?.archived) return;
  const { id } = sent;
  const letGo = () => guild?.channels.get(id) === channel && guild.channels.delete(id);
  setTimeout(letGo, ARCHIVED_KEPT_MS).unref();
}

/** A channel takes its threads with it, while a category's channels stay. */
function forgetChannel(guild: KnownGuild | undefined, id: string): void {
  for (const [otherId, other] of guild?.channels ?? [])
    if (otherId === id || (other.parentId === id && isThread(other)))
      guild?.channels.delete(otherId);
}

/** What the gateway has told of each guild that has the bot: no more than it takes to say who can view what. */
export class Guilds {
  private readonly known = new Map<string, KnownGuild>();
  /** Listed at a login, and not yet sent. */
  private readonly awaited = new Set<string>();
  private lastArrival = 0;

  constructor(gateway: Gateway) {
    gateway.on(On.Ready, ({ guilds }, shard) => {
      const listed = new Set(guilds.map(({ id }) => id));
      for (const id of this.ids())
        if (gateway.shardOf(id) === shard && !listed.has(id)) this.known.delete(id);
      for (const id of listed) {
        this.inOutage(id);
        this.awaited.add(id);
      }
      this.lastArrival = performance.now();
    });
    gateway.on(On.GuildCreate, (sent) => {
      this.arrived(sent.id);
      if (sent.unavailable) return this.inOutage(sent.id);
      const guild = blankGuild(sent.id, { isAvailable: true });
      this.known.set(sent.id, guild);
      learnGuild(guild, sent);
      for (const channel of [...sent.channels, ...(sent.threads ?? [])])
        learnChannel(guild, channel);
    });
    gateway.on(On.GuildUpdate, (sent) => learnGuild(this.get(sent.id), sent));
    gateway.on(On.GuildDelete, ({ id, unavailable }) => {
      this.arrived(id);
      if (unavailable) this.inOutage(id);
      else this.known.delete(id);
    });

    for (const event of [On.GuildRoleCreate, On.GuildRoleUpdate] as const)
      gateway.on(event, ({ guild_id, role }) => learnRole(this.get(guild_id), role));
    gateway.on(On.GuildRoleDelete, ({ guild_id, role_id }) =>
      this.get(guild_id)?.roles.delete(role_id),
    );

    for (const event of [
      On.ChannelCreate,
      On.ChannelUpdate,
      On.ThreadCreate,
      On.ThreadUpdate,
    ] as const)
      gateway.on(event, (sent: SentChannel) => learnChannel(this.get(sent.guild_id), sent));
    gateway.on(On.ThreadListSync, ({ guild_id, threads }) => {
      for (const thread of threads) learnChannel(this.get(guild_id), thread);
    });
    for (const event of [On.ChannelDelete, On.ThreadDelete] as const)
      gateway.on(event, ({ guild_id, id }: SentChannel) => forgetChannel(this.get(guild_id), id));
  }

  get(id: string | undefined): KnownGuild | undefined {
    return this.known.get(id ?? "");
  }

  ids(): string[] {
    return [...this.known.keys()];
  }

  /** Resolves once the guilds that were listed at login have been sent. */
  async allArrived(): Promise<void> {
    while (this.awaited.size > 0 && performance.now() - this.lastArrival < ARRIVAL_PATIENCE_MS)
      await sleep(BETWEEN_LOOKS_MS);
  }

  private arrived(id: string): void {
    if (this.awaited.delete(id)) this.lastArrival = performance.now();
  }

  private inOutage(id: string): void {
    const guild = this.get(id) ?? blankGuild(id);
    guild.isAvailable = false;
    this.known.set(id, guild);
  }
}
