import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  type Guild,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
} from "discord.js";
import type { Decorations } from "../cards/message/decorations";
import { refuse } from "../rules/refusal";
import type { Caller, Channels, Given, Input, Upload } from "../table/request";
import { displayName } from "./names";

const DOWNLOAD_MS = 60_000;

/** What the door knows beyond an interaction, which carries only its own channel. */
interface Surroundings {
  guild: Guild | undefined;
  install: Caller["install"];
  channels: Channels;
  policyUrl: string | undefined;
  decorations: Decorations;
}

function grants(permissions: string | undefined, needed: bigint): boolean {
  return new PermissionsBitField(BigInt(permissions ?? 0)).has(needed);
}

/** Looks up a channel or thread, then its parent, then its category. */
export function placesIn(guild: Guild | undefined): Caller["placesOf"] {
  return (id) => {
    const channel = guild?.channels.cache.get(id);
    return channel ? [id, ...upFrom(guild, channel.parentId)] : null;
  };
}

function upFrom(guild: Guild | undefined, id: string | null | undefined): string[] {
  return id ? [id, ...upFrom(guild, guild?.channels.cache.get(id)?.parentId)] : [];
}

export function callerOf(
  interaction: APIInteraction,
  { guild, install, channels, policyUrl, decorations }: Surroundings,
): Caller {
  const { member, channel, guild_id: guildId, data } = interaction;
  const roles =
    data && "resolved" in data && data.resolved && "roles" in data.resolved
      ? data.resolved.roles
      : undefined;
  const user = member?.user ?? interaction.user;
  const parent = (channel && "parent_id" in channel && channel.parent_id) || null;
  return {
    guildId: guildId ?? null,
    channelIds: [channel?.id ?? interaction.channel_id ?? "0", ...upFrom(guild, parent)],
    placesOf: placesIn(guild),
    channels,
    install,
    policyUrl,
    decorations,
    canNotify: (id) =>
      (roles?.[id] ?? guild?.roles.cache.get(id))?.mentionable === true ||
      grants(interaction.app_permissions, PermissionFlagsBits.MentionEveryone),
    member: {
      id: user?.id ?? "0",
      name: displayName(user, member?.nick),
      // The @everyone role has the guild's id, and Discord leaves it off the list.
      roleIds: member && guildId ? [...member.roles, guildId] : [],
      managesServer: grants(member?.permissions, PermissionFlagsBits.ManageGuild),
    },
  };
}

/** Null for an interaction that is no request. */
export function inputOf(interaction: APIInteraction): Input | null {
  const { type, data } = interaction;
  if (
    type === InteractionType.ApplicationCommand &&
    data.type === ApplicationCommandType.ChatInput
  ) {
    const { name, options } = leafOf(data);
    const given: Given = {};
    for (const option of options) {
      if (!("value" in option)) continue;
      const file =
        option.type === ApplicationCommandOptionType.Attachment &&
        data.resolved?.attachments?.[option.value];
      given[option.name] = file ? uploadOf(file) : option.value;
    }
    return { kind: "command", name, options: given };
  }
  const onPrivate = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  if (type === InteractionType.MessageComponent) {
    return {
      kind: "press",
      id: data.custom_id,
      picked: "values" in data ? data.values : [],
      onPrivate,
    };
  }
  return type === InteractionType.ModalSubmit
    ? { kind: "form", id: data.custom_id, filled: filledIn(data), onPrivate }
    : null;
}

/** The subcommand that was chosen, by its full name, and its options. */
export function leafOf(
  data: Pick<APIChatInputApplicationCommandInteractionData, "name"> & {
    options?: APIApplicationCommandInteractionDataOption[];
  },
): { name: string; options: APIApplicationCommandInteractionDataOption[] } {
  const { name, options = [] } = data;
  const [first] = options;
  return first && !("value" in first)
    ? leafOf({ name: `${name} ${first.name}`, options: first.options })
    : { name, options };
}

function filledIn({ components }: APIModalSubmission): Record<string, string> {
  const answers = components.flatMap((part) =>
    part.type === ComponentType.Label ? [part.component] : [],
  );
  return Object.fromEntries(
    answers.map((box) => [
      box.custom_id,
      ["values" in box ? box.values : (box.value ?? "")].flat().join(", "),
    ]),
  );
}

function uploadOf({ filename, size, url }: APIAttachment): Upload {
  const failed = () => refuse("Discord would not give me that file. Attach it again.");
  return {
    name: filename,
    size,
    async read() {
      const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) }).catch(failed);
      return response.ok ? Buffer.from(await response.arrayBuffer().catch(failed)) : failed();
    },
  };
}
