import type { Card } from "../../../cards/card";
import { bold, facts, small } from "../../../cards/markup";
import {
  atLeastLines,
  chanceLine,
  decimal,
  exactLines,
  percent,
} from "../../../cards/odds/figures";
import { boxesLeft } from "../../../dice/sr5";
import { atLeast, mapped, mean } from "../../../odds/chances";
import { capitalize, count } from "../../../text/words";
import type { ExtendedOdds, HitOdds } from "../odds";
import { tellSr5 } from "../telling";

export function hitsSetup({ test, secondChance }: HitOdds): string {
  return tellSr5(test).setup + (secondChance ? ", Second Chance" : "");
}

export function sr5RollOddsCard(odds: HitOdds): Card {
  const { hits, test } = odds;
  const { resists, threshold = 1 } = test;
  const needed = resists?.boxes ?? threshold;
  const boxes = resists ? mapped(hits, (successes) => boxesLeft({ resists, successes })) : [];
  const goal = resists
    ? `to shrug off ${count(needed, "box", "boxes")}`
    : `for ${needed === 1 ? "a hit" : `${needed} hits`}`;
  return {
    title: `${percent(atLeast(hits, needed))} ${goal}`,
    tone: "plain",
    lines: [
      small(hitsSetup(odds)),
      ...exactLines(boxes, (left) =>
        left && resists ? `${left} ${capitalize(resists.track)}` : "no damage",
      ),
      ...atLeastLines(hits, (least) => count(least, "hit")),
      `${bold("Expect")} ${decimal(mean(hits))} hits`,
      facts(
        `${bold("Glitch")} ${percent(odds.glitch)}`,
        `critical glitch ${percent(odds.critical)}`,
      ),
    ],
    notes: ["The chance of a glitch includes critical glitches."],
  };
}

export function extendedOddsCard(first: HitOdds, threshold: number, odds: ExtendedOdds): Card {
  return {
    title: `${percent(odds.reached)} to reach ${count(threshold, "hit")}`,
    tone: "plain",
    lines: [
      small(hitsSetup(first)),
      chanceLine(odds.reached, "gets there"),
      chanceLine(odds.outOfDice, "runs out of dice"),
      chanceLine(odds.critical, "ends in a critical glitch"),
      `${bold("Expect")} ${decimal(odds.rolls)} rolls`,
    ],
    notes: ["These odds assume that a glitch costs no hits."],
  };
}
