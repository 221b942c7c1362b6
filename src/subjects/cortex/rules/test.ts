import {
  type CortexDice,
  type Die,
  dieText,
  handOf,
  highestTotal,
  type RolledDie,
  rollCortex,
} from "../../../dice/cortex";
import type { CortexRoll } from "../../../dice/roll";
import { LIMITS } from "../../../rules/limits";
import type { Play, Roller } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { type Attempt, type Result, resultOf, type Side } from "./attempt";
import { asking, type Chooser, chooseDice } from "./choose";
import { bestKeep, totalOf } from "./keep";
import { type Metamagic, POWERS } from "./metamagic";
import { choicesIn } from "./search";
import { named } from "./sheet";

/** The GM's dice, where no character rolls them. */
export const OPPOSITION: Roller = { name: "The opposition", hidden: false };

export type Contender = Omit<Chooser, "hand">;

/** Dice on the table, with the throws that put them there. */
interface ThrownHand {
  by: Roller;
  hand: RolledDie[];
  rolls: CortexRoll[];
}

function cast(
  play: Play,
  by: Roller,
  label: string,
  pool: Die[],
  role: CortexDice["role"],
): ThrownHand {
  // Someone with no sheet may make one while their dice wait, and must not get new dice by it.
  const roll = play.roll({ label, by, name: `${label} (${role})` }, (source) =>
    rollCortex(source, { label, pool, role }),
  );
  return { by, hand: handOf(roll), rolls: [roll] };
}

/** Lets `picker` have one die thrown again. The new face stands. */
function rerollOne(
  play: Play,
  picker: Roller,
  thrown: ThrownHand,
  metamagic: Metamagic,
): ThrownHand {
  const { by, hand } = thrown;
  const isOwn = picker === by;
  const couldHelp = ({ face, size }: RolledDie) => (isOwn ? face < size : face > 1);
  if (!hand.some(couldHelp)) return thrown;
  const likeliestFirst = (a: RolledDie, b: RolledDie) =>
    Number(couldHelp(b)) - Number(couldHelp(a)) || (isOwn ? a.face - b.face : b.face - a.face);
  const choices = hand
    .toSorted(likeliestFirst)
    .map((die) => ({ label: `Reroll the ${die.face} (${dieText(die.size)})`, answer: die }));
  const distinct = [...new Map(choices.map((choice) => [choice.label, choice])).values()];
  const die = play.ask<RolledDie | null>({
    ...asking({ by: picker }, `${metamagic} reroll`),
    title: `${nameOf(picker)}'s ${metamagic} allows a reroll`,
    prompt: `Have one of ${isOwn ? "these" : "the opponent's"} dice rolled again? The new face stands.`,
    buttons: [...distinct.slice(0, 4), { label: "Keep the roll", answer: null }],
    menu: distinct.slice(4),
  });
  if (!die) return thrown;
  const again = cast(play, by, `${metamagic} reroll`, [die], "late");
  return {
    by,
    hand: hand.toSpliced(hand.indexOf(die), 1, ...again.hand),
    rolls: [...thrown.rolls, ...again.rolls],
  };
}

function withOwnReroll(play: Play, { by, attempt }: Contender, thrown: ThrownHand): ThrownHand {
  const metamagic = attempt.metamagics.find((one) => POWERS[one].rerollsOwnDie);
  return metamagic ? rerollOne(play, by, thrown, metamagic) : thrown;
}

function maskedBy(play: Play, { by, attempt }: Contender, opponent: ThrownHand): ThrownHand {
  return attempt.metamagics.includes("Masking")
    ? rerollOne(play, by, opponent, "Masking")
    : opponent;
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
  const first = cast(play, by, attempt.label, attempt.pool, "pool");
  const set = Array.isArray(difficulty)
    ? cast(
        play,
        OPPOSITION,
        "Difficulty",
        [...difficulty, ...hindrancesBeside(difficulty, attempt)],
        "difficulty",
      )
    : null;
  const ours = withOwnReroll(play, contender, first);
  const theirs = set && maskedBy(play, contender, set);
  const opposition = theirs ? highestTotal(theirs.hand) : (difficulty as number | null);
  const side = chooseDice(play, { ...contender, hand: ours.hand }, opposition);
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

export interface ContestRolls {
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
  challenger: Contender & { attempt: Side },
  defender: Contender,
  { opened }: { opened: boolean },
): ContestRolls {
  const { by, attempt } = defender;
  const pool = [...attempt.pool, ...hindrancesBeside(attempt.pool, challenger.attempt)];
  const thrown = withOwnReroll(play, defender, cast(play, by, attempt.label, pool, "pool"));
  const ours = opened ? maskedBy(play, challenger, thrown) : thrown;
  const joined = hindered(play, challenger, attempt);
  const theirs = maskedBy(play, defender, joined);
  const challenge =
    theirs.rolls.length > 0
      ? chooseDice(play, { ...challenger, hand: theirs.hand }, null)
      : challenger.attempt;
  const answer = chooseDice(play, { ...defender, hand: ours.hand }, totalOf(challenge.keep));
  return {
    standing: resultOf(challenge, totalOf(answer.keep)),
    result: resultOf(answer, totalOf(challenge.keep)),
    rolls: [...ours.rolls, ...theirs.rolls],
  };
}

/** The challenger's hand, joined by the complications that weigh on the answer. */
function hindered(
  play: Play,
  { by, attempt: { hand } }: Contender & { attempt: Side },
  answer: Attempt,
): ThrownHand {
  const hindrances = hindrancesBeside(hand, answer);
  if (hindrances.length === 0) return { by, hand, rolls: [] };
  const late = cast(play, by, "Geomancy", hindrances, "late");
  return { ...late, hand: [...hand, ...late.hand] };
}
