import { LIMITS } from "../rules/limits";
import { fold } from "./words";

const MOST_SUGGESTED = 3;

/** How many letters must be added, dropped, changed or swapped to turn one text into the other. */
function typosBetween(one: string, other: string): number {
  let older: number[] = [];
  let last = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (let i = 0; i < one.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < other.length; j++) {
      const isSwap = i > 0 && j > 0 && one[i] === other[j - 1] && one[i - 1] === other[j];
      const changed = (last[j] ?? 0) + (one[i] === other[j] ? 0 : 1);
      const swapped = isSwap ? (older[j - 1] ?? 0) + 1 : changed;
      row.push(Math.min(changed, swapped, (last[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    [older, last] = [last, row];
  }
  return last[other.length] ?? 0;
}

/** The few names that are spelled most like the typed one, and whether it could be a slip for them. */
export function nearest(names: string[], typed: string): { names: string[]; isClose: boolean } {
  const wanted = fold(typed).slice(0, LIMITS.name);
  const ranked = [...new Set(names)]
    .map((name) => {
      const whole = fold(name);
      // A match on one word ranks just behind the same match on a whole name.
      const byWord = whole.split(" ").map((word) => typosBetween(wanted, word) + 0.5);
      return { name, typos: Math.min(typosBetween(wanted, whole), ...byWord) };
    })
    .sort((a, b) => a.typos - b.typos)
    .slice(0, MOST_SUGGESTED);
  const close = ranked.filter(({ typos }) => Math.floor(typos) <= wanted.length / 3);
  const isClose = close.length > 0;
  return { names: (isClose ? close : ranked).map(({ name }) => name), isClose };
}
