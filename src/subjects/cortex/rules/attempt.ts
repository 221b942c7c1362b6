import { z } from "zod";
import { dieSchema, rolledDieSchema, stepEffectUp } from "../../../dice/cortex";
import { sum } from "../../../dice/parts";
import { freeText, nameText, tally } from "../../../rules/records/fields";
import {
  finalEffect,
  KEEP_AIMS,
  type Keep,
  type KeepStakes,
  keepSchema,
  succeeds,
  totalOf,
} from "./keep";
import { addsInitiation, DRAIN, leavesSomething, METAMAGICS, POWERS } from "./metamagic";

const REFLECTING_MARGIN = 5;

/** A pool that has passed every limit, and what it is meant to do. */
const attemptSchema = z.object({
  label: nameText,
  pool: z.array(dieSchema),
  /** The pool as it was typed, to suggest for a contest's next roll. */
  typed: freeText.optional(),
  metamagics: z.array(z.enum(METAMAGICS)),
  /** The mentor whose die is in the pool. */
  mentor: z.object({ name: nameText, sfx: freeText }).optional(),
  /** The other traits in the pool that have an SFX. */
  sfx: z.array(z.object({ name: nameText, sfx: freeText })).optional(),
  /** The traits whose SFX have been applied, and the Edge Points that each took. */
  usedSfx: z.array(z.object({ name: nameText, price: tally, stepsEffect: z.boolean() })).optional(),
  /** How the tradition's die was stepped. `to` is null if it is gone. */
  stepped: dieSchema.extend({ approach: nameText, to: z.int().nullable() }).optional(),
  /** Further effect dice that the task asks for, such as Drain. */
  slots: z.array(nameText),
  /** Extra dice for Edge Points. */
  bought: z.object({ total: tally, effect: tally }),
  /** Answers the choice of dice in advance. */
  best: z.enum(KEEP_AIMS).optional(),
  /** Geomancy's complications, which join the opposition's dice. */
  hindrances: z.array(dieSchema),
  /** What a success makes, removes, calls or lays in wait. */
  asset: nameText.optional(),
  complication: nameText.optional(),
  dispel: nameText.optional(),
  summon: nameText.optional(),
  trigger: freeText.optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** An attempt that has been rolled, and its dice chosen. */
export const sideSchema = attemptSchema.extend({
  hand: z.array(rolledDieSchema),
  keep: keepSchema,
});
export type Side = z.infer<typeof sideSchema>;

/** In Edge Points. Quickening is paid for only if there is an asset to keep. */
export function pointsFor(
  { metamagics, mentor, bought, usedSfx = [] }: Attempt,
  { failed = false } = {},
): number {
  const quickens = metamagics.includes("Quickening") && !failed;
  const points = [addsInitiation(metamagics), quickens, mentor].filter(Boolean).length;
  return points + bought.total + bought.effect + sum(usedSfx.map(({ price }) => price));
}

export function slotNames({ slots, bought }: Attempt): string[] {
  const extra = (_: unknown, at: number) => `Extra effect${at > 0 ? ` ${at + 1}` : ""}`;
  return [...slots, ...Array.from({ length: bought.effect }, extra)];
}

/** The metamagics and SFX that step its effect up, a step each. */
export function effectSteppers({ metamagics, usedSfx = [] }: Attempt): string[] {
  return [
    ...metamagics.filter((metamagic) => POWERS[metamagic].stepsEffect),
    ...usedSfx.filter(({ stepsEffect }) => stepsEffect).map(({ name }) => `${name}'s SFX`),
  ];
}

export function stakesOf(attempt: Attempt, opposition: number | null): KeepStakes {
  return { opposition, steps: effectSteppers(attempt).length, slots: slotNames(attempt).length };
}

export interface Result {
  side: Side;
  opposition: number | null;
  success: boolean;
  total: number;
  /** After every step. */
  effect: number;
  /** `size` is null if no die was left for the slot. */
  slots: { name: string; size: number | null; centered: boolean }[];
  /** Whether Apotropaic Magic turns the spell on its caster. */
  reflects: boolean;
}

export function slotsOf(attempt: Attempt, { spare }: Keep): Result["slots"] {
  return slotNames(attempt).map((name, at) => {
    const size = spare[at];
    if (!size) return { name, size: null, centered: false };
    const centered = name === DRAIN && attempt.metamagics.includes("Centering");
    return { name, size: stepEffectUp(size, Number(centered)), centered };
  });
}

export function resultOf(side: Side, opposition: number | null): Result {
  const { keep, metamagics } = side;
  const total = totalOf(keep);
  return {
    side,
    opposition,
    success: succeeds(keep, opposition),
    total,
    effect: finalEffect(keep, stakesOf(side, opposition)),
    slots: slotsOf(side, keep),
    reflects:
      metamagics.includes("Apotropaic Magic") &&
      opposition !== null &&
      total - opposition >= REFLECTING_MARGIN,
  };
}

/**
 * A side as it stands if it wins a contest. One that rolls for nothing of its own plays for the other's
 * complication, but a defence against magic only stops the spell.
 */
export function staked(side: Side, other: Side | undefined): Side {
  const { asset, complication, dispel, summon, metamagics } = side;
  const hasOwnAim =
    asset ||
    complication ||
    dispel ||
    summon ||
    metamagics.some((one) => leavesSomething(one) || one === "Apotropaic Magic");
  return hasOwnAim || !other || other.metamagics.includes("Geomancy")
    ? side
    : { ...side, complication: other.complication };
}
