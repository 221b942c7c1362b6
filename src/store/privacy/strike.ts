import { LIMITS } from "../../rules/limits";
import { clip } from "../../text/words";
import type { Rows } from "../db/rows";

/** Takes names out of text, and out of the words in a row. */

export const SOMEONE = "Someone";

/** A card never cuts a name shorter than this. */
const SHORTEST_CLIP = 16;

/** The keys, at any depth of a row, under which people's words stand. */
const WORDS =
  /^(by|label|title|text|hint|value|task|question|answer|place|trigger|buttons|picked|helpers)$/;
/** These fields hold a roll's or a question's key, which is made from its roller's name. */
const KEYS = /^(key|after|revising|stale)$/;
/** These fields hold a record whose own keys are words. */
const RECORDS = /^(pool|tn|answers|spare)$/;

/** A name as a card may have written it: whole or cut short, and with or without Markdown's escapes. */
function patternsOf(name: string): string[] {
  const clipped = Array.from({ length: name.length - SHORTEST_CLIP }, (_, at) =>
    clip(name, name.length - 1 - at),
  );
  return [name, ...clipped].map((form) =>
    form.replace(/[!-/:-@[-`{-~]/g, (mark) => {
      const code = mark.charCodeAt(0).toString(16);
      return `\\\\?\\x${code}`;
    }),
  );
}

/** The longest name that fits a place wins, so a spared "Razor Eddie" outlives a struck "Razor". */
export function nameStriker(names: string[], spared: string[]): (text: string) => string {
  const holdsOne = (other: string) =>
    names.some((name) => other.toLowerCase().includes(name.toLowerCase()));
  const kept = spared.filter(holdsOne);
  const any = (some: string[]) =>
    some
      .toSorted((a, b) => b.length - a.length)
      .flatMap(patternsOf)
      .join("|") || "(?!)";
  const named = new RegExp(`(?<![\\p{L}\\d])(${any([...kept, ...names])})(?![\\p{L}\\d])`, "giu");
  const isKept = new RegExp(`^(${any(kept)})$`, "iu");
  return (text) => text.replace(named, (found) => (isKept.test(found) ? found : SOMEONE));
}

/** Such as "Abby's Ghost". */
export function isNamedAfter(name: string, names: string[]): boolean {
  return names.some((owner) => name.startsWith(`${owner}'s `));
}

/**
 * A copy of stored data without the names. What a rule looks things up by is left alone. With `renames`,
 * a `name` is struck too if it is one of theirs, or begins with one as "Abby's Ghost" does.
 */
export function struck<Data>(data: Data, strike: (text: string) => string, renames = false): Data {
  // A short name gives way to a longer word, which must not take the text past its limit.
  const fitted = (text: string) =>
    clip(strike(text), [LIMITS.name, LIMITS.text].find((most) => text.length <= most) ?? Infinity);
  const isTheirs = (name: string) => strike(name.split("'s ")[0] ?? "") === SOMEONE;
  const walk = (value: unknown, key: string): unknown => {
    if (typeof value === "string") {
      if (KEYS.test(key)) return strike(value);
      return WORDS.test(key) || (renames && key === "name" && isTheirs(value))
        ? fitted(value)
        : value;
    }
    if (Array.isArray(value)) return value.map((item) => walk(item, key));
    if (value === null || typeof value !== "object") return value;
    const entries = Object.entries(value).map(([inner, item]) => [
      RECORDS.test(key) ? strike(inner) : inner,
      walk(item, key === "filled" ? "text" : inner),
    ]);
    return Object.fromEntries(entries);
  };
  return walk(data, "") as Data;
}

export function strikeFromRow<Row extends { id: number }>(
  rows: Rows<Row>,
  row: Row,
  strike: (text: string) => string,
  renames = false,
): void {
  const after = struck(row, strike, renames);
  if (JSON.stringify(after) !== JSON.stringify(row)) rows.update(row.id, after);
}
