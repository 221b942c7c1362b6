import { D4, DIE_SIZES, liveDiceOf, type RolledDie } from "../../../dice/cortex";
import type { Keep } from "./keep";

/** Each total that can be made, with one set of faces that makes it. */
type Totals = Map<number, number[]>;

/** All the choices that count equally many dice of each size, and so leave the same sizes. */
interface DiceSplit {
  taken: number;
  totals: Totals;
  /** Largest first. */
  left: number[];
}

const NO_DICE: Totals = new Map([[0, []]]);

interface Choices {
  /** Every legal choice that differs in its total or its sizes, with slots filled largest first. */
  every: Keep[];
  /** The highest total for each way to leave the other dice. The best choice for any aim is here. */
  leading: Keep[];
}

/** Five counted dice split among the sizes in at most 126 ways, however large the hand is. */
export function choicesIn(hand: readonly RolledDie[], inTotal: number): Choices {
  const choices: Choices = { every: [], leading: [] };
  for (const { totals, left } of splitsOf(liveDiceOf(hand), inTotal)) {
    const highestFirst = [...totals].sort(([a], [b]) => b - a);
    for (const effect of new Set(left.length > 0 ? left : [D4])) {
      const spare = left.toSpliced(left.indexOf(effect), 1);
      const keeps = highestFirst.map(([, counted]) => ({ counted, effect, spare }));
      choices.every.push(...keeps);
      choices.leading.push(...keeps.slice(0, 1));
    }
  }
  return choices;
}

function splitsOf(live: RolledDie[], inTotal: number): DiceSplit[] {
  const wanted = Math.min(inTotal, live.length);
  let splits: DiceSplit[] = [{ taken: 0, totals: NO_DICE, left: [] }];
  for (const size of DIE_SIZES.toReversed()) {
    const faces = live.filter((die) => die.size === size).map(({ face }) => face);
    const byCount = totalsByCount(faces, wanted);
    splits = splits.flatMap(({ taken, totals, left }) =>
      byCount.slice(0, wanted - taken + 1).map((more, count) => ({
        taken: taken + count,
        totals: added(totals, more),
        left: [...left, ...Array<number>(faces.length - count).fill(size)],
      })),
    );
  }
  return splits.filter(({ taken }) => taken === wanted);
}

/** What none of these faces make, then one of them, then two, up to `most`. */
function totalsByCount(faces: number[], most: number): Totals[] {
  let byCount = [NO_DICE];
  for (const face of faces) {
    const without = byCount;
    const withIt = without.slice(0, most).map((totals) => added(totals, new Map([[face, [face]]])));
    byCount = [
      NO_DICE,
      ...withIt.map((totals, at) => new Map([...totals, ...(without[at + 1] ?? [])])),
    ];
  }
  return byCount;
}

function added(first: Totals, second: Totals): Totals {
  const totals: Totals = new Map();
  for (const [a, faces] of first)
    for (const [b, more] of second) if (!totals.has(a + b)) totals.set(a + b, [...faces, ...more]);
  return totals;
}
