import { z } from "zod";
import { stepEffectUp } from "../../../dice/cortex";
import { sum } from "../../../dice/parts";

export const MARGIN_A_STEP = 5;

/** One way to use a hand of dice. */
export const keepSchema = z.object({
  /** The faces that make the total. */
  counted: z.array(z.int()),
  /** The size of the effect die, before any step. */
  effect: z.int(),
  /** The sizes of the other live dice, in the order in which they fill slots. A 0 leaves a slot empty. */
  spare: z.array(z.int()),
});
export type Keep = z.infer<typeof keepSchema>;

/** What the choice of dice bears on. */
export interface KeepStakes {
  /** The total to beat, if it is known. */
  opposition: number | null;
  /** Steps that metamagics and SFX give the effect die. */
  steps: number;
  /** How many further effect dice are wanted. */
  slots: number;
}

export function totalOf({ counted }: Keep): number {
  return sum(counted);
}

/** A tie fails. With nothing to beat, only a botch does. */
export function succeeds(keep: Keep, opposition: number | null): boolean {
  return totalOf(keep) > (opposition ?? 0);
}

export function marginSteps(keep: Keep, opposition: number | null): number {
  if (opposition === null) return 0;
  return Math.max(0, Math.floor((totalOf(keep) - opposition) / MARGIN_A_STEP));
}

export function finalEffect(keep: Keep, { opposition, steps }: KeepStakes): number {
  return stepEffectUp(keep.effect, steps + marginSteps(keep, opposition));
}

export const KEEP_AIMS = ["total", "effect"] as const;
type KeepAim = (typeof KEEP_AIMS)[number] | "slot";

/** What a choice is worth, the part that `aim` wants first. A failure's effect is worth nothing. */
function worth(keep: Keep, stakes: KeepStakes, aim: KeepAim): number[] {
  const won = Number(succeeds(keep, stakes.opposition));
  const [total, effect] = [totalOf(keep), won * finalEffect(keep, stakes)];
  const slots = Array.from({ length: stakes.slots }, (_, at) => keep.spare[at] ?? 0);
  if (aim === "total") return [won, total, effect, ...slots];
  return aim === "effect" ? [won, effect, total, ...slots] : [won, ...slots, effect, total];
}

/** The choice that is best for one aim. It never gives up a success. */
export function bestKeep(keeps: readonly Keep[], stakes: KeepStakes, aim: KeepAim): Keep {
  const ranked = keeps.map((keep) => ({ keep, rank: [...worth(keep, stakes, aim), keep.effect] }));
  return ranked.reduce((best, next) => {
    const gaps = next.rank.map((part, at) => part - (best.rank[at] ?? 0));
    return (gaps.find((gap) => gap !== 0) ?? 0) > 0 ? next : best;
  }).keep;
}

/** Whether no choice that does as well against the opposition is better than `keep` in any way. */
export function isOnlySensible(keep: Keep, keeps: readonly Keep[], stakes: KeepStakes): boolean {
  const [won, ...parts] = worth(keep, stakes, "total");
  const slotsCouldSwap = new Set(parts.slice(2)).size > 1;
  const betters = (other: Keep) => {
    const [otherWon, ...otherParts] = worth(other, stakes, "total");
    return otherWon === won && otherParts.some((part, at) => part > (parts[at] ?? 0));
  };
  return !slotsCouldSwap && !keeps.some(betters);
}
