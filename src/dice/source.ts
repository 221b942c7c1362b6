import { createHash, randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The dice of one test. */
interface Throw {
  /** Names the test to someone who supplies real dice. */
  label: string;
  /** The size of each die. */
  sides: readonly number[];
  /** Whether a top face is rolled again and added, so that one die may show more than its size. */
  explodes: boolean;
}

export type DiceSource = (dice: Throw) => number[];

export function d6s(count: number): number[] {
  return Array<number>(Math.max(0, count)).fill(6);
}

function diceFrom(face: (sides: number) => number): DiceSource {
  return ({ sides, explodes }) =>
    sides.map((size) => {
      let last = face(size);
      let total = last;
      while (explodes && last === size) {
        last = face(size);
        total += last;
      }
      return total;
    });
}

export const liveDice = diceFrom((sides) => randomInt(1, sides + 1));

export function seededDice(seed: string): DiceSource {
  // Hashed, because small seeds give patterned first dice.
  const hash = createHash("sha256").update(seed).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)));
  return diceFrom((sides) => uniformInt(generator, 1, sides));
}
