import type { AnyTest } from "../../editions/any-test";
import { buildAnyTest } from "../../editions/any-test";
import { successOdds } from "../../editions/classic/odds/tests";
import { hitOdds } from "../../editions/sr5/odds";
import type { Distribution } from "../../odds/chances";
import { weighable } from "../../odds/chances";
import type { ShadowrunFamily } from "../../rules/edition";
import type { Play } from "../../rules/play";

/** The distribution of something that cannot happen, or of a test that is not rolled. */
export const ALWAYS_ZERO: Distribution = [1];

/** What to expect of a spell or a power against one target. */
export interface MagicOdds {
  /** Each test, as it would be rolled. */
  tests: AnyTest[];
  /** The chance of each number of net successes. At 0 the spell fails. */
  nets: Distribution;
  /** Boxes dealt or healed, if it does either. */
  boxes?: { verb: "deals" | "heals"; chances: Distribution };
  drain?: { chances: Distribution; knockedOut: number };
  /** How long an extended test takes, on average. */
  seconds?: number;
  /** Whether the target could do better, with pool dice or an interrupt. */
  isDefended?: boolean;
}

export function anyTestOdds(play: Play, test: AnyTest | null): Distribution {
  return test ? WEIGHERS[test.family](play, test) : ALWAYS_ZERO;
}

/** Gives the test with its modifiers in it, without rolling. */
export function asBuilt(play: Play, test: AnyTest | null): AnyTest[] {
  return test ? [buildAnyTest(play, test)] : [];
}

const WEIGHERS: Record<ShadowrunFamily, (play: Play, test: AnyTest) => Distribution> = {
  classic(play, test) {
    const { pool, tn = {} } = buildAnyTest(play, test);
    weighable(pool, `The ${test.label} pool`);
    return successOdds({ pool, tn });
  },
  sr5: (play, test) => hitOdds(play, test).hits,
};
