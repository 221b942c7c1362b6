import { setTimeout as sleep } from "node:timers/promises";
import { type APIApplication, Events, Routes } from "discord.js";
import type { Logger } from "pino";
import { refuse } from "../rules/refusal";
import type { Settings } from "../settings";
import type { Table } from "../table/table";
import type { Door } from "./answer";
import { answer } from "./answer";
import { problemsOf } from "./application";
import { ChannelDirectory } from "./channels";
import { makeClient, onEachInteraction, shardOf, untilStopped } from "./client";
import { Courier } from "./courier";
import { DiceEmojis } from "./emojis";
import { explain, isTooLate, loggable } from "./errors";
import { Greying } from "./greying";
import { logIn } from "./login";
import { MemberNames } from "./names";
import { Poller } from "./poller";
import { Registrar } from "./register";
import { watchRemovals } from "./removal";
import { requireTokenShape } from "./rest";

/** How long a stop waits for Discord. Docker kills after 10 seconds, and what is unsent is in the outbox. */
const GRACE_MS = 5_000;

/** Runs the bot until it is told to stop, or until Discord turns it away for good. */
export async function serve(
  table: Table,
  settings: Settings & { token: string },
  log: Logger,
): Promise<void> {
  const { token } = settings;
  requireTokenShape(token);
  const shardCount = settings.SHARD_COUNT ?? 1;
  const shards = settings.SHARDS ?? Array.from({ length: shardCount }, (_, shard) => shard);
  const client = makeClient(settings, shards, log);
  const { rest } = client;
  const applicationId = () => client.application?.id ?? "";
  const directory = new ChannelDirectory(client);
  const obstacleAt = (channelId: string) => directory.obstacleBehindRefusal(channelId);
  const courier = new Courier(rest, applicationId, table.outbox, obstacleAt, log);

  const underWay = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>) => {
    const tracked = work
      .catch((error) =>
        log[isTooLate(error) ? "warn" : "error"](loggable(error), "An interaction went unanswered"),
      )
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  };
  const registrar = new Registrar(rest, applicationId, settings.DISCORD_GUILD_ID);
  const emojis = new DiceEmojis(rest, log);
  const door: Door = {
    table,
    client,
    emojis,
    courier,
    directory,
    greying: new Greying(rest, courier, log),
    names: new MemberNames(),
    decorations: { emojis: emojis.markdown, commandIds: registrar.commandIds },
    warned: new Set(),
  };
  const unclear = (error: unknown) =>
    log.warn(loggable(error), "Commands of an earlier DISCORD_GUILD_ID may still be listed");
  // Taken before any new request can add to it.
  const serves = (guildId: string) => shards.includes(shardOf(client, guildId));
  const unsent = table.outbox.unsent(serves);
  const interrupted = table.recover(serves);
  track(interrupted);
  const answerInterrupted = async () => {
    for (const job of await interrupted)
      if (await courier.deliver(job.messages)) await table.jobs.end(job);
  };

  const poller = new Poller(door, track, log);
  const stopped = untilStopped(client);
  onEachInteraction(client, (interaction, member) =>
    track(
      poller
        .after(interaction.guild_id, answer(interaction, member, door))
        .then(() => registrar.clearScopeOf(interaction).catch(unclear)),
    ),
  );
  watchRemovals(client, table.housekeeping, log);

  async function start(): Promise<void> {
    await logIn(client, token, log).catch((error) => refuse(explain(error)));
    for (const channelId of new Set(unsent.map((message) => message.channelId))) {
      const left = unsent.filter((message) => message.channelId === channelId);
      const channel = client.channels.cache.get(channelId);
      const guildId = channel && "guildId" in channel ? channel.guildId : undefined;
      track(poller.after(guildId, courier.deliver(left)));
    }
    poller.start();
    track(answerInterrupted());
    const application = (await rest
      .get(Routes.currentApplication())
      .catch(() => null)) as APIApplication | null;
    door.policyUrl = application?.privacy_policy_url ?? undefined;
    for (const problem of application ? problemsOf(application) : []) log.warn(problem);
    if (shards.includes(0)) {
      const guildId = settings.DISCORD_GUILD_ID;
      await courier
        .insist(() => registrar.register(table.catalogue.commands))
        .catch((error) =>
          refuse(
            `The commands could not be registered${guildId ? " in DISCORD_GUILD_ID" : ""}. ${explain(error)}`,
          ),
        );
      await registrar.clearOthers([...client.guilds.cache.keys()]).catch(unclear);
    } else {
      await registrar
        .lookUp(table.catalogue.commands)
        .catch((error) =>
          log.warn(loggable(error), "The commands that cards name cannot be clicked"),
        );
    }
    void emojis.gather(applicationId(), { uploads: shards.includes(0) });
    log.info({ guilds: client.guilds.cache.size }, `Serving as ${client.user?.username}`);
    await stopped;
  }

  try {
    await Promise.race([stopped, start()]);
  } finally {
    client
      .removeAllListeners(Events.InteractionCreate)
      .removeAllListeners(Events.ShardReconnecting);
    poller.stop();
    courier.stop();
    await Promise.race([Promise.all(underWay).then(() => client.destroy()), sleep(GRACE_MS)]);
  }
}
