import { GatewayDispatchEvents } from "discord-api-types/v10";
import type { Logger } from "pino";
import { choreQueue } from "../table/chores";
import type { Housekeeping } from "../table/housekeeping";
import type { Gateway } from "./gateway";
import type { Guilds } from "./guilds";

const BETWEEN_PURGES_MS = 3_600_000;

/** Tells the table which guilds have removed the bot. An outage is never a removal. */
export function watchRemovals(
  gateway: Gateway,
  guilds: Guilds,
  housekeeping: Housekeeping,
  log: Logger,
): void {
  // Until a shard has said which guilds it has, one of them may have come back unnoticed.
  const heardFrom = new Set<number>();
  const safely = choreQueue(log);
  const purge = () =>
    housekeeping.purge((guildId) => {
      const isBack = guilds.get(guildId) !== undefined;
      return heardFrom.has(gateway.shardOf(guildId)) && !isBack;
    });

  gateway.on(GatewayDispatchEvents.Ready, (ready, shard) =>
    safely(() => {
      const present = new Set(ready.guilds.map(({ id }) => id));
      housekeeping.rollCall(present, (guildId) => gateway.shardOf(guildId) === shard);
      heardFrom.add(shard);
      purge();
    }),
  );
  gateway.on(GatewayDispatchEvents.GuildCreate, ({ id }) =>
    safely(() => housekeeping.returned(id)),
  );
  gateway.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => {
    if (!unavailable) safely(() => housekeeping.left(id));
  });
  setInterval(() => safely(purge), BETWEEN_PURGES_MS).unref();
}
