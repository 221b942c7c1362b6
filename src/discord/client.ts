import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  GuildMember,
  Options,
  ShardClientUtil,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { Refusal } from "../rules/refusal";
import type { Settings } from "../settings";
import { loggable, WRONG_TOKEN } from "./errors";
import { patientLogins } from "./login";
import { restOptions } from "./rest";

/** Gateway closes after which logging in again cannot help. */
const FINAL_CLOSES = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, WRONG_TOKEN],
  [
    GatewayCloseCodes.InvalidShard,
    "Discord refused the shard settings. Check SHARDS and SHARD_COUNT.",
  ],
  [
    GatewayCloseCodes.ShardingRequired,
    "The bot is in too many servers for one connection. Raise SHARD_COUNT.",
  ],
  [GatewayCloseCodes.InvalidAPIVersion, "Discord no longer takes this version of the bot."],
  [GatewayCloseCodes.InvalidIntents, "Discord refused the bot's gateway intents."],
  [GatewayCloseCodes.DisallowedIntents, "Discord does not allow this bot its gateway intents."],
]);

/** The client holds every interaction back until it is ready, so it must not wait long for a guild in an outage. */
const GUILD_PATIENCE_MS = 1_000;
/** More interactions than a gateway that resumes would send again. */
const REMEMBERED = 5_000;

/** An interaction brings all that we need to know of its member and its message. */
const makeCache = Options.cacheWithLimits({
  ...Options.DefaultMakeCacheSettings,
  MessageManager: 0,
  GuildMessageManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  VoiceStateManager: 0,
  GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  UserManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user?.id },
});

/** A client that keeps the guilds' channels and roles, and little else. */
export function makeClient(settings: Settings, shards: number[], log: Logger): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards,
    shardCount: settings.SHARD_COUNT ?? 1,
    makeCache,
    waitGuildTimeout: GUILD_PATIENCE_MS,
    rest: restOptions(settings),
    ws: patientLogins(log),
  });
  client.on(Events.Error, (error) =>
    log.error(loggable(error), "The Discord client reported an error"),
  );
  logOutages(client, log);
  return client;
}

/** discord.js reconnects by itself and in silence. An outage gets one line at each end. */
function logOutages(client: Client, log: Logger): void {
  const down = new Set<number>();
  const back = (shard: number) => {
    if (down.delete(shard)) log.info({ shard }, "The connection to Discord is back");
  };
  client.on(Events.ShardResume, back).on(Events.ShardReady, back);
  client.on(Events.ShardReconnecting, (shard) => {
    if (!down.has(shard)) log.warn({ shard }, "The connection to Discord is lost. Reconnecting");
    down.add(shard);
  });
}

/** The shard that hears of a guild, which may be another process's. */
export function shardOf(client: Client, guildId: string): number {
  return ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
}

/**
 * Hears each interaction once, as Discord sent it: the client's own object forgets a thread that is not
 * cached, and with it the thread's campaign. `member` is null in a guild that lacks the bot user.
 */
export function onEachInteraction(
  client: Client,
  listener: (interaction: APIInteraction, member: GuildMember | null) => void,
): void {
  // The table knows a request once it is answered, and this knows one that is still under way.
  const payloads = new LRUCache<string, APIInteraction | "heard">({ max: REMEMBERED });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction) => {
    if (!payloads.has(payload.id)) payloads.set(payload.id, payload);
  });
  client.on(Events.InteractionCreate, ({ id, member }) => {
    const payload = payloads.get(id);
    payloads.set(id, "heard");
    if (typeof payload === "object")
      listener(payload, member instanceof GuildMember ? member : null);
  });
}

/** Resolves when the host stops the bot, and rejects if Discord turns it away for good. */
export function untilStopped(client: Client): Promise<void> {
  return new Promise((resolve, reject) => {
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
    client.on(Events.ShardDisconnect, ({ code }) =>
      reject(new Refusal(FINAL_CLOSES.get(code) ?? `Discord closed the connection (${code}).`)),
    );
  });
}
