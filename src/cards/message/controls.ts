import {
  ActionRowBuilder,
  ButtonBuilder,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
  StringSelectMenuOptionBuilder,
} from "@discordjs/builders";
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
} from "discord-api-types/v10";
import { unveil, type Viewer } from "../../rules/secrets";
import { clip } from "../../text/words";
import { toPlain } from "../markup";

export const MENU_ENTRIES = 25;
const ROW_WIDTH = 5;
const ROWS = 5;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  danger: ButtonStyle.Danger,
} as const;
export type Style = keyof typeof STYLES;

export interface Menu {
  /** More than 25 are spread over several menus. */
  entries: { value: string; label: string; hint?: string }[];
  /** How many may be picked at once. */
  most?: number;
}

/** A button, or with `menu` a menu that `label` invites to. */
export interface Control {
  id: string;
  label: string;
  style?: Style;
  menu?: Menu;
  /** Left off the message unless a GM alone reads it. */
  gmOnly?: boolean;
}

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export function labelFor(viewer: Viewer): (text: string, length: number) => string {
  return (text, length) => clip(toPlain(unveil(text, viewer)), length);
}

export function fitsMessage(controls: Control[]): boolean {
  const menus = controls.flatMap(({ menu }) => chunks(menu?.entries ?? [], MENU_ENTRIES));
  return (
    menus.length +
      chunks(
        controls.filter(({ menu }) => !menu),
        ROW_WIDTH,
      ).length <=
    ROWS
  );
}

export function toRows(controls: Control[], viewer: Viewer): Row[] {
  const label = labelFor(viewer);
  const buttons = controls
    .filter(({ menu }) => !menu)
    .map(({ id, label: text, style = "plain" }) =>
      new ButtonBuilder().setCustomId(id).setLabel(label(text, 80)).setStyle(STYLES[style]),
    );
  const optionFor = ({ value, label: name, hint }: Menu["entries"][number]) => {
    const option = new StringSelectMenuOptionBuilder().setValue(value).setLabel(label(name, 100));
    const description = label(hint ?? "", 100);
    return description ? option.setDescription(description) : option;
  };
  const menus = controls.flatMap(({ id, label: text, menu }) =>
    chunks(menu?.entries ?? [], MENU_ENTRIES).map((entries, part) =>
      new StringSelectMenuBuilder()
        .setCustomId(`${id}:${part}`)
        .setPlaceholder(label(part === 0 ? text : `${text} (continued)`, 150))
        .setMaxValues(Math.min(menu?.most ?? 1, entries.length))
        .addOptions(entries.map(optionFor)),
    ),
  );
  const rows = [...menus.map((menu) => [menu]), ...chunks(buttons, ROW_WIDTH)];
  if (rows.length > ROWS) throw new Error(`${rows.length} rows of controls do not fit a message`);
  return rows.map((row) =>
    new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(row).toJSON(),
  );
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}
