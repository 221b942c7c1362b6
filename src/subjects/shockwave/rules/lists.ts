import { sum } from "../../../dice/parts";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { refuse } from "../../../rules/refusal";
import { clip, fold } from "../../../text/words";
import type { Place } from "./target";

/** The lists that a Shockwave is planned with, as people type them. */

const FARTHEST = 10_000;

const NUMBER = String.raw`\d+(?:[.,]\d{1,2})?`;
const METRES = String.raw`(?:m|meters?|metres?)\b\.?(?: away)?`;
const WARDS = String.raw`(?:behind (?:an? )?(?:wards? ?)?|wards?:? ?)(?:force )?\d+(?: ?\+ ?\d+)*`;
const ASTRAL = String.raw`(?:astral(?:ly active)?|projecting|perceiving|dual[- ]natured)\b`;
const REMARKS = `(?:[ ,(]*(?:${WARDS}|${ASTRAL})\\)?)*`;
const BREAK = String.raw`(?: *[,;\n][\s,;]*(?:and )?| and |\.? *$)`;

/** A distance with its unit ends an entry. If it has no unit, only a separator can end it. */
const TARGET = new RegExp(
  String.raw`(?<name>[^\n;]+?)(?: at |[ :=@(]+| - )(?<metres>${NUMBER})(?<unit> ?${METRES})?\)?` +
    `(?:(?<remarks>${REMARKS})${BREAK}|(?<=[a-z)]) )`,
  "iy",
);
const AMOUNT = new RegExp(
  String.raw`(?<name>[^\n;]+?)[ :=+]+(?<amount>\d+)(?: ?(?:d6?|dice|die))?${BREAK}`,
  "iy",
);

function entriesOf(typed: string, pattern: RegExp, how: string): Record<string, string>[] {
  const text = typed.replace(/[^\S\n]+/g, " ").trim();
  const entry = new RegExp(pattern);
  const entries: Record<string, string>[] = [];
  while (entry.lastIndex < text.length && fold(text) !== "none") {
    const rest = text.slice(entry.lastIndex);
    entries.push(entry.exec(text)?.groups ?? refuse(`I can't read “${clip(rest, 40)}”. ${how}`));
  }
  return entries;
}

export interface Placement extends Place {
  name: string;
  /** The name and a distance with no unit, which together could be a numbered name. */
  unsure: string | null;
}

/** Reads "Brick 3m, Cinder 5m behind ward 4, Wisp 2m astral". */
export function parseTargets(typed: string): Placement[] {
  const how = "Give each target a distance, like Brick 3m, Cinder 5m behind ward 4.";
  return entriesOf(typed, TARGET, how).map(({ name = "", metres = "", unit, remarks = "" }) => ({
    name,
    unsure: unit ? null : `${name} ${metres}`,
    ...placeOf(metres, remarks),
  }));
}

/** Reads one target's distance ("5m astral") and the wards in front of it ("3 + 2"). */
export function parsePlace(distance: string, wards: string): Place {
  const [, metres, remarks = ""] =
    new RegExp(`^(${NUMBER})(?: ?${METRES})?(${REMARKS})$`).exec(fold(distance)) ??
    refuse(`“${clip(distance, 40)}” is not a distance. Write it like 5m, or 5m astral.`);
  if (!/^(none|(\d+( ?[+,] ?| and | ))*\d+)?$/.test(fold(wards)))
    refuse(`“${clip(wards, 40)}” is not the Force of some wards. Write it like 4, or 3 + 2.`);
  return placeOf(metres ?? "", `${remarks} ${fold(wards)}`);
}

function placeOf(distance: string, remarks: string): Place {
  const metres = Number(distance.replace(",", "."));
  const forces = (remarks.match(/\d+/g) ?? []).map(Number);
  refuseAbove(FARTHEST, metres, "The distance in metres");
  for (const force of forces) refuseAbove(LIMITS.rating, force, "A ward's Force");
  return { metres, wards: sum(forces), astral: new RegExp(ASTRAL, "i").test(remarks) };
}

/** Reads "Brick 2, Cinder 1", or "none". */
export function parseAmounts(typed: string): { name: string; amount: number }[] {
  const how = "Give each target a number, like Brick 2, Cinder 1.";
  return entriesOf(typed, AMOUNT, how).map(({ name = "", amount }) => {
    refuseAbove(LIMITS.pool, Number(amount), `The number for “${clip(name, 40)}”`);
    return { name, amount: Number(amount) };
  });
}

/** Reads "Ring, Staff and Mask". A text that is one of the `known` names is never split. */
export function parseNames(typed: string, known: readonly string[]): string[] {
  const isKnown = (text: string) => known.some((name) => fold(name) === fold(text));
  if (isKnown(typed)) return [typed];
  if (fold(typed) === "none") return [];
  if (fold(typed) === "all") return [...known];
  return typed
    .split(/[,;\n]/)
    .flatMap((piece) => (isKnown(piece) ? piece : piece.split(/(?:^| )and /i)))
    .map((name) => name.trim())
    .filter(Boolean);
}
