import { DIE_SIZES } from "../../dice/cortex";
import { bold, pictured } from "../markup";

/** An exploded die that shows more has no picture, and its line stays text. */
const HIGHEST_BURST = 24;

/** One side of a die as it is pictured. Each `look` has a shape of its own, and not only a colour. */
export interface Face {
  look: "hit" | "miss" | "one" | "burst" | "spent" | `d${number}`;
  value: number;
}

/** Also the name of its emoji. */
export function faceName({ look, value }: Face): string {
  return `${look}_${value}`;
}

function run(look: Face["look"], from: number, to: number): Face[] {
  return Array.from({ length: to - from + 1 }, (_, n) => ({ look, value: from + n }));
}

/** Every face that has a picture, those of an everyday roll first. */
export const FACES: Face[] = [
  ...run("one", 1, 1),
  ...run("hit", 2, 6),
  ...run("miss", 2, 6),
  ...run("burst", 6, HIGHEST_BURST),
  ...DIE_SIZES.flatMap((size) => run(`d${size}`, 1, size)),
  ...run("spent", 7, HIGHEST_BURST),
];

/** A d6 that is held against a target. One that exploded is a burst, or spent if it still fell short. */
export function testedFace(value: number, succeeds: boolean): Face {
  if (value > 6) return { look: succeeds ? "burst" : "spent", value };
  return { look: succeeds ? "hit" : value === 1 ? "one" : "miss", value };
}

/** A die that only shows its number, by the shape of its size. */
export function shapedFace(value: number, size = 6): Face {
  return { look: value > size ? "burst" : `d${size}`, value };
}

/** Pictures of the faces where the reader can be shown them, and otherwise the text. */
export function showing(faces: Face[], text: string): string {
  return faces.length > 0 ? pictured(faces.map(faceName), text) : "";
}

/** Such as "✓ 11 5 ✗ 3 1", with the successes in bold. */
export function talliedText(successes: (string | number)[], failures: number[]): string {
  return [
    ...(successes.length > 0 ? ["✓", ...successes.map(bold)] : []),
    ...(failures.length > 0 ? ["✗", ...failures] : []),
  ].join(" ");
}

export function highestFirst(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => b - a);
}
