import { seededDice } from "../../../src/dice/source";

/** Seeded choices. */
export function chanceFrom(seed) {
  const dice = seededDice(`player ${seed}`);
  const below = (size) => dice({ label: "", sides: [size], explodes: false })[0] - 1;
  return {
    below,
    oneIn: (size) => below(size) === 0,
    oneOf: (items) => items[below(items.length)],
    /** The lightest of a few draws, so that what is rare comes up often and nothing is ruled out. */
    rarest: (items, weigh, draws) =>
      Array.from({ length: draws }, () => items[below(items.length)]).reduce((best, item) =>
        weigh(item) < weigh(best) ? item : best,
      ),
  };
}
