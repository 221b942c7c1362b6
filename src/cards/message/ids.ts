import type { Shortcut } from "../card";

const ID_LENGTH = 100;

/**
 * What a button stands for. One for a row carries the id of the journal entry that made the row.
 * Answering deletes the row and ids are never reused, so a stale button finds nothing.
 */
export type Press =
  | { kind: "offer" | "question"; rowId: number; entryId: number; button: string }
  | { kind: "gm-text"; entryId: number }
  | { kind: "reveal"; entryId: number }
  | { kind: "revise"; entryId: number; choice: string }
  | { kind: "stored"; shortcutId: number }
  | { kind: "shortcut"; command: string; options: Record<string, string>; campaignId: number };

export function rowButtonId(
  kind: "offer" | "question",
  row: { id: number; entryId: number },
  button: string,
): string {
  return [kind, row.id, row.entryId, button].join(":");
}

export function entryButtonId(kind: "gm-text" | "reveal", entryId: number): string {
  return `${kind}:${entryId}`;
}

/** An option that is to be asked for is given as blank. */
export function revisionButtonId(entryId: number, choice: string): string {
  return `revise:${entryId}:${choice}`;
}

export function givenOptions({ options, asks = [] }: Shortcut): Record<string, string> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries([
    ...given.map(([name, value]) => [name, String(value)]),
    ...asks.map((name) => [name, ""]),
  ]);
}

/** An id that carries the whole command. Null if the shortcut has to be stored. */
export function shortcutId(shortcut: Shortcut, campaignId: number): string | null {
  const options = new URLSearchParams(givenOptions(shortcut));
  const id = ["shortcut", shortcut.command, options, campaignId].join(":");
  return id.length <= ID_LENGTH && !shortcut.once ? id : null;
}

export function storedShortcutId(rowId: number): string {
  return `stored:${rowId}`;
}

export function parseId(id: string): Press | null {
  const [kind, first = "", second = "", third = ""] = id.split(":");
  if (kind === "shortcut") {
    const options = Object.fromEntries(new URLSearchParams(second));
    return { kind, command: first, options, campaignId: Number(third) || 0 };
  }
  if (!/^[1-9]\d{0,14}$/.test(first)) return null;
  if (kind === "stored") return { kind, shortcutId: Number(first) };
  if (kind === "gm-text" || kind === "reveal") return { kind, entryId: Number(first) };
  if (kind === "revise") return { kind, entryId: Number(first), choice: second };
  if (kind === "offer" || kind === "question")
    return { kind, rowId: Number(first), entryId: Number(second) || 0, button: third };
  return null;
}
