import type { Shortcut } from "./card";

const ID_LENGTH = 100;

/**
 * What a button stands for. One for a row carries the id of the journal entry that made the row.
 * Answering deletes the row and ids are never reused, so a stale button finds nothing.
 */
export type Press =
  | { kind: "offer" | "question"; rowId: number; entryId: number; button: string }
  | { kind: "gm-text"; entryId: number }
  | { kind: "shortcut"; command: string; options: Record<string, string> };

export function rowButtonId(
  kind: "offer" | "question",
  row: { id: number; entryId: number },
  button: string,
): string {
  return [kind, row.id, row.entryId, button].join(":");
}

export function gmTextId(entryId: number): string {
  return `gm-text:${entryId}`;
}

/** Null if the command is too long for a button to carry. */
export function shortcutId({ command, options }: Shortcut): string | null {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const id = `shortcut:${command}:${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))}`;
  return id.length <= ID_LENGTH ? id : null;
}

export function parseId(id: string): Press | null {
  const [kind, first = "", second = "", button = ""] = id.split(":");
  if (kind === "shortcut")
    return { kind, command: first, options: Object.fromEntries(new URLSearchParams(second)) };
  if (!/^[1-9]\d{0,14}$/.test(first)) return null;
  if (kind === "gm-text") return { kind, entryId: Number(first) };
  if (kind === "offer" || kind === "question")
    return { kind, rowId: Number(first), entryId: Number(second), button };
  return null;
}
