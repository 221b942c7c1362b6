import { refuse } from "../../rules/refusal";
import { fold } from "../../text/words";

/** Finds a block's attributes: a row of heads over a row of values, or each name beside its value. */

export const PROFESSIONAL_RATING = "professional rating";

/** A lone I or E means something else in each family, so those two are settled by the other heads. */
const HEADS = new Map(
  Object.entries({
    body: "b bod bdy",
    agility: "a agi agl",
    quickness: "q qui qck quick",
    reaction: "r rea rct react",
    strength: "s str",
    willpower: "w wil will",
    logic: "l log",
    intuition: "",
    intelligence: "",
    charisma: "c cha chr",
    edge: "edg",
    essence: "ess",
    magic: "m mag",
    resonance: "res",
    depth: "dep",
    i: "int",
    e: "",
    [PROFESSIONAL_RATING]: "pr",
  }).flatMap(([rating, short]) => [rating, ...short.split(" ")].map((head) => [head, rating])),
);
HEADS.delete("");

const HEAD = [...HEADS.keys()].toSorted((a, b) => b.length - a.length).join("|");
const NUMBER = String.raw`\d{0,3}[.,]\d{1,4}(?![\d,])|\d{1,3}`;
const cellPattern = (withSecond: boolean) =>
  String.raw`(?:-+|N\/A|(?<dual>\()?(?<first>${NUMBER})(?:\)|(?<=\d)(?<nature>[ZA]\b))?` +
  (withSecond ? String.raw`(?:\s?[([](?<second>\+?(?:${NUMBER}))[)\]])?` : "") +
  String.raw`(?:\/(?<under>\d{1,2}H?)| ?[x×] ?\d)?)(?![\w+])`;

const ROW_OF_HEADS = new RegExp(
  String.raw`(?<![\p{L}'])(?:(?:${HEAD})[\s;,]+){3,16}(?=[\d.(-])`,
  "giu",
);
const NAMED_VALUE = new RegExp(
  String.raw`(?<![\p{L}'])(?<head>${HEAD}) ?[:=]?\s?${cellPattern(true)}[\s,;]*`,
  "giu",
);

/** One attribute as it is printed. */
export interface Cell {
  first: string;
  /** In brackets after it: the augmented value, or with a sign what is added. */
  second?: string;
  /** After a slash: a critter's armor beside its Body, or its Perception beside its Intelligence. */
  under?: string;
  /** An SR3 critter's Essence is marked if it is dual-natured. */
  isDual: boolean;
}

export interface Attributes {
  cells: Map<string, Cell>;
  /** Undefined if the heads do not tell. */
  hasQuickness: boolean | undefined;
  before: string;
  after: string;
}

type Groups = Record<string, string | undefined>;

function cellOf({ first, second, under, dual, nature }: Groups): Cell | undefined {
  if (first === undefined) return undefined;
  const isDual = dual !== undefined || nature?.toUpperCase() === "Z";
  return { first: first.replace(",", "."), second: second?.replace(",", "."), under, isDual };
}

/** Reads one cell for each head. `apart` is a column whose brackets are not part of the cell before it. */
function readRow(text: string, start: number, width: number, apart?: number) {
  const cells: (Cell | undefined)[] = [];
  let end = start;
  while (cells.length < width) {
    const cell = new RegExp(String.raw`[\s;,]*${cellPattern(cells.length + 1 !== apart)}`, "iy");
    cell.lastIndex = end;
    const found = cell.exec(text);
    if (!found) break;
    cells.push(cellOf(found.groups ?? {}));
    end = cell.lastIndex;
  }
  return { cells, end };
}

function inRows(text: string) {
  for (const { 0: row, index } of text.matchAll(ROW_OF_HEADS)) {
    const words = [...row.matchAll(/professional rating|\p{L}+/giu)];
    const named = words.map(([word]) => HEADS.get(fold(word)) ?? "");
    // A name that ends in a letter, such as "Guard A", runs into the heads.
    const skipped = Math.max(0, named.indexOf("body"));
    const heads = named.slice(skipped);
    const rows = [undefined, heads.indexOf("e")].map((apart) =>
      readRow(text, index + row.length, heads.length, apart),
    );
    const whole = rows.find(({ cells }) => cells.length === heads.length);
    const hasMore = whole && /^ [\d.]+(?![\w.]| ?[+d])/i.test(text.slice(whole.end));
    if (whole && !hasMore)
      return {
        heads,
        cells: whole.cells,
        start: index + (words[skipped]?.index ?? 0),
        end: whole.end,
      };
    if (heads.length > 5)
      refuse(
        `The stat block has ${heads.length} attributes, but ${whole ? "more" : rows[0]?.cells.length} values under them. Give each a value, or a dash for none.`,
      );
  }
  return undefined;
}

const FEWEST_NAMED = 4;

function besideNames(text: string) {
  let run: RegExpExecArray[] = [];
  const endOf = (found?: RegExpExecArray) => (found ? found.index + found[0].length : 0);
  for (const found of text.matchAll(NAMED_VALUE)) {
    if (found.index !== endOf(run.at(-1)) && run.length >= FEWEST_NAMED) break;
    run = found.index === endOf(run.at(-1)) ? [...run, found] : [found];
  }
  if (run.length < FEWEST_NAMED) return undefined;
  return {
    heads: run.map(({ groups }) => HEADS.get(fold(groups?.head ?? "")) ?? ""),
    cells: run.map(({ groups }) => cellOf(groups ?? {})),
    start: run[0]?.index ?? 0,
    end: endOf(run.at(-1)),
  };
}

/** `usuallyQuickness` says which family is meant if the heads do not. */
export function findAttributes(
  text: string,
  { usuallyQuickness = false, inRowsOnly = false } = {},
): Attributes | undefined {
  const found = inRows(text) ?? (inRowsOnly ? undefined : besideNames(text));
  if (!found) return undefined;
  const { heads, cells, start, end } = found;
  const has = (...names: string[]) => names.some((name) => heads.includes(name));
  const hasQuickness = has("quickness") || (has("agility", "logic") ? false : undefined);
  const isClassic = hasQuickness ?? usuallyQuickness;
  // Beside an Essence, or before another E, an E is Edge.
  const isEdge = (at: number) =>
    !isClassic && (has("essence") || heads.lastIndexOf("e") > at || cells[at]?.first !== "6");
  const meant = (head: string, at: number) =>
    ({ i: isClassic ? "intelligence" : "intuition", e: isEdge(at) ? "edge" : "essence" })[head] ??
    head;
  return {
    cells: new Map(heads.flatMap((head, at) => (cells[at] ? [[meant(head, at), cells[at]]] : []))),
    hasQuickness,
    before: text.slice(0, start),
    after: text.slice(end),
  };
}
