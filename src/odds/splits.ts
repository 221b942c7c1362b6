import type { Injury } from "../rules/harm/wounds";
import { addAt, type Distribution, NEGLIGIBLE } from "./chances";

/** A way to divide the dice, as the options of `/summon` that choose it. In SR5 there is only the Force. */
export type Split = { hold?: number; holdInitial?: number; hurry?: number; force?: number };

/** One way for a summoning to go. */
export interface Ending {
  chance: number;
  /** Whether the spirit comes, or for a Parasite, takes a host. */
  gets: boolean;
  /** Services, days or the like. */
  gain: number;
  /** The level of each Drain test, from 0 for none. */
  levels: number[];
  injury: Pick<Injury, "knockedOut" | "died">;
}

/** What to expect of one split. */
export interface SplitOdds {
  split: Split;
  gets: number;
  /** It succeeds, and the conjurer is still conscious. */
  standing: number;
  /** Unconscious but alive. */
  knockedOut: number;
  died: number;
  /** The mean, with a failure as 0. */
  gain: number;
  /** The mean length of a ritual that the dice can shorten. */
  hours?: number;
  drains: Distribution[];
  /** A word on what else sets this split apart, such as the track of its Drain. */
  remark?: string;
}

export function splitOddsOf(split: Split, endings: Ending[]): SplitOdds {
  const drains: number[][] = [];
  const splitOdds = { split, gets: 0, standing: 0, knockedOut: 0, died: 0, gain: 0, drains };
  for (const { chance, gets, gain, levels, injury } of endings) {
    if (gets) splitOdds.gets += chance;
    if (gets) splitOdds.gain += chance * gain;
    if (injury.died) splitOdds.died += chance;
    else if (injury.knockedOut) splitOdds.knockedOut += chance;
    else if (gets) splitOdds.standing += chance;
    levels.forEach((level, test) => {
      drains[test] ??= [];
      addAt(drains[test], level, chance);
    });
  }
  return splitOdds;
}

/** Below this chance, a plan is not worth advising on. */
export const HOPELESS = 0.01;
/** What a Force has to offer to be advised: this chance to succeed, and no more than that of death. */
export const DEPENDABLE = { standing: 0.75, died: 0.01 };

/** Takes one split for each Force, in rising order, and picks the last that is dependable, or else the best. */
export function boldest(splits: SplitOdds[]): SplitOdds {
  const isDependable = ({ standing, died }: SplitOdds) =>
    standing >= DEPENDABLE.standing && died <= DEPENDABLE.died;
  return splits.findLast(isDependable) ?? best(splits);
}

/** The split most likely to succeed with the conjurer standing. Of equals, the safest, then the richest. */
export function best(splits: SplitOdds[]): SplitOdds {
  const merits = ({ standing, died, knockedOut, gain }: SplitOdds) => [
    standing,
    -died,
    -knockedOut,
    gain,
  ];
  return splits.reduce((leader, rival) => {
    const toBeat = merits(leader);
    const lead = merits(rival)
      .map((merit, rank) => merit - (toBeat[rank] ?? 0))
      .find((difference) => Math.abs(difference) > NEGLIGIBLE);
    return (lead ?? 0) > 0 ? rival : leader;
  });
}
