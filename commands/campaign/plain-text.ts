import { stripVTControlCharacters } from "node:util";
import { withOwnMarksOnly } from "../../src/cards/markup";

/** Our own marks, and what a terminal would take for an order. */
const SUSPECT = /[\uFDD0-\uFDEF\p{Cs}\u202A-\u202E\u2066-\u2069]|(?!\n)\p{Cc}/u;
const UNPRINTABLE = /[\u202A-\u202E\u2066-\u2069]|(?!\n)\p{Cc}/gu;

function plain(text: string): string {
  return SUSPECT.test(text)
    ? withOwnMarksOnly(stripVTControlCharacters(text).replace(UNPRINTABLE, ""))
    : text;
}

/**
 * A value from a file, with no mark in its text that we would not have made and no escape sequence. It
 * changes objects in place, since a long log has a million values and few of them a mark.
 */
export function harmless(value: unknown): unknown {
  if (typeof value === "string") return plain(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(harmless);
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields);
  for (const key of keys) fields[key] = harmless(fields[key]);
  if (!keys.some((key) => SUSPECT.test(key))) return fields;
  return Object.fromEntries(keys.map((key) => [plain(key), fields[key]]));
}
