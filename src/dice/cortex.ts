import { z } from "zod";
import { sum } from "./parts";
import type { DiceSource } from "./source";

export const DIE_SIZES = [4, 6, 8, 10, 12] as const;
export const D4 = 4;
export const D12 = 12;
/** Where an effect stepped past d12 stays. */
const PAST_D12 = 14;

export const dieSizeSchema = z.int().min(D4).max(D12).multipleOf(2);

/** One die of a pool. `name` is the trait that it stands for, or "" for a bare die. */
export const dieSchema = z.object({ name: z.string(), size: dieSizeSchema });
export type Die = z.infer<typeof dieSchema>;

export const rolledDieSchema = dieSchema.extend({ face: z.int().min(1).max(D12) });
export type RolledDie = z.infer<typeof rolledDieSchema>;

/** A Cortex Prime throw. The three lists run side by side, in the pool's order. */
export const cortexDiceSchema = z.object({
  system: z.literal("cortex"),
  /** `late` dice join a pool that is already on the table, or replace a die of it. */
  role: z.enum(["pool", "difficulty", "late"]),
  dice: z.array(z.int().min(1)),
  sides: z.array(dieSizeSchema),
  names: z.array(z.string()),
});
export type CortexDice = z.infer<typeof cortexDiceSchema>;

export function rollCortex(
  source: DiceSource,
  { label, pool, role }: { label: string; pool: readonly Die[]; role: CortexDice["role"] },
): CortexDice {
  const sides = pool.map(({ size }) => size);
  const dice = source({ label, sides, explodes: false });
  return { system: "cortex", role, dice, sides, names: pool.map(({ name }) => name) };
}

export function handOf({ dice, sides, names }: CortexDice): RolledDie[] {
  return dice.map((face, at) => ({ name: names[at] ?? "", size: sides[at] ?? D4, face }));
}

/** The dice that can count for a total or an effect: all but the hitches. */
export function liveDiceOf(hand: readonly RolledDie[]): RolledDie[] {
  return hand.filter(({ face }) => face > 1);
}

export function highestTotal(hand: readonly RolledDie[], counted = 2): number {
  const faces = liveDiceOf(hand).map(({ face }) => face);
  return sum(faces.sort((a, b) => b - a).slice(0, counted));
}

/** A die that will be rolled stops at d12, and below d4 it is gone. */
export function stepDie(size: number, steps: number): number | null {
  const stepped = Math.min(D12, size + 2 * steps);
  return stepped < D4 ? null : stepped;
}

export function stepEffectUp(size: number, steps: number): number {
  return Math.min(PAST_D12, size + 2 * steps);
}

/** 1 for d4, up to 5 for d12 and beyond. */
export function stepsIn(size: number): number {
  return Math.min(size, D12) / 2 - 1;
}

export function dieText(size: number): string {
  return size > D12 ? "d12+" : `d${size}`;
}

/** Such as "Sorcery d8". */
export function namedDieText({ name, size }: Die): string {
  return `${name} ${dieText(size)}`.trim();
}
