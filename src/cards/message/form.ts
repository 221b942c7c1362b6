import {
  LabelBuilder,
  ModalBuilder,
  RadioGroupBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} from "@discordjs/builders";
import { type APILabelComponent, TextInputStyle } from "discord-api-types/v10";
import { LIMITS } from "../../rules/limits";
import type { Field, Form } from "../../rules/question";
import type { Viewer } from "../../rules/secrets";
import { capitalize } from "../../text/words";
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
  return new ModalBuilder()
    .setCustomId(id)
    .setTitle(label(form.title, 45))
    .addLabelComponents(form.fields.map((field) => labelled(field, label)))
    .toJSON() as Modal;
}

function labelled(field: Field, label: Labeller): LabelBuilder {
  const builder = new LabelBuilder().setLabel(label(field.label, 45));
  const hint = hintOf(field, label);
  if (hint) builder.setDescription(hint);
  if (!isPicked(field)) return builder.setTextInputComponent(textBox(field, label));
  const box = picker(field, label);
  return box instanceof RadioGroupBuilder
    ? builder.setRadioGroupComponent(box)
    : builder.setStringSelectMenuComponent(box);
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
  { key, long, longest = LIMITS.text, optional, value }: Field,
  label: Labeller,
): TextInputBuilder {
  const box = new TextInputBuilder()
    .setCustomId(key)
    .setStyle(long ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setRequired(!optional)
    .setMaxLength(longest);
  return value ? box.setValue(label(value, LIMITS.text)) : box;
}

function picker(
  { key, choices = [], several, optional, value }: Field,
  label: Labeller,
): RadioGroupBuilder | StringSelectMenuBuilder {
  const chosen = several ? (value?.split(", ") ?? []) : [value];
  const options = choices.map((choice) => ({
    value: label(choice, 100),
    label: label(capitalize(choice), 100),
    default: chosen.includes(choice),
  }));
  if (!several && options.length > 1 && options.length <= MOST_RADIO_BUTTONS)
    return new RadioGroupBuilder().setCustomId(key).setRequired(!optional).addOptions(options);
  return new StringSelectMenuBuilder()
    .setCustomId(key)
    .setRequired(!optional)
    .addOptions(options)
    .setMinValues(optional ? 0 : 1)
    .setMaxValues(several ? options.length : 1);
}
