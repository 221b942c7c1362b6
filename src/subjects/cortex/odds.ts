import type { Die } from "../../dice/cortex";
import { D12 } from "../../dice/cortex";
import { sum } from "../../dice/parts";
import type { Distribution } from "../../odds/chances";
import { addAt, atLeast, possible } from "../../odds/chances";

export interface CortexOdds {
  pool: Die[];
  totals: Distribution;
  hitch: number;
  botch: number;
}

/** The chance of each total that the two highest dice make, hitches left out. */
function totalChances(pool: readonly Die[]): Distribution {
  // Indexed by the highest face so far, then by the next.
  let pairs: number[][] = [[1]];
  for (const { size } of pool) {
    const next: number[][] = Array.from({ length: D12 + 1 }, () => []);
    for (const [high, seconds] of pairs.entries()) {
      for (const { value: second, chance } of possible(seconds)) {
        for (let face = 1; face <= size; face++) {
          const worth = face > 1 ? face : 0;
          addAt(
            next[Math.max(high, worth)] ?? [],
            Math.max(second, Math.min(high, worth)),
            chance / size,
          );
        }
      }
    }
    pairs = next;
  }
  const totals: number[] = [];
  for (const [high, seconds] of pairs.entries())
    for (const { value, chance } of possible(seconds)) addAt(totals, high + value, chance);
  return totals;
}

export function cortexOdds(pool: Die[]): CortexOdds {
  const all = (chance: (size: number) => number) =>
    pool.reduce((product, { size }) => product * chance(size), 1);
  return {
    pool,
    totals: totalChances(pool),
    hitch: 1 - all((size) => 1 - 1 / size),
    botch: all((size) => 1 / size),
  };
}

/** The chance that the best total is above a difficulty by at least `margin`. */
export function chanceToBeat(totals: Distribution, difficulty: number | Die[], margin = 1): number {
  if (typeof difficulty === "number") return atLeast(totals, difficulty + margin);
  return sum(
    possible(totalChances(difficulty)).map(
      ({ value, chance }) => chance * atLeast(totals, value + margin),
    ),
  );
}
