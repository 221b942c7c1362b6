import { z } from "zod";
import { type Parts, partsSchema, tidy, total } from "./parts";
import { type DiceSource, d6s } from "./source";
import { damageCodeSchema } from "./staging";

const LOWEST_TN = 2;

/** An SR1 or SR3 test. With no target it is an open test. */
export const classicDiceSchema = z.object({
  system: z.literal("classic"),
  pool: partsSchema,
  tn: partsSchema.optional(),
  target: z.int().nullable(),
  dice: z.array(z.int().min(1)),
  /** Includes those kept from before a reroll. */
  successes: z.int().min(0),
  kept: z.int().optional(),
  botch: z.boolean().optional(),
  /** What the test resists, and what a card calls the harm that gets through. */
  resists: damageCodeSchema.extend({ harm: z.string(), track: z.string().optional() }).optional(),
});
export type ClassicDice = z.infer<typeof classicDiceSchema>;

export function targetNumber(tn: Parts): number {
  return Math.max(LOWEST_TN, total(tn));
}

export function poolSize(pool: Parts): number {
  return Math.max(0, total(pool));
}

export function rollClassic(
  source: DiceSource,
  { label, pool, tn }: { label: string; pool: Parts; tn?: Parts },
): ClassicDice {
  const dice = source({ label, sides: d6s(poolSize(pool)), explodes: true });
  const target = tn ? targetNumber(tn) : null;
  return {
    system: "classic",
    pool: tidy(pool),
    tn: tn && tidy(tn),
    target,
    dice,
    successes: target === null ? 0 : dice.filter((die) => die >= target).length,
  };
}

export function allOnes(dice: readonly number[]): boolean {
  return dice.length > 0 && dice.every((die) => die === 1);
}

export function failedDice({ dice, successes, kept = 0 }: ClassicDice): number {
  return dice.length - (successes - kept);
}
