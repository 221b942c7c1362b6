import { styleText } from "node:util";
import { ComponentType } from "discord-api-types/v10";
import type { Modal } from "../cards/message/form";
import type { Message } from "../cards/message/message";
import { fold, listOf } from "../text/words";
import { fieldsOf } from "./form";
import { nameFrom } from "./ids";

type Format = Parameters<typeof styleText>[0];

/** The markdown that cards use: an escape, code, bold, a mention, a real time or an underline. */
export const MARKDOWN =
  /\\(.)|`([^`]*)`|\*\*((?:\\.|[^\\])*?)\*\*|<(@&?|#)(\d+)>|<t:(\d+):R>|__((?:\\.|[^\\])*?)__/g;

/** Draws Discord's message JSON as text. Without colour, bold dice get *stars*, so that successes still show. */
export class Painter {
  constructor(private readonly colour: boolean) {}

  message(message: Message, remarks: string[]): string {
    const [embed] = message.embeds;
    const edge = this.colour ? `\x1b[38;2;${rgb(embed?.color ?? 0)}m▌\x1b[39m` : "|";
    const lines = [
      message.content && this.inline(message.content),
      this.style("bold", this.inline(embed?.title ?? "")),
      ...(embed?.description?.split("\n") ?? []).map((line) =>
        line.startsWith("-# ")
          ? `  ${this.style("dim", this.inline(line.slice(3)))}`
          : this.inline(line),
      ),
      ...message.components.map((row) => this.controls(row)),
      ...remarks.map((remark) => this.style("dim", `(${remark})`)),
    ];
    return `${lines
      .filter(Boolean)
      .map((line) => `${edge} ${line}`)
      .join("\n")}\n`;
  }

  form(modal: Modal): string {
    const fields = fieldsOf(modal).map(({ key, label, hint, choices, value, optional }) => {
      const remarks = [
        fold(label) !== key && label,
        hint,
        choices && listOf(choices, "or"),
        value ? `now ${value}` : optional && "optional",
      ];
      return `  ${this.style("cyan", `${key.replace(/\s+/g, "-")}:`)} ${this.style("dim", remarks.filter(Boolean).join("; "))}`;
    });
    return `${[this.style("bold", modal.title), ...fields, this.style("dim", "Fill it in with :form key:value …")].join("\n")}\n`;
  }

  private controls({ components }: Message["components"][number]): string {
    const labels = components.flatMap((part) => {
      if (part.type === ComponentType.StringSelect)
        return part.options.map(({ label }) => `<${label}>`);
      return "label" in part ? [`[${part.label}]`] : [];
    });
    return this.style("cyan", labels.join(" "));
  }

  private inline(markdown: string): string {
    return markdown.replace(MARKDOWN, (_, escaped, code, bold, sigil, id, time, underlined) => {
      if (underlined !== undefined) return this.style("underline", this.inline(underlined));
      if (bold !== undefined) {
        const text = this.inline(bold);
        if (/^\d+$/.test(text))
          return this.colour ? this.style(["bold", "green"], text) : `*${text}*`;
        return this.style("bold", text);
      }
      if (code !== undefined) return this.style("yellow", code);
      if (id) return this.style("blue", sigil[0] + nameFrom(id));
      return time ? new Date(Number(time) * 1000).toLocaleString() : escaped;
    });
  }

  private style(format: Format, text: string): string {
    return this.colour ? styleText(format, text, { validateStream: false }) : text;
  }
}

function rgb(colour: number): string {
  return [colour >> 16, (colour >> 8) & 255, colour & 255].join(";");
}
