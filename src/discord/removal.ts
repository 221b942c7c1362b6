import { type Client, GatewayDispatchEvents, ShardClientUtil } from "discord.js";
import type { Logger } from "pino";
import { choreQueue } from "../table/chores";
import type { Housekeeping } from "../table/housekeeping";

const BETWEEN_PURGES_MS = 3_600_000;
/** Tells the table which guilds have removed the bot. An outage is never a removal. */
export function watchRemovals(client: Client, housekeeping: Housekeeping, log: Logger): void {
  const shardOf = (guildId: string) =>
    ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
  // Until a shard has said which guilds it has, one of them may have come back unnoticed.
  const heardFrom = new Set<number>();
  const safely = choreQueue(log);
  const purge = () =>
    housekeeping.purge((guildId) => {
      const isBack = client.guilds.cache.has(guildId);
      return heardFrom.has(shardOf(guildId)) && !isBack;
    });

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: { guilds: { id: string }[] }, shard) =>
    safely(() => {
      const present = new Set(guilds.map(({ id }) => id));
      housekeeping.rollCall(present, (guildId) => shardOf(guildId) === shard);
      heardFrom.add(shard);
      purge();
    }),
  );
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }) =>
    safely(() => housekeeping.returned(id)),
  );
  client.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => {
    if (!unavailable) safely(() => housekeeping.left(id));
  });
  setInterval(() => safely(purge), BETWEEN_PURGES_MS).unref();
}
