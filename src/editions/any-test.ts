import type { Parts } from "../dice/parts";
import { total } from "../dice/parts";
import type { ClassicRoll, Sr5Roll } from "../dice/roll";
import type { ShadowrunFamily } from "../rules/edition";
import type { Play } from "../rules/play";
import type { Hideable } from "../rules/secrets";
import type { Test } from "./classic/rules/tests";
import { rollTest } from "./classic/rules/tests";
import { pushes } from "./sr5/rules/edge";
import type { Sr5Test } from "./sr5/rules/tests";
import { rollHits } from "./sr5/rules/tests";

/** A test of any family, for the rules that serve them all. */
export type AnyTest = Omit<Test, "resists"> &
  Omit<Sr5Test, "resists"> & { family: ShadowrunFamily };

export type AnyRoll = ClassicRoll | Sr5Roll;

const ROLLERS: Record<ShadowrunFamily, (play: Play, test: AnyTest, needs: number) => AnyRoll> = {
  classic: (play, test, needs) => rollTest(play, { ...test, needs }),
  sr5: rollHits,
};

export function buildAnyTest(play: Play, test: AnyTest): AnyTest {
  return play.build(test.family, test);
}

/** A TN that is someone's rating. The roller learns the number, but not what it is of someone hidden. */
export function tnFrom(owner: Hideable, rating: Parts): Parts {
  return owner.hidden ? { "": total(rating) } : rating;
}

/** Null for a test of no dice, which is not rolled. Fewer successes than `needs` are a setback. */
export function rollAnyTest(play: Play, test: AnyTest | null, needs = 1): AnyRoll | null {
  if (!test || (total(buildAnyTest(play, test).pool) <= 0 && !pushes(test.use))) return null;
  return ROLLERS[test.family](play, test, needs);
}

export function successesOf(roll: AnyRoll | null): number {
  return roll?.successes ?? 0;
}
