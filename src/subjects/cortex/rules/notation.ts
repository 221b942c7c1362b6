import { DIE_SIZES, type Die } from "../../../dice/cortex";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { refuse } from "../../../rules/refusal";
import { pick, someOf } from "../../../text/names";
import { clip, fold, titleCase } from "../../../text/words";
import { METAMAGICS, type Metamagic } from "./metamagic";

const SEPARATORS = /[,;+/&]|\sand\s/i;
const DICE = /^(\d*)d(\d+)$/i;

export function wordsIn(text: string): string[] {
  return text
    .normalize("NFKC")
    .split(SEPARATORS)
    .flatMap((piece) => piece.split(/\s+/))
    .filter(Boolean);
}

export function isDice(word: string): boolean {
  return DICE.test(word);
}

/** Reads "d8" or "8". */
export function readDieSize(typed: string): number {
  const size = Number(/^(?:1?d ?)?(\d+)$/.exec(fold(typed))?.[1]);
  return (
    DIE_SIZES.find((known) => known === size) ??
    refuse(`“${clip(typed, 40)}” is not a Cortex die. They are d4, d6, d8, d10 and d12.`)
  );
}

/** Names typed with commas between them. */
export function readNames(typed: string): string[] {
  const names = typed.split(SEPARATORS).map((name) => name.replace(/\s+/g, " ").trim());
  return distinctNames(names);
}

function distinctNames(names: string[]): string[] {
  for (const name of names) refuseAbove(LIMITS.name, name.length, "The length of a name");
  return [...new Map(names.filter(Boolean).map((name) => [fold(name), name])).values()];
}

function readMetamagic(typed: string): Metamagic {
  return pick(METAMAGICS, typed, { label: String, noun: "metamagic" });
}

/** Reads "Sensing" or "centering + quickening". */
export function readMetamagics(typed: string): Metamagic[] {
  const names = readNames(typed);
  return [...new Set((names.length > 0 ? names : [typed]).map(readMetamagic))];
}

interface ReadPool<Known> {
  /** In the order typed. */
  terms: (Known | Die)[];
  /** Names that are not among the known ones. */
  unknown: string[];
}

/**
 * Reads "d8 2d6 Street Mage". The longest known name wins, and the start of one will do. Unknown
 * words are a name each, unless commas or pluses show where the names end.
 */
export function readPool<Known extends { name: string }>(
  typed: string,
  known: readonly Known[],
): ReadPool<Known> {
  const pool: ReadPool<Known> = { terms: [], unknown: [] };
  const keyed = known.map((item) => ({ item, key: fold(wordsIn(item.name).join(" ")) }));
  const pieces = typed.normalize("NFKC").split(SEPARATORS).map(wordsIn);
  const words = pieces.flatMap((piece) => piece.map((word, at) => ({ word, opens: at === 0 })));

  let inUnknownName = false;
  for (let first = words[0]; first; first = words[0]) {
    const { word, opens } = first;
    const found = longestName(keyed, words);
    const isUnknown = !found && !isDice(word);
    if (found) pool.terms.push(found.item);
    else if (!isUnknown) pool.terms.push(...readDice(word));
    else if (!/^\p{L}/u.test(word) || /^d\d/i.test(word))
      refuse(`“${clip(word, 40)}” is neither dice nor a trait. Write a pool like: d8 2d6 Sorcery.`);
    else if (inUnknownName && !opens && pieces.length > 1)
      pool.unknown.push(`${pool.unknown.pop()} ${titleCase(word)}`);
    else pool.unknown.push(titleCase(word));
    inUnknownName = isUnknown;
    words.splice(0, found?.length ?? 1);
    refuseAbove(LIMITS.pool, pool.terms.length + pool.unknown.length, "The number of dice");
  }
  if (pool.terms.length + pool.unknown.length === 0)
    refuse("That has no dice in it. Write a pool like: d8 2d6 Sorcery.");
  return { ...pool, unknown: distinctNames(pool.unknown) };
}

function longestName<Known extends { name: string }>(
  keyed: { item: Known; key: string }[],
  words: { word: string }[],
): { item: Known; length: number } | undefined {
  const runs = [];
  let [text, begun] = ["", keyed];
  for (const { word } of words) {
    text = fold(`${text} ${word}`);
    begun = begun.filter(({ key }) => key.startsWith(text));
    if (begun.length === 0) break;
    runs.push({
      text,
      begun,
      exact: begun.find(({ key }) => key === text),
      length: runs.length + 1,
    });
  }
  const run = runs.findLast(({ exact }) => exact) ?? runs.at(-1);
  if (!run || (!run.exact && isDice(run.text))) return undefined;
  const meant = (run.exact ? [run.exact] : run.begun).map(({ item }) => item);
  const names = [...new Set(meant.map(({ name }) => name))];
  if (names.length > 1) refuse(`“${run.text}” could be ${someOf(names, "or")}. Type more of it.`);
  return meant[0] && { item: meant[0], length: run.length };
}

function readDice(word: string): Die[] {
  const [, times = "", size = ""] = DICE.exec(word) ?? [];
  const amount = Number(times || 1);
  refuseAbove(LIMITS.pool, amount, "The number of dice");
  return Array<Die>(amount).fill({ name: "", size: readDieSize(`d${size}`) });
}

const DIFFICULTIES = new Map(
  Object.entries({
    "very easy": "2d4",
    easy: "2d6",
    challenging: "2d8",
    hard: "2d10",
    "very hard": "2d12",
  }),
);
export const DIFFICULTY_NAMES = [...DIFFICULTIES.keys()];

/** A number to beat, or the pool that rolls one. One die alone stands for a pair. */
export function readDifficulty(typed: string, complications: readonly Die[]): number | Die[] {
  const text = fold(typed).replace(/^very[-_]/, "very ");
  if (/^\d+$/.test(text)) {
    refuseAbove(LIMITS.tn, Number(text), "The difficulty");
    return Number(text);
  }
  const unreadable = `“${clip(typed, 40)}” is not a difficulty. Give a number, or two dice with any of the roller's complications: 7, 2d8, or 2d8 Burned.`;
  const spelled = text.replace(/^(very )?[a-z]+/, (name) => DIFFICULTIES.get(name) ?? name);
  if (!wordsIn(spelled).some(isDice)) refuse(unreadable);
  const { terms, unknown } = readPool(spelled, complications);
  if (unknown.length > 0) refuse(unreadable);
  const bare = terms.filter(({ name }) => name === "");
  const dice = bare.length === 1 ? [...bare, ...terms] : terms;
  return dice.map(({ name, size }) => ({ name, size }));
}
