import {
  ChannelType,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits,
  type PermissionsBitField,
} from "discord.js";

/** What it takes to read a channel and to post in it. discord.js works out who has what. */

const { Connect, ReadMessageHistory, ViewChannel } = PermissionFlagsBits;

const VOICED = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
/** Threads, and the channels that hold nothing else. */
const THREADED = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

/** To read what has been played there. */
export function toRead({ type }: { type: ChannelType }): bigint {
  return ViewChannel | ReadMessageHistory | (VOICED.includes(type) ? Connect : 0n);
}

export function isOpen(channel: NonThreadGuildBasedChannel): boolean {
  const needed = toRead(channel);
  return (
    channel.permissionsFor(channel.guild.roles.everyone).has(needed) &&
    !channel.permissionOverwrites.cache.some(({ deny }) => deny.any(needed, false))
  );
}

export const ATTACH_FILES = "Attach Files";

/** The permissions that the bot lacks to post in a channel of that type, as Discord's settings name them. */
export function lackedToPost(held: Readonly<PermissionsBitField>, type: ChannelType): string[] {
  const isThreaded = THREADED.includes(type);
  const needed = {
    "View Channel": ViewChannel,
    Connect: VOICED.includes(type) && Connect,
    "Send Messages": !isThreaded && PermissionFlagsBits.SendMessages,
    "Send Messages in Threads": isThreaded && PermissionFlagsBits.SendMessagesInThreads,
    "Embed Links": PermissionFlagsBits.EmbedLinks,
    [ATTACH_FILES]: PermissionFlagsBits.AttachFiles,
  };
  return Object.entries(needed).flatMap(([name, bit]) => (bit && !held.has(bit) ? name : []));
}
