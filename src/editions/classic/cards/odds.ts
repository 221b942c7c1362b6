import type { Card } from "../../../cards/card";
import { bold, facts, small } from "../../../cards/markup";
import {
  atLeastLines,
  decimal,
  exactLines,
  LEVEL_NAMES,
  percent,
} from "../../../cards/odds/figures";
import { targetNumber } from "../../../dice/classic";
import { tidy } from "../../../dice/parts";
import { codeText } from "../../../dice/staging";
import { atLeast, mean } from "../../../odds/chances";
import { count } from "../../../text/words";
import type { ClassicRollOdds, Stakes } from "../odds/tests";
import { classicSetup } from "../telling";

export function stakesText({ pool, tn }: Stakes): string {
  return classicSetup({ pool: tidy(pool), tn: tidy(tn), target: targetNumber(tn) });
}

/** An open test has a long tail, so its list ends sooner. */
const SMALLEST_OF_OPEN_TEST = 0.05;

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
