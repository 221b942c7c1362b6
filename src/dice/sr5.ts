import { z } from "zod";
import { poolSize } from "./classic";
import { type Parts, partsSchema, sum, tidy, total } from "./parts";
import { type DiceSource, d6s } from "./source";

const LOWEST_HIT = 5;

/** An SR5 test. */
export const sr5DiceSchema = z.object({
  system: z.literal("sr5"),
  pool: partsSchema,
  limit: partsSchema.optional(),
  threshold: z.int().optional(),
  target: z.literal(LOWEST_HIT),
  /** An exploded die is its total: 11 is a 6 and a 5. */
  dice: z.array(z.int().min(1)),
  /** Before the limit, with those kept from before a Second Chance. */
  hits: z.int().min(0),
  /** The hits that count. */
  successes: z.int().min(0),
  glitch: z.boolean(),
  /** Set where hits from a Second Chance would hide that the glitch was critical. */
  critical: z.boolean().optional(),
  edge: z.enum(["push", "second chance"]).optional(),
  /** The boxes that the test resists, and what a card calls them. */
  resists: z
    .object({ boxes: z.int(), track: z.enum(["stun", "physical"]), harm: z.string() })
    .optional(),
});
export type Sr5Dice = z.infer<typeof sr5DiceSchema>;

export type Sr5Throw = Pick<Sr5Dice, "pool" | "limit" | "threshold" | "resists"> & {
  label: string;
  /** The dice that Push the Limit adds. */
  push?: number;
};

/** Each 6 within an exploded die is a hit, and so is a last 5. */
export function hitsOn(die: number): number {
  return Math.floor(die / 6) + Number(die % 6 === LOWEST_HIT);
}

export function withinLimit(hits: number, limit: Parts | undefined): number {
  return limit ? Math.min(hits, total(limit)) : hits;
}

/** More than half, so exactly half is not one. A 1 after an exploded 6 is part of that die's total. */
export function isGlitch(dice: readonly number[]): boolean {
  return 2 * dice.filter((die) => die === 1).length > dice.length;
}

export function isCritical({ glitch, critical, hits }: Sr5Dice): boolean {
  return critical ?? (glitch && hits === 0);
}

export function misses({ dice }: Sr5Dice): number {
  return dice.filter((die) => hitsOn(die) === 0).length;
}

/** The boxes that get through a resistance test. */
export function boxesLeft({ resists, successes }: Pick<Sr5Dice, "resists" | "successes">): number {
  return Math.max(0, (resists?.boxes ?? 0) - successes);
}

export function rollSr5(source: DiceSource, test: Sr5Throw): Sr5Dice {
  const { label, push, threshold, resists } = test;
  const pushed = push !== undefined;
  const pool = tidy(pushed ? { ...test.pool, Edge: (test.pool.Edge ?? 0) + push } : test.pool);
  const limit = pushed ? undefined : test.limit;
  const dice = source({ label, sides: d6s(poolSize(pool)), explodes: pushed });
  const hits = sum(dice.map(hitsOn));
  return {
    system: "sr5",
    pool,
    limit,
    threshold,
    target: LOWEST_HIT,
    dice,
    hits,
    successes: withinLimit(hits, limit),
    glitch: isGlitch(dice),
    edge: pushed ? "push" : undefined,
    resists,
  };
}

/** Second Chance. The hits, the limit and any glitch, critical or not, stay as they were. */
export function rerollMisses(source: DiceSource, label: string, earlier: Sr5Dice): Sr5Dice {
  const { limit, threshold, resists, glitch } = earlier;
  const pool = { "": misses(earlier) };
  const again = rollSr5(source, { label, pool, limit, threshold, resists });
  const hits = earlier.hits + again.hits;
  const critical = isCritical(earlier) || undefined;
  return {
    ...again,
    hits,
    successes: withinLimit(hits, limit),
    glitch,
    critical,
    edge: "second chance",
  };
}

/** Pushing the limit after the roll. Only the Edge dice explode, and all the dice together decide a glitch. */
export function pushAfter(
  source: DiceSource,
  label: string,
  earlier: Sr5Dice,
  push: number,
): Sr5Dice {
  const { threshold, resists } = earlier;
  const more = rollSr5(source, { label, pool: {}, push, threshold, resists });
  const hits = earlier.hits + more.hits;
  return { ...more, hits, successes: hits, glitch: isGlitch([...earlier.dice, ...more.dice]) };
}
