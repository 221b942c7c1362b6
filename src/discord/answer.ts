import {
  type APIInteraction,
  type Client,
  type GuildMember,
  InteractionResponseType,
  InteractionType,
} from "discord.js";
import { cannotPostCard, type Obstacle } from "../cards/campaign/check";
import type { Decorations } from "../cards/message/decorations";
import { EVERYONE } from "../rules/secrets";
import { addressed } from "../table/deliver/post";
import { privateContent } from "../table/deliver/replies";
import { isSpent } from "../table/deliver/spent";
import { type Outgoing, type Request, whenKnown } from "../table/request";
import type { Table } from "../table/table";
import type { ChannelDirectory } from "./channels";
import type { Courier } from "./courier";
import type { DiceEmojis } from "./emojis";
import type { Greying } from "./greying";
import { callerOf, inputOf, leafOf } from "./interaction";
import type { MemberNames } from "./names";
import { ATTACH_FILES } from "./permissions";
import { tryMessages } from "./trials";

export interface Door {
  table: Table;
  client: Client;
  emojis: DiceEmojis;
  courier: Courier;
  directory: ChannelDirectory;
  greying: Greying;
  names: MemberNames;
  decorations: Omit<Decorations, "memberName">;
  /** The channels whose players, or whose GMs, have been told that the bot cannot post there. */
  warned: Set<string>;
  policyUrl?: string;
}

/** Takes one interaction to the table, and its reply back. */
export async function answer(
  interaction: APIInteraction,
  member: GuildMember | null,
  door: Door,
): Promise<unknown> {
  const { table, client, courier, directory, emojis, greying, names, decorations, policyUrl } =
    door;
  let isTrialWanted = false;
  const caller = callerOf(interaction, {
    guild: client.guilds.cache.get(interaction.guild_id ?? ""),
    channels: directory.channelsFor(interaction, member),
    install: {
      survey: directory.surveyorFor(interaction),
      missingPictures: () => emojis.missing().length,
      tryMessages() {
        isTrialWanted = true;
      },
    },
    policyUrl,
    decorations: { memberName: names.meet(interaction), ...decorations },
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
  let restOfRun: Promise<Outgoing[]> | undefined;
  const sendLater = (messages: Promise<Outgoing[]>) => {
    restOfRun = messages;
  };
  const request = { id: interaction.id, token: interaction.token, input, sendLater, ...caller };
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
  const isReplied = await courier.deliver(reply.messages, { deferred });
  if (restOfRun) await courier.deliver(await restOfRun);
  // What was held for any GM is now this one's.
  const later = (isReplied ? table.after(request, reply.messages) : []).map((held) =>
    held.audience === null ? held : { ...held, audience: caller.member.id },
  );
  const obstacle = caller.guildId ? directory.obstacleHere(interaction) : null;
  const isBarred = obstacle !== null && barsNews(obstacle);
  if (isBarred && reply.messages.length > 0 && !isTrialWanted)
    later.push(...warningOf(obstacle, request, door));
  const isDelivered = isReplied && (await courier.deliver(later));
  if (isJob && isDelivered) await table.jobs.end(request);
  if (isTrialWanted && isDelivered)
    await tryMessages(
      client.rest,
      interaction,
      caller.channelIds[0],
      obstacle ?? { kind: "unknown" },
    );
  const [first] = reply.messages;
  if (input.kind === "command" || !first || first.route === "update") return undefined;
  if (!input.onPrivate && isBarred) return undefined;
  return greying.after(interaction, first.refused ? "" : input.id, (id) =>
    isSpent(table, caller, id),
  );
}

/** Hardly any news has a file, so that permission alone is left to `/campaign check`. */
function barsNews(obstacle: Obstacle): boolean {
  return obstacle.kind !== "permissions" || obstacle.lacks.some((name) => name !== ATTACH_FILES);
}

/** Each channel's first player is told, and its first GM, who can mend it. */
function warningOf(obstacle: Obstacle, request: Request, { table, warned }: Door): Outgoing[] {
  const [channelId] = request.channelIds;
  const key = `${channelId} ${table.look(request).game.member.isGm} ${obstacle.kind}`;
  if (warned.has(key)) return [];
  warned.add(key);
  const warning = privateContent(cannotPostCard(channelId, obstacle), EVERYONE);
  return [{ ...addressed(request, "follow-up", request.member.id), ...warning }];
}
