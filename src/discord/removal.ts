import { type Client, Events, GatewayDispatchEvents, type Guild } from "discord.js";
import type { Logger } from "pino";
import type { Housekeeping } from "../table/jobs/housekeeping";
import { choreQueue } from "../table/jobs/housekeeping";
import { shardOf } from "./client";

const BETWEEN_PURGES_MS = 3_600_000;

/** Tells the table which guilds have removed the bot. An outage is never a removal. */
export function watchRemovals(client: Client, housekeeping: Housekeeping, log: Logger): void {
  // Until a shard has said which guilds it has, one of them may have come back unnoticed.
  const heardFrom = new Set<number>();
  const safely = choreQueue(log);
  const purge = () =>
    housekeeping.purge((guildId) => {
      const isBack = client.guilds.cache.has(guildId);
      return heardFrom.has(shardOf(client, guildId)) && !isBack;
    });

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: { guilds: { id: string }[] }, shard) => {
    const present = new Set(guilds.map(({ id }) => id));
    const isOurs = (guildId: string) => shardOf(client, guildId) === shard;
    // The client would keep a guild that removed the bot between two logins.
    const isGone = (guildId: string) => isOurs(guildId) && !present.has(guildId);
    client.guilds.cache.sweep(({ id }) => isGone(id));
    client.channels.cache.sweep((channel) => "guildId" in channel && isGone(channel.guildId));
    safely(() => {
      housekeeping.rollCall(present, isOurs);
      heardFrom.add(shard);
      purge();
    });
  });
  const returned = ({ id }: Guild) => safely(() => housekeeping.returned(id));
  client.on(Events.GuildCreate, returned).on(Events.GuildAvailable, returned);
  client.on(Events.GuildDelete, ({ id }) => safely(() => housekeeping.left(id)));
  setInterval(() => safely(purge), BETWEEN_PURGES_MS).unref();
}
