import { once } from "node:events";
import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  ShardClientUtil,
} from "discord.js";
import type { Logger } from "pino";
import { Refusal, refuse } from "../rules/refusal";
import type { Settings } from "../settings";
import { registration } from "../table/registration";
import type { Table } from "../table/table";
import { Courier, loggable } from "./courier";
import { explain, WRONG_TOKEN } from "./errors";
import { inputOf, leafOf, visitOf } from "./interaction";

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

/** Runs the bot until it is told to stop, or until Discord turns it away for good. */
export async function serve(
  table: Table,
  settings: Settings & { token: string },
  log: Logger,
): Promise<void> {
  const shardCount = settings.SHARD_COUNT ?? 1;
  const shards = settings.SHARDS ?? Array.from({ length: shardCount }, (_, shard) => shard);
  const rest = settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {};
  const client = new Client({ intents: [GatewayIntentBits.Guilds], shards, shardCount, rest });
  const applicationId = () => client.application?.id ?? "";
  const courier = new Courier(client.rest, applicationId, table.outbox, log);

  const underWay = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>) => {
    const tracked = work
      .catch((error) => log.error(loggable(error), "An interaction went unanswered"))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  };
  const onInteraction = (interaction: APIInteraction) =>
    track(answer(interaction, { table, client, courier }));
  // Taken before any new request can add to it.
  const unsent = table.outbox.unsent((guildId) =>
    shards.includes(ShardClientUtil.shardIdForGuildId(guildId, shardCount)),
  );

  const stopped = new Promise<void>((resolve, reject) => {
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
    client.on(Events.ShardDisconnect, ({ code }) =>
      reject(new Refusal(FINAL_CLOSES.get(code) ?? `Discord closed the connection (${code}).`)),
    );
  });
  client.on(Events.Error, (error) =>
    log.error(loggable(error), "The Discord client reported an error"),
  );
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);

  async function start(): Promise<void> {
    await Promise.all([once(client, Events.ClientReady), client.login(settings.token)]).catch(
      (error) => refuse(explain(error)),
    );
    track(courier.deliver(unsent));
    if (shards.includes(0)) {
      const guildId = settings.DISCORD_GUILD_ID;
      const route = guildId
        ? Routes.applicationGuildCommands(applicationId(), guildId)
        : Routes.applicationCommands(applicationId());
      await client.rest
        .put(route, { body: registration(table.catalogue.commands) })
        .catch((error) =>
          refuse(
            `The commands could not be registered${guildId ? " in DISCORD_GUILD_ID" : ""}. ${explain(error)}`,
          ),
        );
    }
    log.info({ guilds: client.guilds.cache.size }, `Serving as ${client.user?.username}`);
    await stopped;
  }

  try {
    await Promise.race([stopped, start()]);
  } finally {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
    await Promise.all(underWay);
    await client.destroy();
  }
}

async function answer(
  interaction: APIInteraction,
  { table, client, courier }: { table: Table; client: Client; courier: Courier },
): Promise<unknown> {
  const visit = visitOf(interaction, (id) => {
    const channel = client.channels.cache.get(id);
    return channel && "parentId" in channel ? channel.parentId : null;
  });

  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const { name, options } = leafOf(interaction.data);
    const focused = options.find((option) => "focused" in option && option.focused);
    const names =
      focused && "value" in focused
        ? table.suggest(visit, name, focused.name, String(focused.value))
        : [];
    const choices = names.map((value) => ({ name: value, value }));
    return courier.respond(
      interaction,
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      { choices },
    );
  }

  const input = inputOf(interaction);
  if (!input) return undefined;
  const deferred =
    input.kind === "command" &&
    Object.values(input.options).some((value) => typeof value === "object");
  if (deferred)
    await courier.respond(interaction, InteractionResponseType.DeferredChannelMessageWithSource, {
      flags: MessageFlags.Ephemeral,
    });

  const reply = await table.handle({
    ...visit,
    id: interaction.id,
    token: interaction.token,
    input,
  });
  if (reply.kind === "form")
    return courier.respond(interaction, InteractionResponseType.Modal, reply.modal);
  return courier.deliver(reply.messages, { deferred });
}
