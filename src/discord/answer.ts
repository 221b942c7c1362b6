import {
  type APIInteraction,
  type Client,
  InteractionResponseType,
  InteractionType,
} from "discord.js";
import { EVERYONE } from "../rules/secrets";
import { addressed } from "../table/post";
import { cannotPostCard, privateContent } from "../table/replies";
import { whenKnown } from "../table/request";
import type { Table } from "../table/table";
import type { ChannelDirectory } from "./channels";
import type { Courier } from "./courier";
import { callerOf, canPost, inputOf, leafOf } from "./interaction";

export interface Door {
  table: Table;
  client: Client;
  courier: Courier;
  directory: ChannelDirectory;
  /** The channels whose members have been told that the bot cannot post there. */
  warned: Set<string>;
  policyUrl?: string;
}

/** Takes one interaction to the table, and its reply back. */
export async function answer(
  interaction: APIInteraction,
  { table, client, courier, directory, warned, policyUrl }: Door,
): Promise<unknown> {
  const guild = client.guilds.cache.get(interaction.guild_id ?? "");
  const caller = callerOf(interaction, {
    guild,
    channels: directory.channelsFor(interaction),
    policyUrl,
  });

  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const { name, options } = leafOf(interaction.data);
    const focused = options.find((option) => "focused" in option && option.focused);
    const names =
      focused && "value" in focused
        ? await whenKnown(() => table.suggest(caller, name, focused.name, String(focused.value)))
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
  const deferred = table.isSlow(input);
  if (deferred) await courier.defer(interaction);

  const request = { ...caller, id: interaction.id, token: interaction.token, input };
  const reply = await table.handle(request);
  if (reply.kind === "form")
    return courier.acknowledge(interaction, InteractionResponseType.Modal, reply.modal);
  const [channelId] = caller.channelIds;
  if (
    caller.guildId &&
    reply.messages.length > 0 &&
    !warned.has(channelId) &&
    !canPost(interaction, guild)
  ) {
    warned.add(channelId);
    const warning = privateContent(cannotPostCard(channelId), EVERYONE);
    reply.messages.push({ ...addressed(request, "follow-up", caller.member.id), ...warning });
  }
  return courier.deliver(reply.messages, { deferred });
}
