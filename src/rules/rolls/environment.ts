import { clip, listOf } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import { LIMITS } from "../limits";
import type { Modifier } from "./modifiers";

/** How light, smoke, wind and range add up. Each is a column, of which `bestOf` has left one modifier. */

export const SIGHT = "sight";
export const HAZE = "haze";
export const WIND = "wind";
const RANGE = "environment";

const COLUMNS = [SIGHT, HAZE, WIND, RANGE];

/** The dice that each row of SR5's table takes. */
const SR5_ROWS = [1, 3, 6, 10];

function diceLost({ changes: { penalty = 0, dice = 0 } }: Modifier): number {
  return penalty - dice;
}

/** Only the worst column counts, and a tie for the worst goes a row further. */
function worstOnly(modifiers: Modifier[]): Modifier[] {
  const around = modifiers.filter(({ bestOf = "" }) => COLUMNS.includes(bestOf));
  if (around.length < 2) return modifiers;
  const others = modifiers.filter((one) => !around.includes(one));
  const worst = Math.max(...around.map(diceLost));
  const tied = around.filter((one) => diceLost(one) === worst);
  if (tied.length === 1) return [...others, ...tied];
  const names = tied.map(({ name, shownAs = name }) => shownAs.replace(/^for /, ""));
  const penalty = SR5_ROWS.find((row) => row > worst) ?? worst;
  const name = clip(`for ${listOf(names)}`, LIMITS.name);
  return [...others, { name, selects: {}, changes: { penalty } }];
}

export const IN_ENVIRONMENT: Record<ShadowrunFamily, (counted: Modifier[]) => Modifier[]> = {
  classic: (counted) => counted,
  sr5: worstOnly,
};
