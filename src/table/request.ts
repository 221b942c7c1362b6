import type { Surveyed } from "../cards/campaign/check";
import type { Attachment } from "../cards/card";
import type { Decorations } from "../cards/message/decorations";
import type { Modal } from "../cards/message/form";
import type { Message } from "../cards/message/message";
import type { GuildMember, Places } from "../game/campaign/places";
import type { Member } from "../game/game";
import type { Channels } from "../game/secrecy/sight";
import type { FormValues } from "../rules/question";
import type { OutboxRow } from "../store/delivery/outbox";

export { type Channels, NotYetKnown, type Verdict, whenKnown } from "../game/secrecy/sight";

/** Who is speaking, and where. */
export interface Caller {
  /** Null in a direct message. */
  guildId: string | null;
  /** The channel or thread, then its parent, then its category. */
  channelIds: Places;
  /** Looks up another channel of this guild. It gives null if the door cannot find that channel there. */
  placesOf(channelId: string): Places | null;
  member: GuildMember & { name: string };
  channels: Channels;
  /** Whether the bot can notify a role's members. Left out where every role can be. */
  canNotify?(roleId: string): boolean;
  /** Left out by a door that has nothing to go wrong. */
  install?: Install;
  /** The address of the host's privacy notice. */
  policyUrl?: string;
  decorations?: Decorations;
  standIn?: StandIn;
}

/** What makes a press a player's default. */
export interface StandIn {
  /** Whose rights it has. */
  member: Member;
  /** What its card says of it. */
  note: string;
  /** Those who are away because of it. */
  missedBy: string[];
  deadlineId?: number;
}

/** What a door can find out about itself, for `/campaign check`. */
export interface Install {
  /** Whether the bot can post in each channel. It may throw `NotYetKnown`. */
  survey(channelIds: string[]): Surveyed[];
  missingPictures(): number;
  /** Has the door follow its reply with a real message of each kind, and say how they fared. */
  tryMessages(): void;
}

/** A file that a member attached. The door fetches it only if it is within the limit. */
export interface Upload {
  name: string;
  size: number;
  read(): Promise<Buffer>;
}

export type Given = Record<string, string | number | boolean | Upload>;

export type Input =
  /** `name` includes any subcommand: "summon parasite". */
  | { kind: "command"; name: string; options: Given }
  /** `onPrivate` is whether the button was on a message that only this member sees. */
  | { kind: "press"; id: string; picked: string[]; onPrivate?: boolean }
  | { kind: "form"; id: string; filled: FormValues; onPrivate?: boolean };

export interface Request extends Caller {
  /** Never the same twice, unless it is the same request delivered again. */
  id: string;
  /** What lets a door answer it later. */
  token: string | null;
  input: Input;
  /** It has had its reply, so all else follows that up. */
  isAnswered?: boolean;
  /** Lets a long run be answered before it is over. The door sends these after the reply. */
  sendLater?(messages: Promise<Outgoing[]>): void;
  /** Its member is not there, so what is public is posted and what is private is held. */
  isUnattended?: boolean;
}

/** A test in the few figures that a script would check. */
export interface RollSummary {
  label: string;
  dice: number[];
  target: number | null;
  successes: number | null;
}

export interface Content {
  message: Message;
  files: Attachment[];
  /** The tests that this message is the first to show. */
  rolls: RollSummary[];
  refused: boolean;
}

/** A message on its way. `id` is its outbox row; one that reports no change has none. */
export type Outgoing = Omit<OutboxRow, "id" | "campaignId" | "content" | "authorId"> &
  Content & { id: number | null };

/** No messages at all means that the request has been answered before. */
export type Reply = { kind: "messages"; messages: Outgoing[] } | { kind: "form"; modal: Modal };
