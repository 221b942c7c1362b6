import { gmOnly, unmarked, VEILED } from "../rules/secrets";
import type { Decorations } from "./message/decorations";

/**
 * Every string in a card is plain text, and is escaped when it becomes a message. Formatting comes
 * only from the functions here, which mark it with characters that input cannot hold. So nobody has
 * to remember to escape a name.
 */
const MARKUP = /\uFDD3([^\uFDD4]*)\uFDD4([^\uFDD5]*)\uFDD5/g;

const MEMBER_OR_COMMAND = /\uFDD3(<@\d+>|`\/[^\uFDD4]*)\uFDD4([^\uFDD5]*)\uFDD5/g;

/** Dice that a door may have pictures of: their faces, and the text that serves otherwise. */
const TRIMMABLE = /\uFDD6([^\uFDD7]*)\uFDD7([^\uFDD8]*)\uFDD8/g;
const COMMAND = /\/[a-z][a-z-]*(?: [a-z][a-z-]*(?![\w:-])){0,2}/;
/** A command that `clickable` has marked. */
const CLICKABLE = new RegExp(`\uFDD9(${COMMAND.source})`, "g");
/** More would take three lines of a phone, where the text takes two. */
const MOST_PICTURED = 24;

function markup(markdown: string, plain = ""): string {
  return `\uFDD3${markdown}\uFDD4${plain}\uFDD5`;
}

export function bold(text: string | number): string {
  return `${markup("**")}${text}${markup("**")}`;
}

/** Heads a part of a card, such as a turn. */
export function underlined(text: string): string {
  return `${markup("__")}${text}${markup("__")}`;
}

/** For our own words, such as a command to type. Never for a name that may be hidden. */
export function code(text: string): string {
  const safe = unmarked(text).replaceAll("`", "'");
  return markup(`\`${safe}\``, safe);
}

/** A whole line in small, grey type. */
export function small(line: string): string {
  return markup("-# ") + line;
}

/** Someone's own words, set off line by line. */
export function quote(text: string): string {
  return text.replace(/^/gm, markup("> ", "> "));
}

/** Dice, by the names of their faces. See `faces`. */
export function pictured(faces: string[], text: string): string {
  return `\uFDD6${faces.join(" ")}\uFDD7${text}\uFDD8`;
}

/** Shows a member's name. Only a card's `calls` notify anyone. */
export function member(id: string): string {
  return markup(`<@${id}>`, `@${id}`);
}

export function role(id: string): string {
  return markup(`<@&${id}>`, `@${id}`);
}

export function channel(id: string): string {
  return markup(`<#${id}>`, `#${id}`);
}

/** For the host's own addresses, never for what a member typed. */
export function webLink(label: string, url: string): string {
  return markup(`[${label}](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)`, `${label} (${url})`);
}

/** Real time, never game time: Discord shows it as "3 days ago". */
export function ago(seconds: number): string {
  return markup(`<t:${seconds}:R>`, new Date(seconds * 1000).toISOString());
}

/** The longest command that the text starts with, as a link, and the rest of the text. */
function linked(
  text: string,
  { commandIds }: Decorations,
): [link: string, rest: string] | undefined {
  const words = COMMAND.exec(text)?.[0].slice(1).split(" ") ?? [];
  const name = words
    .map((_, n) => words.slice(0, n + 1).join(" "))
    .find((one) => commandIds.has(one));
  if (!name) return undefined;
  return [markup(`</${name}:${commandIds.get(name)}>`, `/${name}`), text.slice(name.length + 1)];
}

/** Puts in the pictures, links and names that the door has. */
export function trimmed(text: string, decorations: Decorations): string {
  return text
    .replace(CLICKABLE, (_, command: string) => linked(command, decorations)?.join("") ?? command)
    .replace(TRIMMABLE, (_, key: string, otherwise: string) => {
      const emojis = key.split(" ").map((face) => decorations.emojis.get(face));
      const canShow = emojis.length <= MOST_PICTURED && emojis.every(Boolean);
      return canShow ? markup(emojis.join("")) : otherwise;
    })
    .replace(MEMBER_OR_COMMAND, (whole, markdown: string, plain: string) => {
      // In an embed, a mention is a bare number to anyone whose client has not met that member.
      if (markdown[0] === "<") return decorations.memberName(plain.slice(1)) ?? whole;
      const [link, rest] = linked(plain, decorations) ?? [];
      return link ? [link, rest && code(rest.trim())].filter(Boolean).join(" ") : whole;
    });
}

/** Text as it is stored, with nothing left for a door to put in. */
export function untrimmed(text: string): string {
  return text.replace(TRIMMABLE, "$2").replaceAll("\uFDD9", "");
}

const SPECIAL = /[\\*_~|`[\]<]|@(?=everyone|here)/;
/** What is markdown only at the start of a line, or just after our own: a heading, a quote or a list. */
const OPENING = /(?<=(?:^|\uFDD5) *)[#>+-]|(?<=(?:^|\uFDD5) *\d+)\.(?= )/;
/** What makes a link of an address, as in https://, discord.gg/ or www., and an emoji of a :name:. */
const LINKING = /:(?=\/\/|[\w+-]+:)|(?<=\w)\.(?=[a-z]+\/)|(?<=\bwww)\./;
const MARKUP_OR_SPECIAL = new RegExp(
  [MARKUP, SPECIAL, OPENING, LINKING].map(({ source }) => source).join("|"),
  "gim",
);

export function toMarkdown(text: string): string {
  return untrimmed(text).replace(MARKUP_OR_SPECIAL, (found, ours?: string) => ours ?? `\\${found}`);
}

const ESCAPE_OR_NODE =
  /\\.|`[^`]*`|<[^>]*>|\*\*|__|^(?:-#|>) |\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20E3/gmu;

/** How many nodes a client makes of our markdown: each run of style, mention, time, link and emoji is one. */
export function nodesIn(markdown: string): number {
  const found = (markdown.match(ESCAPE_OR_NODE) ?? []).filter((mark) => mark[0] !== "\\");
  const paired = found.filter((mark) => mark === "**" || mark === "__").length;
  return found.length - Math.floor(paired / 2);
}

/** For labels and files, where Discord reads no markdown. */
export function toPlain(text: string): string {
  return untrimmed(text).replace(MARKUP, "$2");
}

const OWN_MARKUP =
  /(\uFDD3(?:\*\*|__|-# |> |`[^`\n\uFDD0-\uFDEF]+`|<(?:@&?|#)\d+>|<t:\d+:R>)\uFDD4[^\uFDD0-\uFDEF]*\uFDD5|\uFDD9(?=\/))|[\uFDD0-\uFDEF\p{Cs}]/gu;

/** Stored text that has been outside, less any mark that `gmOnly` or this file would not have made. */
export function withOwnMarksOnly(text: string): string {
  const sound = (part = "") => part.replace(OWN_MARKUP, "$1");
  const parts = text.replace(TRIMMABLE, "$2").split(VEILED);
  return parts
    .map((part, at) => [sound(part), gmOnly(sound(part), sound(parts[at + 1])), ""][at % 3])
    .join("");
}

/** Joins the facts that apply with dots. */
export function facts(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(" · ");
}

/** A heading and its items on one line, or nothing if there are no items. */
export function section(heading: string, items: string[]): string | false {
  return items.length > 0 && `${bold(heading)} ${facts(...items)}`;
}

/** Such as ▰▰▰▱▱, scaled down if it would not fit a phone. */
export function bar(value: number, full: number): string {
  const width = Math.min(full, 12);
  const filled = full > 0 ? Math.min(width, Math.ceil((Math.max(0, value) * width) / full)) : 0;
  return "▰".repeat(filled) + "▱".repeat(width - filled);
}
