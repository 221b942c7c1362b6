import { setImmediate } from "node:timers/promises";
import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
} from "discord-api-types/v10";
import type { Trimmings } from "../cards/trimmings";
import { EVERYONE } from "../rules/secrets";
import { addressed } from "../table/post";
import { cannotPostCard, privateContent } from "../table/replies";
import { whenKnown } from "../table/request";
import { isSpent } from "../table/spent";
import type { Table } from "../table/table";
import type { ChannelDirectory } from "./channels";
import type { Courier } from "./courier";
import type { Greying } from "./greying";
import type { Guilds } from "./guilds";
import { callerOf, canPost, inputOf, leafOf } from "./interaction";
import type { MemberNames } from "./names";

export interface Door {
  table: Table;
  guilds: Guilds;
  courier: Courier;
  directory: ChannelDirectory;
  greying: Greying;
  names: MemberNames;
  trimmings: Omit<Trimmings, "memberName">;
  /** The channels whose members have been told that the bot cannot post there. */
  warned: Set<string>;
  policyUrl?: string;
}

/** Takes one interaction to the table, and its reply back. */
export async function answer(
  interaction: APIInteraction,
  { table, guilds, courier, directory, greying, names, trimmings, warned, policyUrl }: Door,
): Promise<unknown> {
  const guild = guilds.get(interaction.guild_id);
  const caller = callerOf(interaction, {
    guild,
    channels: directory.channelsFor(interaction),
    policyUrl,
    trimmings: { memberName: names.meet(interaction), ...trimmings },
  });

  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const { name, options } = leafOf(interaction.data);
    const focused = options.find((option) => "focused" in option && option.focused);
    const found =
      focused && "value" in focused
        ? await whenKnown(() => table.suggest(caller, name, focused.name, String(focused.value)))
        : [];
    const choices = found.map((value) => ({ name: value, value }));
    return courier.respond(
      interaction,
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      { choices },
    );
  }

  const input = inputOf(interaction);
  if (!input) return undefined;
  const request = { id: interaction.id, token: interaction.token, input, ...caller };
  const deferred = table.isSlow(input);
  const isJob = deferred && (await table.promise(request));
  try {
    if (deferred) await courier.defer(interaction);
  } catch (error) {
    // Its member has been told that it failed, so the next start must not take it up.
    if (isJob) await table.jobs.end(request);
    throw error;
  }

  const reply = await table.replyTo(request);
  if (reply.kind === "form")
    return courier.acknowledge(interaction, InteractionResponseType.Modal, reply.modal);
  const replying = courier.deliver(reply.messages, { deferred });
  // The reply is written to its socket in this pause, and the rest is done while Discord takes it in.
  await setImmediate();
  const later = table.after(request, reply.messages);
  const [channelId] = caller.channelIds;
  if (
    caller.guildId &&
    reply.messages.length > 0 &&
    !warned.has(channelId) &&
    !canPost(interaction, guild)
  ) {
    warned.add(channelId);
    const warning = privateContent(cannotPostCard(channelId), EVERYONE);
    later.push({ ...addressed(request, "follow-up", caller.member.id), ...warning });
  }
  const isDelivered = (await replying) && (await courier.deliver(later));
  if (isJob && isDelivered) await table.jobs.end(request);
  const [first] = reply.messages;
  if (input.kind === "command" || !first || first.route === "update") return undefined;
  if (!input.onPrivate && !canPost(interaction, guild)) return undefined;
  return greying.after(interaction, first.refused ? "" : input.id, (id) =>
    isSpent(table, caller, id),
  );
}
