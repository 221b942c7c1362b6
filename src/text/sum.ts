import { DIE_SIZES } from "../dice/cortex";
import { sum } from "../dice/parts";
import type { PlainThrow } from "../dice/plain";
import { editionRules } from "../editions";
import type { Edition } from "../rules/edition";
import { LIMITS, refuseAbove } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { fold } from "./words";

/** Dice that are added up, such as 3d6+9 or 1d20, and how they are told from a pool. */

const LARGEST_DIE = 100;
const LARGEST_NUMBER = 100_000;
const DICE = /^(\d*) ?d ?(\d+|%)$/;

type Sum = Required<Pick<PlainThrow, "sides" | "modifier" | "subtracted">>;

interface DiceTerm {
  sign: number;
  times: number;
  size: number;
}

/** The terms of what was typed, sorted into dice, numbers and anything else. */
function termsOf(typed: string) {
  const dice: DiceTerm[] = [];
  const numbers: number[] = [];
  const names: string[] = [];
  for (const piece of fold(typed)
    .replace(/[−–]/g, "-")
    .split(/(?=[+-])/)) {
    const sign = piece.startsWith("-") ? -1 : 1;
    const term = piece.replace(/^[+-]/, "").trim();
    const [, times, size] = DICE.exec(term) ?? [];
    if (size)
      dice.push({ sign, times: Number(times || 1), size: size === "%" ? 100 : Number(size) });
    else if (/^\d+$/.test(term)) numbers.push(sign * Number(term));
    else names.push(term);
  }
  return { dice, numbers, names };
}

/** Null for a pool. It refuses what could be either. In Cortex, a handful of its dice is always a pool. */
export function parseSum(typed: string, edition: Edition): Sum | null {
  const { dice, numbers, names } = termsOf(typed);
  if (dice.length === 0) return null;
  const areAll = (sizes: readonly number[]) => dice.every(({ size }) => sizes.includes(size));
  if (
    editionRules({ edition }).ratesInDice &&
    (names.length > 0 || (numbers.length === 0 && areAll(DIE_SIZES)))
  )
    return null;
  if (names.length > 0)
    return areAll([6]) && names.every(isRatingLike) ? refuseRated(typed, dice) : null;
  if (areAll([6]) && numbers.length === 0 && !/^d ?6$/.test(fold(typed))) {
    if (dice.length === 1) return null;
    refuse(
      `“${typed}” could be a pool or a sum. For a pool, write pool:${countOf(dice)}. To add the dice up, write pool:${typed.replace(/\s/g, "")}+0.`,
    );
  }
  return sumOf(dice, sum(numbers));
}

function isRatingLike(term: string): boolean {
  return /^\p{L}[\p{L} '_.]*$/u.test(term);
}

function countOf(dice: DiceTerm[]): number {
  return sum(dice.map(({ sign, times }) => sign * times));
}

function refuseRated(typed: string, dice: DiceTerm[]): never {
  const asPool = fold(typed)
    .replace(/(\d*) ?d ?6\b/g, (_, times) => times || "1")
    .replace(/ ?([+-]) ?/g, "$1");
  return refuse(
    `“${typed}” could be a pool or a sum. For a pool, write pool:${asPool}. ` +
      `To add the dice up, give the rating as a number, such as pool:${countOf(dice)}d6+5.`,
  );
}

function sumOf(dice: DiceTerm[], modifier: number): Sum {
  refuseAbove(LIMITS.pool, sum(dice.map(({ times }) => times)), "The number of dice");
  refuseAbove(LARGEST_NUMBER, Math.abs(modifier), "The number that is added");
  if (dice.some(({ size }) => size < 2 || size > LARGEST_DIE))
    refuse(`A die has from 2 to ${LARGEST_DIE} sides.`);
  const sidesOf = (wanted: number) =>
    dice.flatMap(({ sign, times, size }) =>
      sign === wanted ? Array<number>(times).fill(size) : [],
    );
  const [added, taken] = [sidesOf(1), sidesOf(-1)];
  if (added.length + taken.length === 0) refuse("That rolls no dice.");
  return { sides: [...added, ...taken], subtracted: taken.length, modifier };
}
