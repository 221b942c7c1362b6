import fc from "fast-check";
import { rollClassic } from "../src/dice/classic";
import { d6s, liveDice, seededDice } from "../src/dice/source";
import { stageDown, WOUND_LEVELS } from "../src/dice/staging";
import { SHADOWRUN_RULES } from "../src/editions";
import { CLASSIC_TRACKS } from "../src/editions/classic/sheet";
import { addBoxes } from "../src/rules/harm/wounds";

const SEEDED = { seed: 2050, numRuns: 200 };

test("each die at or above the TN is a success, the TN is at least 2, and a pool of 0 or less rolls nothing", () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.integer({ min: -5, max: 100 }),
      fc.integer({ min: -5, max: 20 }),
      (seed, pool, tn) => {
        const roll = rollClassic(seededDice(seed), { label: "Test", pool: { pool }, tn: { tn } });
        expect(roll.dice).toHaveLength(Math.max(0, pool));
        expect(roll.target).toBe(Math.max(2, tn));
        expect(
          roll.dice.toSorted((a, b) => b - a).findLastIndex((die) => die >= roll.target) + 1,
        ).toBe(roll.successes);
      },
    ),
    SEEDED,
  );
});

test("a 6 is rolled again and added, without end, so that each total comes as often as it should", () => {
  const dice = seededDice("fair")({ label: "Test", sides: d6s(108_000), explodes: true });
  const share = (total) => dice.filter((die) => die === total).length / dice.length;
  for (const face of [1, 2, 3, 4, 5]) {
    expect(share(face)).toBeCloseTo(1 / 6, 2);
    expect(share(6 + face) * 6).toBeCloseTo(1 / 6, 1.5);
    expect(share(18 + face)).toBeGreaterThan(0);
  }
  expect(dice.filter((die) => die % 6 === 0)).toEqual([]);
});

test("live dice show every face of their size and no other", () => {
  const dice = liveDice({ label: "Test", sides: Array(2000).fill(4), explodes: false });
  expect([...new Set(dice)].sort()).toEqual([1, 2, 3, 4]);
});

test("one seed always gives the same dice, and neighbouring seeds give unrelated first dice", () => {
  const first = (seed, count = 1) =>
    seededDice(String(seed))({ label: "Test", sides: d6s(count), explodes: false });
  expect(first("a", 20)).toEqual(first("a", 20));
  const dice = Array.from({ length: 600 }, (_, seed) => first(seed)[0]);
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(dice.filter((die) => die === face).length).toBeGreaterThan(70);
});

test("every full staging of successes removes one level, and below Light there is nothing", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 3 }),
      fc.integer({ min: 1, max: 9 }),
      fc.nat(40),
      (index, staging, successes) => {
        let [left, spare] = [index, successes];
        for (; spare >= staging; spare -= staging) left--;
        expect(stageDown({ power: 4, level: WOUND_LEVELS[index], staging }, successes)).toBe(
          left < 0 ? null : WOUND_LEVELS[left],
        );
      },
    ),
    SEEDED,
  );
});

test("an SR3 code has staging 2, and staging is never below 1", () => {
  expect(
    [1, 2, 4].map((successes) => stageDown({ power: 6, level: "Moderate" }, successes)),
  ).toEqual(["Moderate", "Light", null]);
  expect(stageDown({ power: 6, level: "Deadly", staging: 0 }, 1)).toBe("Serious");
});

test("Stun past 10 overflows box for box into Physical", () => {
  fc.assert(
    fc.property(fc.nat(10), fc.nat(10), fc.nat(30), (stun, physical, boxes) => {
      const after = addBoxes({ stun, physical }, CLASSIC_TRACKS, "stun", boxes);
      expect(after.stun).toBe(Math.min(10, stun + boxes));
      expect(after.stun + after.physical).toBe(stun + physical + boxes);
    }),
    SEEDED,
  );
});

test.each([
  [0, 0, 0],
  [1, 0, 1],
  [2, 0, 1],
  [3, 0, 2],
  [0, 5, 2],
  [0, 6, 3],
  [6, 3, 5],
])("%i Stun and %i Physical boxes add %i to target numbers", (stun, physical, modifier) => {
  expect(SHADOWRUN_RULES.classic.woundPenalty({ stun, physical })).toBe(modifier);
});
