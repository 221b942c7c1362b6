import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import { drawFace } from "../../src/cards/dice/draw-face";
import { FACES, faceName } from "../../src/cards/dice/faces";
import type { Row } from "../../src/cards/message/controls";
import type { Outgoing } from "../../src/table/request";
import { MARKDOWN } from "../../src/terminal/draw";
import { nameFrom } from "../../src/terminal/ids";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function avatar(colour: string, letter: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${colour}"/><text x="20" y="28" font-size="22" font-family="sans-serif" fill="white" text-anchor="middle">${escaped(letter)}</text></svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
}

const EMOJI_OR_COMMAND = /(?<!\\)<(?::(\w+)|(\/[a-z -]+)):\d+>/;

/** The components parse no markdown themselves. An emoji is drawn by the class that has its name. */
function inline(markdown: string): string {
  const html = (piece: string | undefined, at: number) => {
    if (!piece) return "";
    if (at % 3 === 1) return `<span class="emoji ${piece}"></span>`;
    return at % 3 === 2
      ? `<discord-mention type="slash">${piece.slice(1)}</discord-mention>`
      : styled(piece);
  };
  return markdown.split(EMOJI_OR_COMMAND).map(html).join("");
}

export async function emojiStyles(): Promise<string> {
  const rules = FACES.map(async (face) => {
    const png = (await drawFace(face)).toString("base64");
    return `.${faceName(face)}{background-image:url(data:image/png;base64,${png})}`;
  });
  const size =
    "display:inline-block;width:20px;height:20px;vertical-align:bottom;background-size:contain";
  return `<style>.emoji{${size}}${(await Promise.all(rules)).join("")}</style>`;
}

function styled(markdown: string): string {
  let [html, from] = ["", 0];
  for (const {
    0: whole,
    1: literal,
    2: code,
    3: bold,
    4: sigil,
    5: id,
    7: underlined,
    index,
  } of markdown.matchAll(MARKDOWN)) {
    html += escaped(markdown.slice(from, index));
    if (bold !== undefined) html += `<b>${inline(bold)}</b>`;
    else if (underlined !== undefined) html += `<u>${inline(underlined)}</u>`;
    else if (code !== undefined) html += `<discord-code embed>${escaped(code)}</discord-code>`;
    else if (id)
      html += `<discord-mention type="${sigil === "#" ? "channel" : "user"}">${escaped(nameFrom(id))}</discord-mention>`;
    else html += escaped(literal ?? "a moment ago");
    from = index + whole.length;
  }
  return html + escaped(markdown.slice(from));
}

function lineHtml(line: string): string {
  if (line.startsWith("-# "))
    return `<div style="font-size:0.8em;opacity:0.7">${inline(line.slice(3))}</div>`;
  if (line.startsWith("> ")) return `<discord-quote>${inline(line.slice(2))}</discord-quote>`;
  return `<div>${inline(line)}</div>`;
}

function rowHtml({ components }: Row): string {
  const parts = components.map((part) => {
    if (part.type === ComponentType.StringSelect)
      return `<discord-string-select-menu placeholder="${escaped(part.placeholder ?? "")}"></discord-string-select-menu>`;
    if (part.type !== ComponentType.Button || !("label" in part)) return "";
    const type =
      part.style === ButtonStyle.Primary
        ? "primary"
        : part.style === ButtonStyle.Danger
          ? "destructive"
          : "secondary";
    return `<discord-button type="${type}">${escaped(part.label ?? "")}</discord-button>`;
  });
  return `<discord-action-row style="flex-wrap:wrap">${parts.join("")}</discord-action-row>`;
}

export function messageHtml(
  { message, files, audience }: Outgoing,
  speaker: string,
  typed: string,
): string {
  const [embed] = message.embeds;
  const command = /^\s*(\/[a-z-]+(?: [a-z-]+(?![a-z-]*:))*)/.exec(typed)?.[1];
  const picture = files.find(({ name }) => embed?.image?.url.endsWith(name));
  return `<discord-message author="Spiritbinder" bot timestamp="Today at 20:14" avatar="${avatar("#8e44ad", "S")}" ${audience === null ? "" : "ephemeral"}>
    ${command ? `<discord-command slot="reply" author="${escaped(speaker)}" avatar="${avatar("#3ba55d", speaker.charAt(0))}" command="${command}"></discord-command>` : ""}
    ${inline(message.content ?? "")}
    <discord-embed slot="embeds" color="#${(embed?.color ?? 0).toString(16).padStart(6, "0")}">
      <discord-embed-description slot="description" style="white-space:normal">
        <div style="font-size:16px;font-weight:600;margin-bottom:8px">${inline(embed?.title ?? "")}</div>
        ${embed?.description?.split("\n").map(lineHtml).join("") ?? ""}
        ${picture ? `<img style="max-width:100%;margin-top:12px" src="data:image/png;base64,${picture.data.toString("base64")}">` : ""}
      </discord-embed-description>
    </discord-embed>
    <discord-attachments slot="components">${message.components.map(rowHtml).join("")}</discord-attachments>
  </discord-message>`;
}
