import fc from "fast-check";
import {
  bestKeep,
  finalEffect,
  isOnlySensible,
  succeeds,
  totalOf,
} from "../../src/subjects/cortex/rules/keep";
import { choicesIn } from "../../src/subjects/cortex/rules/search";

const die = fc
  .constantFrom(4, 6, 8, 10, 12)
  .chain((size) => fc.integer({ min: 1, max: size }).map((face) => ({ name: "", size, face })));
const situation = fc.record({
  hand: fc.array(die, { minLength: 1, maxLength: 9 }),
  inTotal: fc.integer({ min: 2, max: 5 }),
  opposition: fc.option(fc.integer({ min: 0, max: 24 })),
  steps: fc.integer({ min: 0, max: 1 }),
});

/** Tries every set of dice for the total and every other die for the effect, straight from the rule. */
function tryEverything({ hand, inTotal, opposition, steps }) {
  const live = hand.filter(({ face }) => face !== 1);
  const outcomes = [];
  for (let mask = 0; mask < 2 ** live.length; mask++) {
    const counted = live.filter((_, at) => mask & (1 << at));
    if (counted.length !== Math.min(inTotal, live.length)) continue;
    const total = counted.reduce((sum, { face }) => sum + face, 0);
    const won = total > (opposition ?? 0);
    const margin = won && opposition !== null ? Math.floor((total - opposition) / 5) : 0;
    const left = live.filter((one) => !counted.includes(one)).map(({ size }) => size);
    for (const size of left.length > 0 ? left : [4])
      outcomes.push({ total, won, effect: Math.min(14, size + 2 * (margin + steps)) });
  }
  return outcomes;
}

function holds(check) {
  const property = fc.property(situation, (given) => {
    const stakes = { opposition: given.opposition, steps: given.steps, slots: 0 };
    const { every: keeps, leading } = choicesIn(given.hand, given.inTotal);
    const outcomeOf = (keep) => ({
      total: totalOf(keep),
      won: succeeds(keep, given.opposition),
      effect: finalEffect(keep, stakes),
    });
    const best = (aim) => outcomeOf(bestKeep(leading, stakes, aim));
    check({ all: tryEverything(given), keeps, leading, stakes, outcomeOf, best });
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
}

const most = (outcomes, key) => {
  const top = Math.max(...outcomes.map((outcome) => outcome[key]));
  return outcomes.filter((outcome) => outcome[key] === top);
};

test("the search finds every legal outcome, and no other", () => {
  holds(({ all, keeps, outcomeOf }) => {
    const distinct = (outcomes) =>
      new Set(outcomes.map(({ total, effect }) => `${total} ${effect}`));
    expect(distinct(keeps.map(outcomeOf))).toEqual(distinct(all));
  });
});

test("the best total is the highest of all choices, with the largest effect that it leaves", () => {
  holds(({ all, best }) => expect(best("total")).toEqual(most(most(all, "total"), "effect")[0]));
});

test("the best effect is the largest among the choices that succeed, with the highest total", () => {
  holds(({ all, best }) => {
    const wins = all.filter(({ won }) => won);
    const expected = wins.length > 0 ? most(most(wins, "effect"), "total")[0] : best("total");
    expect(best("effect")).toEqual(expected);
  });
});

test("there is only one sensible choice just when no success has a larger effect than the best total", () => {
  holds(({ all, leading, stakes, best }) => {
    const rivalled = all.some(({ won, effect }) => won && effect > best("total").effect);
    expect(isOnlySensible(bestKeep(leading, stakes, "total"), leading, stakes)).toBe(!rivalled);
  });
});

test("with slots to fill, no choice is better for any aim than the best of the leading ones", () => {
  holds(({ keeps, leading, stakes }) => {
    const withSlots = { ...stakes, slots: 2 };
    for (const aim of ["total", "effect", "slot"])
      expect(bestKeep(leading, withSlots, aim)).toEqual(bestKeep(keeps, withSlots, aim));
  });
});
