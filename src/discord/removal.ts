import { type Client, GatewayDispatchEvents, ShardClientUtil } from "discord.js";
import type { Logger } from "pino";
import { isLocked } from "../store/store";
import type { Housekeeping } from "../table/housekeeping";

const BETWEEN_PURGES_MS = 3_600_000;
const BETWEEN_TRIES_MS = 1_000;

/** Does chores in the order given. While another process has the database locked, they wait. */
function choreQueue(log: Logger): (chore: () => void) => void {
  const chores: (() => void)[] = [];
  const work = (isRetry = false): void => {
    for (; chores.length > 0; chores.shift()) {
      try {
        chores[0]?.();
      } catch (error) {
        if (isLocked(error)) {
          if (!isRetry)
            log.warn("A guild's coming or going was not recorded yet: the database is locked");
          setTimeout(work, BETWEEN_TRIES_MS, true).unref();
          return;
        }
        log.error({ err: error }, "A guild's coming or going was not recorded");
      }
    }
  };
  return (chore) => {
    if (chores.push(chore) === 1) work();
  };
}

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
