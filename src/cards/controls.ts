import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import { unveil, type Viewer } from "../rules/secrets";
import { clip } from "../rules/words";
import { toPlain } from "./markup";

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
  if (controls.length === 0) return [];
  const label = labelFor(viewer);
  const buttons = controls
    .filter(({ menu }) => !menu)
    .map(({ id, label: text, style = "plain" }) => ({
      type: ComponentType.Button as const,
      custom_id: id,
      label: label(text, 80),
      style: STYLES[style],
    }));
  const menus = controls.flatMap(({ id, label: text, menu }) =>
    chunks(menu?.entries ?? [], MENU_ENTRIES).map((entries, part) => ({
      type: ComponentType.StringSelect as const,
      custom_id: `${id}:${part}`,
      placeholder: label(part === 0 ? text : `${text} (continued)`, 150),
      max_values: Math.min(menu?.most ?? 1, entries.length),
      options: entries.map(({ value, label: name, hint }) => ({
        value,
        label: label(name, 100),
        description: hint ? label(hint, 100) : undefined,
      })),
    })),
  );
  const rows = [...menus.map((menu) => [menu]), ...chunks(buttons, ROW_WIDTH)];
  if (rows.length > ROWS) throw new Error(`${rows.length} rows of controls do not fit a message`);
  return rows.map((components) => ({ type: ComponentType.ActionRow, components }));
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}
