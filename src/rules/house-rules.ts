import { z } from "zod";
import { fold, listOf } from "../text/words";
import { refuse } from "./refusal";

export const HALVINGS = ["power", "radius", "base-points", "bonus-points"] as const;

export const houseRulesSchema = z.object({
  /** Wound modifiers apply to the Drain of Parasites, Advisors and Ghosts. */
  drainWounds: z.boolean(),
  /** An SR5 extended test loses a die with each roll. */
  extendedDrop: z.boolean(),
  /** A spirit rolls Force dice, not Edge, to go free. */
  freedomDice: z.boolean(),
  /** The Shockwave's halvings that are lifted. */
  shockwaveHalving: z.array(z.enum(HALVINGS)),
  /** An Advisor's search time varies by (2d6 - 7) x 5%. */
  advisorVariation: z.boolean(),
  /** Magic Loss is the rulebook's 2d6 test. */
  magicLoss: z.boolean(),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  drainWounds: true,
  extendedDrop: true,
  freedomDice: false,
  shockwaveHalving: [],
  advisorVariation: false,
  magicLoss: false,
};

/** The halvings to lift, from "radius, bonus points", "all" or "none". */
export function parseHalvings(typed: string): HouseRules["shockwaveHalving"] {
  const words: string[] = fold(typed).match(/\p{L}+|\d+/gu) ?? [];
  const named = words.filter((word) => word !== "points" && word !== "and");
  if (named.join() === "none") return [];
  if (named.join() === "all") return [...HALVINGS];
  const lifted = HALVINGS.filter((halving) => named.includes(halving.replace("-points", "")));
  if (lifted.length === 0 || lifted.length < new Set(named).size)
    refuse(`Name the halvings to lift: any of ${listOf(HALVINGS)}, or all, or none.`);
  return lifted;
}
