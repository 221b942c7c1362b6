import { boxesLeft } from "../../dice/sr5";
import { codeText } from "../../dice/staging";
import type { ClassicRollOdds } from "../../editions/classic/odds/tests";
import { classicSetup } from "../../editions/classic/telling";
import type { ExtendedOdds, HitOdds } from "../../editions/sr5/odds";
import { atLeast, type Distribution, mapped, mean, NEGLIGIBLE } from "../../odds/chances";
import { capitalize, count } from "../../rules/words";
import type { Card } from "../card";
import { bold, facts, small } from "../markup";
import { chanceLine, decimal, hitsSetup, LEVEL_NAMES, percent, SMALLEST_SHOWN } from "./figures";

/** An open test has a long tail, so its list ends sooner. */
const SMALLEST_OF_OPEN_TEST = 0.05;

function atLeastLines(
  chances: Distribution,
  name: (least: number) => string,
  smallest = SMALLEST_SHOWN,
): string[] {
  return chances
    .map((_, least) => ({ least, chance: atLeast(chances, least) }))
    .filter(({ least, chance }) => least === 1 || (least > 1 && chance >= smallest))
    .map(({ least, chance }) => chanceLine(chance, `at least ${name(least)}`));
}

function exactLines(chances: Distribution, name: (value: number) => string): string[] {
  return chances.flatMap((chance, value) =>
    chance > NEGLIGIBLE ? [chanceLine(chance, name(value))] : [],
  );
}

export function classicRollOddsCard({ test, results, levels, botch }: ClassicRollOdds): Card {
  const setup = small(classicSetup(test));
  const botchLine = `${bold("Botch")} ${percent(botch)}`;
  if (test.target === null) {
    return {
      title: `Expect a highest die of ${decimal(mean(results))}`,
      tone: "plain",
      lines: [setup, ...atLeastLines(results, String, SMALLEST_OF_OPEN_TEST).slice(1), botchLine],
    };
  }
  return {
    title: test.resists
      ? `${percent(levels[0] ?? 0)} to shrug off ${codeText(test.resists)}`
      : `${percent(atLeast(results, 1))} for a success`,
    tone: "plain",
    lines: [
      setup,
      ...exactLines(levels, (level) => `${level ? LEVEL_NAMES[level] : "no"} damage`),
      ...atLeastLines(results, (least) => count(least, "success", "successes")),
      facts(`${bold("Expect")} ${decimal(mean(results))} successes`, botchLine),
    ],
  };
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
    notes: ["The chance of a glitch takes in the critical ones."],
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
    notes: ["These odds take no hits back for a glitch."],
  };
}
