import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../rules/refusal";
import { loggable } from "./courier";
import { WRONG_TOKEN } from "./errors";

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
  [GatewayCloseCodes.InvalidIntents, "Discord refused the bot's gateway intents."],
  [GatewayCloseCodes.DisallowedIntents, "Discord does not allow this bot its gateway intents."],
]);

/** An interaction brings all that we need to know of its member and its message. */
const makeCache = Options.cacheWithLimits({
  MessageManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  UserManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user?.id },
});

/** discord.js reconnects by itself and in silence, twice a second. An outage gets one line at each end. */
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

/** A client for the gateway, which keeps the guilds' channels and roles and little else. */
export function makeClient(
  { shards, shardCount, api }: { shards: number[]; shardCount: number; api: string | undefined },
  log: Logger,
): Client {
  const intents = [GatewayIntentBits.Guilds];
  const client = new Client({ intents, shards, shardCount, rest: api ? { api } : {}, makeCache });
  // Interactions are read as they come. No option keeps discord.js from building its own object of each first.
  Reflect.get(client, "actions").InteractionCreate.handle = () => {};
  client.on(Events.Error, (error) =>
    log.error(loggable(error), "The Discord client reported an error"),
  );
  logOutages(client, log);
  return client;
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
