import {
  allOnes,
  type ClassicDice,
  failedDice,
  rollClassic,
  targetNumber,
} from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { type PlainThrow, rollPlain } from "../../../dice/plain";
import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import { stageDown } from "../../../dice/staging";
import { bounded, LIMITS } from "../../../rules/limits";
import { isCharacter, type Play, type RollName } from "../../../rules/play";
import type { TestTraits } from "../../../rules/rolls/modifiers";
import { chosenLuck } from "../../../rules/rolls/reroll-choice";
import { nameOf } from "../../../rules/secrets";
import { count, diceCount } from "../../../text/words";

/** An SR1 or SR3 test. With no `tn` it is open. */
export interface Test extends RollName, TestTraits {
  pool: Parts;
  tn?: Parts;
  resists?: ClassicDice["resists"];

  /** Whether all ones are a botch. By default, only for a character. */
  botches?: boolean;
  /** Fewer successes than this are a setback. By default, 1. */
  needs?: number;
}

/** Rolls a test, with the Karma rerolls that its roller chooses to make. */
export function rollTest(play: Play, test: Test): ClassicRoll {
  return offerRerolls(play, test, firstRoll(play, test), ({ successes }) =>
    test.resists ? stageDown(test.resists, successes) !== null : successes < (test.needs ?? 1),
  );
}

/**
 * Rolls both sides in order. Either may then reroll, and the other side may answer. Before
 * each choice `atStake` is given the first side's net successes, and a key for this exchange.
 */
export function rollOpposed(
  play: Play,
  first: Test,
  second: Test,
  atStake?: (net: number, key: string) => void,
): [ClassicRoll, ClassicRoll] {
  let [ours, theirs] = [firstRoll(play, first, second), firstRoll(play, second, first)];
  const declined = new Set<string>();
  const { key } = ours;
  const turnOf = (test: Test, own: ClassicRoll, other: ClassicRoll) => {
    const position = `${own.key} against ${other.key}`;
    if (declined.has(position)) return own;
    const weigh = ({ successes }: ClassicRoll) =>
      atStake?.((successes - other.successes) * (test === first ? 1 : -1), key);
    const roll = offerRerolls(
      play,
      test,
      own,
      ({ successes }) => successes <= other.successes,
      weigh,
    );
    declined.add(`${roll.key} against ${other.key}`);
    return roll;
  };
  for (let settled = false; !settled; ) {
    ours = turnOf(first, ours, theirs);
    const answer = turnOf(second, theirs, ours);
    settled = answer === theirs;
    theirs = answer;
  }
  return [ours, theirs];
}

/** A roller knows their TN, but its parts would spell out a hidden opponent's ratings. */
function facing(test: Test, opponent: Test): Test {
  if (!test.tn || test.by.hidden || !opponent.by.hidden) return test;
  return { ...test, tn: { "": targetNumber(test.tn) } };
}

/** Rolls d6s and adds them up. */
export function rollTotal(play: Play, dice: RollName & PlainThrow): PlainRoll {
  return play.roll(dice, (source) => rollPlain(source, dice));
}

function firstRoll(play: Play, draft: Test, opponent?: Test): ClassicRoll {
  const test = play.build("classic", draft);
  return play.roll(test, (source) => {
    const { label } = test;
    const isSecret = play.mayHoldSecret(test.by) || opponent?.by.hidden === true;
    const pool = bounded(test.pool, LIMITS.pool, `The ${label} pool`, isSecret);
    const tn = test.tn && bounded(test.tn, LIMITS.tn, `The ${label} target number`, isSecret);
    const ready = { ...test, pool, tn };
    const dice = rollClassic(source, opponent ? facing(ready, opponent) : ready);
    const botch = (test.botches ?? isCharacter(test.by)) && allOnes(dice.dice);
    return { resists: test.resists, botch: botch || undefined, ...dice };
  });
}

function offerRerolls(
  play: Play,
  test: Test,
  first: ClassicRoll,
  isSetback: (roll: ClassicRoll) => boolean,
  weigh?: (roll: ClassicRoll) => void,
): ClassicRoll {
  const { by } = test;
  let roll = first;
  weigh?.(roll);
  // An offer on a roll that its player may not see would give the result away.
  if (!isCharacter(by) || by.edition === "sr5" || test.hidden || roll.target === null) return roll;

  while (failedDice(roll) > 0 && (!test.resists || isSetback(roll) || by.rerolls === "always")) {
    const cost = rerollsOf(roll) + 1;
    const failed = failedDice(roll);
    const chosen = chosenLuck(play, {
      name: `reroll ${roll.key}`,
      of: by,
      labels: [`Reroll ${diceCount(failed)}`],
      luck: { test: test.label, roll, cost, isSetback: isSetback(roll) },
      prompt: `Reroll ${nameOf(by)}'s ${count(failed, "failed die", "failed dice")} for ${cost} of ${play.luck(by)} Karma Pool?`,
    });
    if (!chosen) break;
    play.spendLuck(by, cost);
    roll = reroll(play, test, roll, cost);
    weigh?.(roll);
  }
  return roll;
}

function rerollsOf({ earlier }: Pick<ClassicRoll, "earlier">): number {
  return earlier ? rerollsOf(earlier) + 1 : 0;
}

function reroll(play: Play, test: Test, earlier: ClassicRoll, cost: number): ClassicRoll {
  const label = `${test.label}, Karma reroll${cost > 1 ? ` ${cost}` : ""}`;
  const roll = play.roll({ ...test, label, name: undefined, after: earlier.key }, (source) => {
    const dice = rollClassic(source, {
      label,
      pool: { failed: failedDice(earlier) },
      tn: earlier.tn,
    });
    const kept = earlier.successes;
    return { ...dice, kept, successes: kept + dice.successes, resists: earlier.resists };
  });
  return { ...roll, earlier };
}
