import { type Die, highestTotal, type RolledDie } from "../../../dice/cortex";
import type { CortexRoll } from "../../../dice/roll";
import { LIMITS } from "../../../rules/limits";
import type { Play, Roller } from "../../../rules/play";
import { type Attempt, type Result, resultOf, type Side } from "./attempt";
import { type Chooser, chooseDice } from "./choose";
import { bestKeep, totalOf } from "./keep";
import { POWERS } from "./metamagic";
import { choicesIn } from "./search";
import { withDiceSfx, withEffectSfx } from "./sfx";
import { named } from "./sheet";
import type { ThrownHand } from "./throws";
import { joinedBy, rerollOne, throwDice, withComplications } from "./throws";

/** The GM's dice, where no character rolls them. */
export const OPPOSITION: Roller = { name: "The opposition", hidden: false };

export interface Contender extends Omit<Chooser, "hand"> {
  /** Their own complications, for a difficulty's dice to take in. */
  burdens: Die[];
  /** Their rival's, for their own pool to take in. */
  openings: Die[];
}

type Thrower = Pick<Chooser, "by" | "attempt">;

function withOwnReroll(play: Play, { by, attempt }: Thrower, thrown: ThrownHand): ThrownHand {
  const metamagic = attempt.metamagics.find((one) => POWERS[one].rerollsOwnDie);
  return metamagic ? rerollOne(play, by, thrown, metamagic) : thrown;
}

function maskedBy(play: Play, { by, attempt }: Thrower, opponent: ThrownHand): ThrownHand {
  return attempt.metamagics.includes("Masking")
    ? rerollOne(play, by, opponent, "Masking")
    : opponent;
}

/** A hand once its roller has had all that they may add to it or throw again, with the attempt that pays for it. */
function improved(play: Play, contender: Contender, first: ThrownHand) {
  const rerolled = withOwnReroll(play, contender, first);
  return withDiceSfx(play, contender, withComplications(play, rerolled, contender.openings));
}

function settled(play: Play, chooser: Chooser, opposition: number | null): Side {
  return withEffectSfx(play, chooser, chooseDice(play, chooser, opposition), opposition);
}

/** An attempt's Geomancy complications, as many as fit beside its opposition's dice and are not among them. */
export function hindrancesBeside(
  opposition: Die[],
  { hindrances }: Pick<Attempt, "hindrances">,
): Die[] {
  return hindrances
    .filter(({ name }) => !named(opposition, name))
    .slice(0, LIMITS.pool - opposition.length);
}

export interface CortexTest {
  result: Result;
  rolls: CortexRoll[];
  /** The dice of a difficulty that was rolled, and the effect die that they leave. */
  opposing?: { hand: RolledDie[]; effect: number };
}

/** The pool is thrown first, then any difficulty dice, then any reroll. */
export function rollAttempt(
  play: Play,
  contender: Contender,
  difficulty: number | Die[] | null,
): CortexTest {
  const { by, attempt } = contender;
  const first = throwDice(play, by, attempt.label, attempt.pool, "pool");
  const set = Array.isArray(difficulty)
    ? throwDice(
        play,
        OPPOSITION,
        "Difficulty",
        [...difficulty, ...hindrancesBeside(difficulty, attempt)],
        "difficulty",
      )
    : null;
  const { thrown: ours, attempt: paidFor } = improved(play, contender, first);
  const theirs = set && withComplications(play, maskedBy(play, contender, set), contender.burdens);
  const opposition = theirs ? highestTotal(theirs.hand) : (difficulty as number | null);
  const side = settled(play, { ...contender, attempt: paidFor, hand: ours.hand }, opposition);
  const plain = { opposition: null, steps: 0, slots: 0 };
  return {
    result: resultOf(side, opposition),
    rolls: [...ours.rolls, ...(theirs?.rolls ?? [])],
    opposing: theirs
      ? {
          hand: theirs.hand,
          effect: bestKeep(choicesIn(theirs.hand, 2).leading, plain, "total").effect,
        }
      : undefined,
  };
}

interface ContestRolls {
  /** The roll that was answered, measured against the answer. */
  standing: Result;
  result: Result;
  rolls: CortexRoll[];
}

/**
 * Answers a standing total. If that changes the challenger's dice, the challenger chooses among them again.
 * Unless their roll `opened` the contest, it has used its Masking on the roll that it beat.
 */
export function rollAnswer(
  play: Play,
  challenger: Pick<Chooser, "by" | "points"> & { attempt: Side },
  defender: Contender,
  { opened }: { opened: boolean },
): ContestRolls {
  const { by, attempt } = defender;
  const pool = [...attempt.pool, ...hindrancesBeside(attempt.pool, challenger.attempt)];
  const { thrown, attempt: paidFor } = improved(
    play,
    defender,
    throwDice(play, by, attempt.label, pool, "pool"),
  );
  const ours = opened ? maskedBy(play, challenger, thrown) : thrown;
  const { hand } = challenger.attempt;
  const joined = joinedBy(
    play,
    { by: challenger.by, hand, rolls: [] },
    "Geomancy",
    hindrancesBeside(hand, attempt),
  );
  const theirs = maskedBy(play, defender, joined);
  const challenge =
    theirs.rolls.length > 0
      ? chooseDice(play, { ...challenger, hand: theirs.hand }, null)
      : challenger.attempt;
  const answer = settled(
    play,
    { ...defender, attempt: paidFor, hand: ours.hand },
    totalOf(challenge.keep),
  );
  return {
    standing: resultOf(challenge, totalOf(answer.keep)),
    result: resultOf(answer, totalOf(challenge.keep)),
    rolls: [...ours.rolls, ...theirs.rolls],
  };
}
