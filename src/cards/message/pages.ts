import { refuse } from "../../rules/refusal";
import { count } from "../../text/words";
import type { Card, Shortcut } from "../card";

/** One page of a long list, with the note and buttons that lead to the others. */
export function paged<Item>(
  items: readonly Item[],
  size: number,
  page: number,
  list: Omit<Shortcut, "label">,
): { items: Item[] } & Required<Pick<Card, "notes" | "shortcuts">> {
  const pages = Math.max(1, Math.ceil(items.length / size));
  if (page > pages) refuse(`This list has only ${count(pages, "page")}.`);
  return {
    items: items.slice((page - 1) * size, page * size),
    notes: [pages > 1 && `Page ${page} of ${pages}`],
    shortcuts: pageTurns(page, page < pages, list),
  };
}

export function pageTurns(
  page: number,
  hasMore: boolean,
  { command, options }: Omit<Shortcut, "label">,
): Shortcut[] {
  const turn = (label: string, to: number) => ({
    label,
    command,
    options: { ...options, page: to },
  });
  return [
    ...(page > 1 ? [turn("Previous page", page - 1)] : []),
    ...(hasMore ? [turn("Next page", page + 1)] : []),
  ];
}
