import { EmbedBuilder } from "@discordjs/builders";
import type { APIAllowedMentions, APIEmbed } from "discord-api-types/v10";
import type { Roll } from "../../dice/roll";
import { canSee, unveil, type Viewer } from "../../rules/secrets";
import { clip, count } from "../../text/words";
import type { Attachment, Card, DiceLine, Line, Tone } from "../card";
import { nodesIn, small, toMarkdown, toPlain, trimmed } from "../markup";
import { type Control, type Row, toRows } from "./controls";
import { UNTRIMMED } from "./decorations";

const TITLE_LENGTH = 256;
const DESCRIPTION_LENGTH = 4096;
/** Clients drop the rest of an embed, without a word, after about 200 markdown nodes. */
const DESCRIPTION_NODES = 190;
const LONGEST_LINE = 2_400;
const NODES_IN_A_LINE = 110;
const MOST_CALLED = 20;

export const COLOURS: Record<Tone, number> = {
  good: 0x3ba55d,
  bad: 0xed4245,
  grim: 0x8e44ad,
  plain: 0x5865f2,
  waiting: 0xf0b232,
};

/** Discord's own message JSON. */
export interface Message {
  content?: string;
  embeds: APIEmbed[];
  components: Row[];
  allowed_mentions: APIAllowedMentions;
  attachments?: { id: string; filename: string; description?: string }[];
  flags?: number;
}

export interface Notice {
  members: string[];
  roles: string[];
}

export const NOBODY: Notice = { members: [], roles: [] };

interface Drawing {
  message: Message;
  files: Attachment[];
  /** The rolls that the viewer is shown. */
  rolls: Roll[];
}

export function diceLines(lines: Line[] = []): DiceLine[] {
  return lines.filter((line): line is DiceLine => Boolean(line) && typeof line === "object");
}

/** A card's lines and notes as one viewer may read them. */
export function bodyOf(card: Card, viewer: Viewer, form: "text" | "brief" = "text"): string[] {
  const lines = (card.lines ?? []).map((line) =>
    line && typeof line === "object" ? line[form] : line,
  );
  const seen = (texts: (string | false | null | undefined)[]) =>
    texts.map((text) => unveil(text || "", viewer)).filter(Boolean);
  return [...seen(lines), ...seen(card.notes ?? []).map(small)];
}

export function draw(
  card: Card,
  viewer: Viewer,
  controls: Control[],
  called: Notice,
  decorations = UNTRIMMED,
): Drawing {
  const title = unveil(card.title, viewer);
  const body = bodyOf(card, viewer);
  const files = [...(card.files ?? [])];
  const named = (text: string) =>
    trimmed(text, { ...UNTRIMMED, memberName: decorations.memberName });
  let description = toMarkdown(trimmed(body.join("\n"), decorations));
  // Pictures and links take room, and are given up before any words are.
  if (!fits(description)) description = toMarkdown(named(body.join("\n")));
  if (!fits(description)) {
    description = summary(bodyOf(card, viewer, "brief").map(named));
    files.push({
      name: "in-full.txt",
      data: Buffer.from(`${toPlain(named([title, ...body].join("\n")))}\n`),
    });
  }
  const message: Message = {
    ...calling(called),
    embeds: [
      new EmbedBuilder()
        .setTitle(clip(toMarkdown(title), TITLE_LENGTH))
        .setDescription(description || null)
        .setColor(COLOURS[card.tone])
        .toJSON(),
    ],
    components: toRows(controls, viewer),
  };
  const rolls = diceLines(card.lines).flatMap((line) => line.rolls);
  return attach({ message, files: [], rolls: rolls.filter((roll) => canSee(viewer, roll)) }, files);
}

/** The parts of a message that notify these. */
export function calling(called: Notice): Pick<Message, "content" | "allowed_mentions"> {
  const users = [...new Set(called.members)].slice(0, MOST_CALLED);
  const roles = [...new Set(called.roles)].slice(0, MOST_CALLED);
  return {
    content:
      [...users.map((id) => `<@${id}>`), ...roles.map((id) => `<@&${id}>`)].join(" ") || undefined,
    allowed_mentions: {
      parse: [],
      ...(users.length > 0 && { users }),
      ...(roles.length > 0 && { roles }),
    },
  };
}

export function attach<To extends Pick<Drawing, "message" | "files">>(
  drawn: To,
  more: Attachment[],
): To {
  const files = [...drawn.files, ...more];
  if (files.length === 0) return drawn;
  const attachments = files.map(({ name, altText }, index) => ({
    id: String(index),
    filename: name,
    description: altText,
  }));
  return { ...drawn, files, message: { ...drawn.message, attachments } };
}

export function fits(markdown: string): boolean {
  return markdown.length <= DESCRIPTION_LENGTH && nodesIn(markdown) <= DESCRIPTION_NODES;
}

/** The start of a line that would leave no room for the others. */
function shortened(line: string): string {
  let markdown = clip(toMarkdown(line), LONGEST_LINE);
  while (nodesIn(markdown) > NODES_IN_A_LINE)
    markdown = clip(markdown, Math.floor(markdown.length * 0.8));
  return markdown;
}

/** Keeps lines from both ends, since a card opens with what happened and closes with what comes next. */
function summary(body: string[]): string {
  const lines = body.map(shortened);
  const keeping = (kept: number) => {
    const [head, left] = [Math.ceil(kept / 2), lines.length - kept];
    return [
      ...lines.slice(0, head),
      ...(left > 0 ? [`… ${count(left, "more line")} …`] : []),
      ...lines.slice(head + left),
      "-# The attached file has all of it.",
    ].join("\n");
  };
  let kept = 0;
  while (kept < lines.length && fits(keeping(kept + 1))) kept++;
  return keeping(kept);
}
