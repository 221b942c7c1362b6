import { sum } from "./parts";
import type { Dice } from "./roll";

/** What chi-squared exceeds one time in a hundred with fair dice, by the size of the die. */
const ONE_IN_A_HUNDRED: Record<number, number> = {
  4: 11.345,
  6: 15.086,
  8: 18.475,
  10: 21.666,
  12: 24.725,
  20: 36.191,
};

/** With fewer throws than this for each face, the test says nothing. */
const LEAST_EXPECTED = 5;

/** How often each face came up, from 1, by the size of the die. An exploded 11 is a 6 and a 5. */
export function tallyFaces(rolls: (Dice & { reused?: number })[]): Map<number, number[]> {
  const tallies = new Map<number, number[]>();
  for (const roll of rolls) {
    roll.dice.forEach((die, index) => {
      if (index < (roll.reused ?? 0)) return;
      const size = ("sides" in roll && roll.sides?.[index]) || 6;
      if (!(size in ONE_IN_A_HUNDRED)) return;
      const counts = tallies.get(size) ?? Array<number>(size).fill(0);
      const last = (die - 1) % size;
      counts[last] = (counts[last] ?? 0) + 1;
      counts[size - 1] = (counts[size - 1] ?? 0) + Math.floor((die - 1) / size);
      tallies.set(size, counts);
    });
  }
  return new Map([...tallies].sort(([a], [b]) => a - b));
}

export type Fairness = "too few" | "ordinary" | "unusual";

/** Pearson's test of one die's counts. */
export function fairnessOf(counts: number[]): Fairness {
  const expected = sum(counts) / counts.length;
  if (expected < LEAST_EXPECTED) return "too few";
  const chiSquared = sum(counts.map((seen) => (seen - expected) ** 2 / expected));
  return chiSquared > (ONE_IN_A_HUNDRED[counts.length] ?? 0) ? "unusual" : "ordinary";
}
