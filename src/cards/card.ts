import type { Roll } from "../dice/roll";
import type { Offer } from "../rules/records/offer";
import type { Character } from "../rules/sheet/character";
import type { Control, Menu, Style } from "./message/controls";

/** A line that shows dice. */
export interface DiceLine {
  text: string;
  /** Stands in for `text` on a card that would overflow. Empty leaves the line out. */
  brief: string;
  rolls: Roll[];
}

/** What is false or null is left out, so that a line can be conditional. */
export type Line = string | DiceLine | false | null | undefined;

export type Tone = "good" | "bad" | "grim" | "plain" | "waiting";

export interface Attachment {
  name: string;
  data: Buffer;
  /** What a picture shows, for those who cannot see it. */
  altText?: string;
}

/** A button that runs a command as whoever presses it, such as for a next page. */
export interface Shortcut {
  label: string;
  command: string;
  options: Record<string, string | number | boolean | undefined>;
  style?: Style;
  /** Options to ask for by form first, beside the required ones that it lacks. */
  asks?: string[];
  /** Makes it a menu, which answers the first of `asks`. Several picks are joined by commas. */
  menu?: Menu;
  /** Set this on a command that changes the game, so that a double click runs it only once. */
  once?: boolean;
}

/**
 * What an action has to show. All of its text is plain (see `markup`) and may hold `gmOnly` parts.
 * The table adds any roll that the lines leave out, and the news that the action brought.
 */
export interface Card {
  /** What happened, in the story's words. */
  title: string;
  tone: Tone;
  lines?: Line[];
  /** Costs and requirements, in small type at the foot. */
  notes?: (string | false | null | undefined)[];
  /** Offers whose buttons belong here. Any other that the action opened gets a message of its own. */
  offers?: (Offer | null | undefined)[];
  shortcuts?: Shortcut[];
  /** Buttons that the table itself answers. */
  controls?: Control[];
  /** Members to notify, beside those whom its offers wait on. */
  calls?: (string | null)[];
  private?: boolean;
  /** If the action is secret, this character's player still gets its title, their dice and their buttons. */
  ownSideOf?: Character;
  /** Takes the place of the message whose button was pressed, if that has the same readers. */
  replaces?: boolean;
  /** It is left out if it brings no news, and the table goes straight on from it. */
  fleeting?: boolean;
  files?: Attachment[];
  /** A PNG for the embed, drawn once the transaction is over. */
  picture?: { name: string; altText: string; draw(): Promise<Buffer> };
  /** A file that takes a while, made once the transaction is over. For a command that changes nothing. */
  download?(): Promise<Attachment>;
  /** Further messages, such as the public news of a private command. */
  asides?: Aside[];
}

export interface Aside {
  to: "everyone" | "gm" | { memberId: string };
  /** By default, the action's own channel. */
  channelId?: string;
  card: Card;
}

/** The card with more lines, notes and calls after its own. */
export function extended(card: Card, more: Pick<Card, "lines" | "notes" | "calls">): Card {
  return {
    ...card,
    lines: [...(card.lines ?? []), ...(more.lines ?? [])],
    notes: [...(card.notes ?? []), ...(more.notes ?? [])],
    calls: [...(card.calls ?? []), ...(more.calls ?? [])],
  };
}
