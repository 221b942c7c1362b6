import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { ClassicRoll, Sr5Roll } from "../../../dice/roll";
import type { Test } from "../../../editions/classic/rules/tests";
import { rollTest } from "../../../editions/classic/rules/tests";
import { pushes } from "../../../editions/sr5/rules/edge";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { rollHits } from "../../../editions/sr5/rules/tests";
import type { Play } from "../../../rules/play";
import type { Hideable } from "../../../rules/secrets";

/** A test of either family. One with a `tn` is SR1's or SR3's. */
export type Trial = Omit<Test, "resists"> & Omit<Sr5Test, "resists">;

export type TrialRoll = ClassicRoll | Sr5Roll;

export function buildTrial(play: Play, test: Trial): Trial {
  return play.build(test.tn ? "classic" : "sr5", test);
}

/** A TN that is someone's rating. The roller learns the number, but not what it is of someone hidden. */
export function tnFrom(owner: Hideable, rating: Parts): Parts {
  return owner.hidden ? { "": total(rating) } : rating;
}

/** Null for a test of no dice, which is not rolled. Fewer successes than `needs` are a setback. */
export function rollTrial(play: Play, test: Trial | null, needs = 1): TrialRoll | null {
  if (!test || (total(buildTrial(play, test).pool) <= 0 && !pushes(test.use))) return null;
  return test.tn ? rollTest(play, { ...test, needs }) : rollHits(play, test, needs);
}

export function successesOf(roll: TrialRoll | null): number {
  return roll?.successes ?? 0;
}
