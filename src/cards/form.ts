import { type APILabelComponent, ComponentType, TextInputStyle } from "discord-api-types/v10";
import { LIMITS } from "../rules/limits";
import type { Field, Form } from "../rules/question";
import type { Viewer } from "../rules/secrets";
import { capitalize } from "../rules/words";
import { labelFor, MENU_ENTRIES } from "./controls";

/** More would push the rest of a form off a phone's screen. */
const MOST_RADIO_BUTTONS = 5;

export interface Modal {
  custom_id: string;
  title: string;
  components: APILabelComponent[];
}

type Labeller = ReturnType<typeof labelFor>;

export function toModal(id: string, form: Form, viewer: Viewer): Modal {
  const label = labelFor(viewer);
  return {
    custom_id: id,
    title: label(form.title, 45),
    components: form.fields.map((field) => ({
      type: ComponentType.Label,
      label: label(field.label, 45),
      description: hintOf(field, label),
      component: isPicked(field) ? picker(field, label) : textBox(field, label),
    })),
  };
}

function isPicked({ choices = [] }: Field): boolean {
  return (
    choices.length > 0 &&
    choices.length <= MENU_ENTRIES &&
    choices.every(({ length }) => length <= 100)
  );
}

/** Choices that are too many to pick from are typed, with the first of them for a hint. */
function hintOf(field: Field, label: Labeller): string | undefined {
  const hint = field.hint ?? (isPicked(field) ? undefined : field.choices?.join(", "));
  return hint ? label(hint, 100) : undefined;
}

function textBox(
  { key, long, optional, value }: Field,
  label: Labeller,
): APILabelComponent["component"] {
  return {
    type: ComponentType.TextInput,
    custom_id: key,
    style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required: !optional,
    max_length: LIMITS.text,
    value: value ? label(value, LIMITS.text) : undefined,
  };
}

function picker(
  { key, choices = [], several, optional, value }: Field,
  label: Labeller,
): APILabelComponent["component"] {
  const chosen = several ? (value?.split(", ") ?? []) : [value];
  const options = choices.map((choice) => ({
    value: label(choice, 100),
    label: label(capitalize(choice), 100),
    default: chosen.includes(choice),
  }));
  const common = { custom_id: key, required: !optional, options };
  if (!several && options.length > 1 && options.length <= MOST_RADIO_BUTTONS)
    return { type: ComponentType.RadioGroup, ...common };
  return {
    type: ComponentType.StringSelect,
    ...common,
    min_values: optional ? 0 : 1,
    max_values: several ? options.length : 1,
  };
}
