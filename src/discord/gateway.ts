import { EventEmitter } from "node:events";
import type { REST } from "@discordjs/rest";
import { WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord-api-types/v10";
import type { Logger } from "pino";
import { Refusal } from "../rules/refusal";
import { loggable, WRONG_TOKEN } from "./errors";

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

/** Each event's data, and the shard that it came by. */
type Dispatches = {
  [Payload in GatewayDispatchPayload as Payload["t"]]: [data: Payload["d"], shard: number];
};

export interface Connection {
  token: string;
  shards: number[];
  shardCount: number;
}

/** The connection to Discord, whose events are passed on as Discord sent them. */
export class Gateway extends EventEmitter<Dispatches> {
  /** These two are empty until a shard has logged in. */
  applicationId = "";
  username = "";
  /** Rejects if Discord turns the bot away for good. */
  readonly turnedAway: Promise<never>;
  private readonly sockets: WebSocketManager;
  private readonly shardCount: number;
  private readonly down = new Set<number>();
  private isClosing = false;

  constructor(
    { token, shards, shardCount }: Connection,
    rest: REST,
    private readonly log: Logger,
  ) {
    super();
    this.shardCount = shardCount;
    const intents = GatewayIntentBits.Guilds;
    this.sockets = new WebSocketManager({ token, intents, rest, shardIds: shards, shardCount });
    this.sockets.on(WebSocketShardEvents.Dispatch, ({ data: { t, d }, shardId }) =>
      (this as EventEmitter).emit(t, d, shardId),
    );
    this.sockets.on(WebSocketShardEvents.Error, ({ error }) =>
      log.debug(loggable(error), "The gateway reported an error"),
    );
    this.turnedAway = new Promise((_, reject) => {
      this.sockets.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
        const reason = FINAL_CLOSES.get(code);
        if (reason) reject(new Refusal(reason));
        else this.lost(shardId);
      });
    });
    this.on(GatewayDispatchEvents.Resumed, (_, shard) => this.back(shard));
    this.on(GatewayDispatchEvents.Ready, ({ application, user }, shard) => {
      this.applicationId = application.id;
      this.username = user.username;
      this.back(shard);
    });
  }

  /** The shard that hears of a guild, which may be another process's. */
  shardOf(guildId: string): number {
    return Number(BigInt(guildId) >> 22n) % this.shardCount;
  }

  /** Resolves once every shard has logged in. */
  async connect(): Promise<void> {
    await this.sockets.connect();
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await this.sockets.destroy();
  }

  /** A shard reconnects by itself and in silence, twice a second. An outage gets one line at each end. */
  private lost(shard: number): void {
    if (this.isClosing || this.down.has(shard)) return;
    this.down.add(shard);
    this.log.warn({ shard }, "The connection to Discord is lost. Reconnecting");
  }

  private back(shard: number): void {
    if (this.down.delete(shard)) this.log.info({ shard }, "The connection to Discord is back");
  }
}
