import type { CortexDice, Die, RolledDie } from "../../../dice/cortex";
import { dieText, handOf, namedDieText, rollCortex } from "../../../dice/cortex";
import type { CortexRoll } from "../../../dice/roll";
import { LIMITS } from "../../../rules/limits";
import type { Play, Roller } from "../../../rules/play";
import { isCharacter } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { CORTEX_LIMITS } from "../state";
import { asking } from "./choose";
import { named } from "./sheet";

/** Dice on the table, with the throws that put them there. */
export interface ThrownHand {
  by: Roller;
  hand: RolledDie[];
  rolls: CortexRoll[];
}

export function throwDice(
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

/** Throws further dice into a hand. */
export function joinedBy(play: Play, thrown: ThrownHand, label: string, dice: Die[]): ThrownHand {
  const { by, hand, rolls } = thrown;
  if (dice.length === 0) return thrown;
  const late = throwDice(play, by, label, dice, "late");
  return { by, hand: [...hand, ...late.hand], rolls: [...rolls, ...late.rolls] };
}

/** Whether its roller takes up a button on the finished card. For dice with no character, that is the GM. */
export function takesUp(play: Play, by: Roller, name: string, label: string): boolean {
  // On a blind roll, even the buttons would tell how it went.
  if (!play.mayAsk) return false;
  return play.revise({ name, of: isCharacter(by) ? by : "gm", labels: [label] }) !== undefined;
}

/** Offers a hand's roller the worst of the other side's complications that it lacks. */
export function withComplications(
  play: Play,
  thrown: ThrownHand,
  complications: Die[],
): ThrownHand {
  const whose = isCharacter(thrown.by) ? "" : " (GM)";
  return complications
    .filter(({ name }) => !named(thrown.hand, name))
    .slice(0, Math.max(0, Math.min(CORTEX_LIMITS.buttons, LIMITS.pool - thrown.hand.length)))
    .reduce((joined, die) => {
      const isAdded = takesUp(
        play,
        thrown.by,
        `the complication ${die.name}`,
        `Add ${namedDieText(die)}${whose}`,
      );
      return isAdded ? joinedBy(play, joined, die.name, [die]) : joined;
    }, thrown);
}

/** Lets `picker` have one die thrown again, for a metamagic or an SFX. The new face stands. */
export function rerollOne(
  play: Play,
  picker: Roller,
  thrown: ThrownHand,
  cause: string,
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
    ...asking({ by: picker }, `${cause} reroll`),
    title: `${nameOf(picker)}'s ${cause} allows a reroll`,
    prompt: `Have one of ${isOwn ? "these" : "the opponent's"} dice rolled again? The new face stands.`,
    buttons: [...distinct.slice(0, 4), { label: "Keep the roll", answer: null }],
    menu: distinct.slice(4),
  });
  if (!die) return thrown;
  const again = throwDice(play, by, `${cause} reroll`, [die], "late");
  return {
    by,
    hand: hand.toSpliced(hand.indexOf(die), 1, ...again.hand),
    rolls: [...thrown.rolls, ...again.rolls],
  };
}
