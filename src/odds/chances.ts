import { poolSize } from "../dice/classic";
import { type Parts, sum } from "../dice/parts";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";

/** The chance of each whole number from 0 up, such as of so many successes. */
export type Distribution = readonly number[];

/** Closer than this, two chances differ only by rounding. */
export const NEGLIGIBLE = 1e-12;

/** The size of a pool, if it is small enough to work out. `name` heads the refusal. */
export function weighable(pool: Parts, name: string): number {
  const dice = poolSize(pool);
  if (dice > LIMITS.oddsPool)
    refuse(`${name} has ${dice} dice, and I work out odds for pools of up to ${LIMITS.oddsPool}.`);
  return dice;
}

/** How many of so many dice succeed, each with this chance. The limits on pools and TNs bound what is kept. */
export const binomial = remembered((dice: number, chance: number): Distribution => {
  let ways = 1;
  return Array.from({ length: dice + 1 }, (_, successes) => {
    if (successes > 0) ways *= (dice - successes + 1) / successes;
    return ways * chance ** successes * (1 - chance) ** (dice - successes);
  });
});

export function atLeast(chances: Distribution, least: number): number {
  return sum(chances.slice(least));
}

export function mean(chances: Distribution): number {
  return sum(chances.map((chance, value) => chance * value));
}

export function addAt(chances: number[], value: number, chance: number): void {
  while (chances.length <= value) chances.push(0);
  chances[value] = (chances[value] ?? 0) + chance;
}

/** The distribution of what each value leads to. */
export function mapped(chances: Distribution, result: (value: number) => number): Distribution {
  const results: number[] = [];
  chances.forEach((chance, value) => {
    addAt(results, result(value), chance);
  });
  return results;
}

/** The distribution of what each value leads to, where that is itself left to chance. */
export function chained(
  chances: Distribution,
  next: (value: number) => Distribution,
): Distribution {
  const results: number[] = [];
  for (const { value, chance } of possible(chances))
    for (const then of possible(next(value))) addAt(results, then.value, chance * then.chance);
  return results;
}

/** What is left of our successes once theirs are taken off, and at least 0. */
export function netted(ours: Distribution, theirs: Distribution): Distribution {
  return chained(ours, (our) => mapped(theirs, (their) => Math.max(0, our - their)));
}

/** The values that can come up, each with its chance. */
export function possible(chances: Distribution): { value: number; chance: number }[] {
  return chances.map((chance, value) => ({ value, chance })).filter(({ chance }) => chance > 0);
}

/** The chance that we get exactly so many more successes than they do. */
export function marginChance(ours: Distribution, theirs: Distribution, margin: number): number {
  let chance = 0;
  for (let their = 0; their < theirs.length && their + margin < ours.length; their++)
    chance += (theirs[their] ?? 0) * (ours[their + margin] ?? 0);
  return chance;
}

/** Works out each result once. Splits of one pool have most of their sums in common. */
export function remembered<Result, First, Second = void>(
  work: (first: First, second: Second) => Result,
): (first: First, second: Second) => Result {
  const known = new Map<First, Map<Second, Result>>();
  return (first, second) => {
    const row = known.get(first) ?? new Map<Second, Result>();
    let result = row.get(second);
    if (result === undefined) {
      result = work(first, second);
      known.set(first, row.set(second, result));
    }
    return result;
  };
}
