import { type ClassicDice, poolSize, targetNumber } from "../../../dice/classic";
import { addParts, type Parts, tidy, total, withoutBonuses } from "../../../dice/parts";
import { type DamageCode, LEVEL_BOXES, stageDown, WOUND_LEVELS } from "../../../dice/staging";
import {
  binomial,
  type Distribution,
  mapped,
  possible,
  remembered,
  weighable,
} from "../../../odds/chances";
import { type Injury, injure, type Track } from "../../../rules/harm/wounds";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Play, Roller } from "../../../rules/play";
import type { Draft } from "../../../rules/rolls/modifiers";
import type { Character } from "../../../rules/sheet/character";
import { holdBack } from "../rules/conjuring";
import { type DrainCode, drainPool, drainTn, drainTopics } from "../rules/drain";
import type { Test } from "../rules/tests";

/** An SR1 or SR3 test that has yet to be rolled. */
export interface Stakes {
  pool: Parts;
  tn: Parts;
}

/** One way for a Drain test to end. */
interface DrainOutcome {
  chance: number;
  /** 0 for none, and then each level from Light to Deadly. */
  level: number;
  injury: Injury;
}

/** The chance that an exploding d6 reaches this number: so many sixes, and then the rest. */
function dieChance(target: number): number {
  const sixes = Math.floor((target - 1) / 6);
  return (7 - (target - 6 * sixes)) / 6 ** (sixes + 1);
}

/** What a roller's modifiers add to a test, read once for the many tests that odds weigh. */
export function gainsOf(
  play: Play,
  by: Roller,
  sort: Pick<Draft, "isDrain" | "isMagical" | "about"> = {},
): Stakes {
  return play.build("classic", { by, pool: {}, tn: {}, ...sort });
}

export function withGains({ pool, tn }: Stakes, gains: Stakes): Stakes {
  return { pool: addParts(pool, gains.pool), tn: addParts(tn, gains.tn) };
}

export function successOdds({ pool, tn }: Stakes): Distribution {
  const target = targetNumber(tn);
  refuseAbove(LIMITS.tn, target, "The target number");
  return binomial(poolSize(pool), dieChance(target));
}

/** The chance of no damage, and then of each level from Light to Deadly. */
function levelOdds(code: DamageCode, successes: Distribution): Distribution {
  return mapped(successes, (rolled) => {
    const level = stageDown(code, rolled);
    return level ? WOUND_LEVELS.indexOf(level) + 1 : 0;
  });
}

export interface ClassicRollOdds {
  test: Pick<ClassicDice, "pool" | "tn" | "target" | "resists">;
  /** For an open test, the result is the highest die. */
  results: Distribution;
  /** What is left of any damage that it resists. */
  levels: Distribution;
  botch: number;
}

export function classicRollOdds(play: Play, test: Test): ClassicRollOdds {
  const { pool, tn, resists } = play.build("classic", test);
  const dice = weighable(pool, "The pool");
  const results = tn ? successOdds({ pool, tn }) : highestOdds(dice);
  return {
    test: { pool: tidy(pool), tn: tn && tidy(tn), target: tn ? targetNumber(tn) : null, resists },
    results,
    levels: resists ? levelOdds(resists, results) : [],
    botch: dice > 0 ? 6 ** -dice : 0,
  };
}

/** The highest of so many dice, as far as the highest TN that there is. */
function highestOdds(dice: number): Distribution {
  const below = (number: number) => (number < 1 ? 0 : (1 - dieChance(number)) ** dice);
  return Array.from({ length: LIMITS.tn + 1 }, (_, highest) => below(highest + 1) - below(highest));
}

/** What any Drain test could do to this conjurer, as `resistDrain` would roll it. */
export function drainOdds(
  play: Play,
  mage: Character,
): (code: DrainCode, extra: Parts) => DrainOutcome[] {
  const { charisma } = play.ratings(mage, ["charisma"]);
  const gainsAt = (staging?: number) =>
    gainsOf(play, mage, { isDrain: true, about: drainTopics({ staging }) });
  const [plain, staged] = [gainsAt(), gainsAt(1)];
  const injuryOf = remembered((track: Track, level: number) => {
    const name = WOUND_LEVELS[level - 1];
    return injure(play, mage, track, name ? LEVEL_BOXES[name] : 0);
  });
  return (code, extra) => {
    const [tn, gains] = [drainTn(code), code.staging === undefined ? plain : staged];
    const levels = levelOdds(
      code,
      successOdds(withGains({ pool: drainPool(charisma, extra), tn }, gains)),
    );
    return possible(levels).map(({ value: level, chance }) => ({
      chance,
      level,
      injury: injuryOf(code.track, level),
    }));
  };
}

/** Every number of dice that could be held back from this pool. It refuses a `wanted` one that could not. */
export function holds(mage: Character, pool: Parts, wanted = 0): number[] {
  holdBack(mage, pool, wanted);
  weighable(pool, "The conjuring pool");
  return Array.from({ length: total(withoutBonuses(pool)) }, (_, held) => held);
}
