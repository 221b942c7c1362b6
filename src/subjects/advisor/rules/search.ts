import { targetNumber } from "../../../dice/classic";
import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import { rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { DAY, HOUR } from "../../../text/time";
import { diceCount, fold } from "../../../text/words";
import type { Finding } from "../state";
import { advisorOf } from "../state";

/** How long an Advisor waits at its reflector with an answer. */
export const WAIT = DAY;

export interface Pace {
  /** Dice taken from the answer to shorten the search. */
  hurry: number;
  /** Whether Karma turns its days into hours. */
  karma: boolean;
}

/** Every part of this is the GM's alone. */
export interface Search {
  answering: ClassicRoll;
  hurrying: ClassicRoll | null;
  variation: PlainRoll | null;
  lieCheck: PlainRoll | null;
  outcome: Finding["outcome"];
  seconds: number;
}

/** Whether two questions are the same, but for case, spacing and punctuation. */
export function isSameQuestion(one: string, other: string): boolean {
  const bare = (question: string) => fold(question).replace(/[\p{P}\s]/gu, "");
  return bare(one) === bare(other);
}

export function requireDieToAnswer(spirit: Spirit, hurry: number): void {
  const force = currentForce(spirit);
  if (hurry < force) return;
  refuse(
    `At least one die must be left to find the answer. ${nameOf(spirit)} has ${diceCount(force)}, so hurry with at most ${force - 1}.`,
  );
}

/** A last service that was spent some other way would take the answer with it. */
export function requireNoErrand(spirit: Spirit): void {
  if (advisorOf(spirit).errand)
    refuse(
      `${nameOf(spirit)} is busy with a question. Hear it out, or use ${clickable("/advisor release")}.`,
    );
}

/** `charisma` is the conjurer's. */
export function search(
  play: Play,
  spirit: Spirit,
  { tn, charisma, ...pace }: Pace & { tn: number; charisma: number },
): Search {
  const force = currentForce(spirit);
  // It may have lost Force since it was asked.
  const hurry = Math.max(0, Math.min(pace.hurry, force - 1));
  const secretly = { by: spirit, hidden: true };
  const test = { ...secretly, tn: { "": tn } };
  const twoDice = (label: string, stakes: string) =>
    rollTotal(play, { ...secretly, label, count: 2, stakes });

  const pool = { Force: force, "to hurry": -hurry };
  const answering = rollTest(play, { ...test, label: "Answer", pool });
  const hurrying =
    hurry > 0 ? rollTest(play, { ...test, label: "Hurry", pool: { "": hurry } }) : null;
  const variation = play.houseRules.advisorVariation
    ? twoDice("Variation", "each point above or below 7 changes the time by 5%")
    : null;
  const lieCheck =
    answering.successes === 0 ? twoDice("Lie check", `below ${force - charisma} it lies`) : null;

  const base = targetNumber({ tn }) * (pace.karma ? HOUR : DAY);
  const percent = 100 + ((variation?.total ?? 7) - 7) * 5;
  const seconds = Math.round((base * percent) / 100 / (1 + (hurrying?.successes ?? 0)));
  const outcome = !lieCheck ? "found" : lieCheck.total < force - charisma ? "lie" : "nothing";
  return { answering, hurrying, variation, lieCheck, outcome, seconds };
}
