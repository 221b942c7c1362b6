import { ComponentType } from "discord-api-types/v10";
import type { Message } from "../cards/message/message";
import { fold } from "../text/words";

/** A button or a menu entry, as something to click. */
export interface Clickable {
  label: string;
  id: string;
  picked: string[];
}

export function clickables({ components }: Message): Clickable[] {
  return components
    .flatMap((row) => row.components)
    .flatMap((part): Clickable[] => {
      if (part.type === ComponentType.StringSelect) {
        return part.options.map(({ label, value }) => ({
          label,
          id: part.custom_id,
          picked: [value],
        }));
      }
      const isButton = part.type === ComponentType.Button && "custom_id" in part;
      return isButton ? [{ label: part.label ?? "", id: part.custom_id, picked: [] }] : [];
    });
}

/** What `:click` means on one message. Entries of one menu can be picked together: "Fear + Guard". */
export function clicked(message: Message, typed: string): Clickable | undefined {
  const all = clickables(message);
  const one = (wanted: string) =>
    all.find(({ label }) => fold(label) === fold(wanted)) ??
    all.find(({ label }) => fold(label).startsWith(fold(wanted)));
  const whole = one(typed);
  const [first, ...others] = typed.split(" + ").map(one);
  if (whole || !first || others.some((other) => other?.id !== first.id)) return whole;
  return { ...first, picked: [first, ...others].flatMap((entry) => entry?.picked ?? []) };
}
