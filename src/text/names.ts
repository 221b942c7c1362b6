import { LIMITS, refuseAbove } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { nearest } from "./nearest";
import { clip, fold, listOf } from "./words";

const CANDIDATES_LISTED = 8;

const unspaced = (folded: string) => folded.replace(/[ _#-]/g, "");

/** The items that a typed name means: exact matches, or else those with a word that starts so, or else the same but for spacing. */
export function matching<T>(items: readonly T[], typed: string, label: (item: T) => string): T[] {
  const wanted = fold(typed);
  const exact = items.filter((item) => fold(label(item)) === wanted);
  if (exact.length > 0) return exact;
  const started = items.filter((item) => ` ${fold(label(item))}`.includes(` ${wanted}`));
  if (started.length > 0) return started;
  const joined = unspaced(wanted);
  return joined ? items.filter((item) => unspaced(fold(label(item))) === joined) : [];
}

/** A short list is given whole, unless the typed name looks like a slip for one of them. */
function suggestion(names: string[], typed: string): string {
  if (names.length === 0) return "";
  const near = nearest(names, typed);
  const isListed = !near.isClose && names.length <= CANDIDATES_LISTED;
  return ` Did you mean ${listOf(isListed ? names : near.names, "or")}?`;
}

/** The one item that a typed name means. Refuses, with the candidates, if there are none or several. */
export function pick<T>(
  items: readonly T[],
  typed: string,
  { label, noun }: { label: (item: T) => string; noun: string },
): T {
  const [first, ...others] = matching(items, typed, label);
  if (first === undefined) {
    refuse(`There is no ${noun} called “${typed}”.${suggestion(items.map(label), typed)}`);
  }
  if (others.length > 0) {
    refuse(
      `“${typed}” could be ${someOf([first, ...others].map(label), "or")}. Type more of the name.`,
    );
  }
  return first;
}

/** The one that a typed name means or, with none typed, the only one. */
export function oneOf<Item extends { name: string }>(
  items: readonly Item[],
  typed: string | undefined,
  noun: string,
  ifNone: string,
): Item {
  const label = ({ name }: Item) => name;
  const [only, ...others] = items;
  if (!only) refuse(ifNone);
  if (typed !== undefined) return pick(items, typed, { label, noun });
  if (others.length > 0) refuse(`Which ${noun}? Name one: ${someOf(items.map(label), "or")}.`);
  return only;
}

/** "Guard" or "Guards" means Guard 1, Guard 2 and so on, unless it is someone's own name. */
export function numberedAfter(typed: string, names: readonly string[]): string[] {
  if (names.some((name) => fold(name) === fold(typed))) return [];
  const stems = [fold(typed), fold(typed).replace(/s$/, "")];
  return names.filter(
    (name) => / \d+$/.test(name) && stems.includes(fold(name).replace(/ \d+$/, "")),
  );
}

/** The first few names, and how many more there are. */
export function someOf(names: string[], joint: "and" | "or" = "and"): string {
  const more = names.length - CANDIDATES_LISTED;
  return listOf(more > 0 ? [...names.slice(0, CANDIDATES_LISTED), `${more} more`] : names, joint);
}

/** Folding can lengthen a name after its length was checked: “…” becomes three dots. */
export function stillShort(name: string): string {
  refuseAbove(LIMITS.name, name.length, `Spelled out, the length of “${clip(name, 20)}”`);
  return name;
}

/** `wanted`, numbered from 2 up if it is taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  return namer(taken)(wanted);
}

/** Makes a namer for many names in a row, each of which is then taken. */
export function namer(taken: readonly string[]): (wanted: string) => string {
  const folded = new Set(taken.map(fold));
  return (wanted) => {
    for (let number = 1; ; number++) {
      const suffix = number === 1 ? "" : ` ${number}`;
      const name = clip(wanted, LIMITS.name - suffix.length) + suffix;
      if (folded.has(fold(name))) continue;
      folded.add(fold(name));
      return name;
    }
  };
}
