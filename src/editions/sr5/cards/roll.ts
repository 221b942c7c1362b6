import type { Card, Line } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { bar } from "../../../cards/markup";
import type { Sr5Roll } from "../../../dice/roll";
import { boxesLeft, isCritical } from "../../../dice/sr5";
import { nameOf } from "../../../rules/secrets";
import { capitalize, count } from "../../../text/words";
import type { ExtendedTest } from "../actions/roll";
import type { Stretch } from "../rules/extended";
import { hitsText } from "../telling";

export function sr5RollCard(roll: Sr5Roll): Card {
  const lines = [rollLine(roll)];
  if (isCritical(roll)) return { title: `${roll.by} rolls a critical glitch`, tone: "grim", lines };
  const [outcome, isGood] = outcomeOf(roll);
  const title = `${roll.by} ${outcome}${roll.glitch ? ", and a glitch" : ""}`;
  return { title, tone: isGood ? "good" : "bad", lines };
}

function outcomeOf(roll: Sr5Roll): [words: string, isGood: boolean] {
  const { successes, threshold, resists } = roll;
  if (resists) {
    const boxes = boxesLeft(roll);
    const harm = `${count(boxes, "box", "boxes")} of ${capitalize(resists.track)}`;
    return boxes > 0 ? [`faces ${harm}`, false] : ["shrugs it off", true];
  }
  if (!threshold) return [`gets ${hitsText(successes)}`, successes > 0];
  if (successes < threshold) return [`fails with ${hitsText(successes)}`, false];
  return [`succeeds with ${count(successes - threshold, "net hit")}`, true];
}

/** The rolls of an extended test, each headed by `unit` and its number, and the total so far. */
export function stretchLines({ rolls, progress }: Stretch, unit: string): Line[] {
  const before = progress.rolls - rolls.length;
  const { hits, threshold } = progress;
  return [
    ...rolls.map((roll, index) =>
      rollLine(roll, `${unit} ${before + index + 1}`, rolls[index - 1]),
    ),
    `${bar(hits, threshold)} ${hits} of ${count(threshold, "hit")}`,
  ];
}

export function extendedCard(extended: ExtendedTest, label = "Roll"): Card {
  const { by, outcome, progress, loss, offer } = extended;
  const endings = {
    reached: `succeeds after ${count(progress.rolls, "roll")}`,
    "critical glitch": "fails on a critical glitch",
    "out of dice": "fails, with no dice left",
    open: "is still at it",
  };
  return {
    title: `${nameOf(by)} ${endings[outcome]}`,
    tone: outcome === "reached" ? "good" : "bad",
    lines: [loss && rollLine(loss), ...stretchLines(extended, label)],
    notes: [
      offer && "The GM may take 1d6 hits for a glitch. If that leaves too few, the test goes on.",
    ],
    offers: [offer],
  };
}
