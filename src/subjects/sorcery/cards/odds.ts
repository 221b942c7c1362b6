import type { Card } from "../../../cards/card";
import { explained } from "../../../cards/dice/parts";
import { bold, facts, small } from "../../../cards/markup";
import {
  atLeastLines,
  chanceLine,
  decimal,
  percent,
  SMALLEST_SHOWN,
} from "../../../cards/odds/figures";
import { poolSize } from "../../../dice/classic";
import { tidy } from "../../../dice/parts";
import { successesText } from "../../../editions";
import type { AnyTest } from "../../../editions/any-test";
import { stakesText } from "../../../editions/classic/cards/odds";
import type { Distribution } from "../../../odds/chances";
import { atLeast, mean, possible } from "../../../odds/chances";
import { nameOf } from "../../../rules/secrets";
import { MINUTE } from "../../../text/time";
import { count, diceCount } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import type { MagicOdds } from "../odds";

function testText({ label, by, pool, tn, threshold }: AnyTest): string {
  const setup = tn ? stakesText({ pool, tn }) : diceCount(poolSize(pool)) + explained(tidy(pool));
  return small(`${nameOf(by)} · ${label}: ${setup}${threshold ? `, threshold ${threshold}` : ""}`);
}

/** The chance of each number of boxes or more. Levels skip the numbers between them. */
function boxLines(chances: Distribution): string[] {
  return possible(chances)
    .map(({ value }) => ({ value, chance: atLeast(chances, value) }))
    .filter(({ value, chance }) => value > 0 && chance >= SMALLEST_SHOWN)
    .map(({ value, chance }) => chanceLine(chance, `at least ${count(value, "box", "boxes")}`));
}

/** `what` is the spell or the power. */
export function magicOddsCard(
  what: string,
  target: Combatant | undefined,
  odds: MagicOdds,
  luck: string | false,
): Card {
  const { tests, nets, boxes, drain, seconds } = odds;
  const whom = target ? nameOf(target) : "its target";
  const goal = boxes
    ? `${boxes.verb === "deals" ? "wounds" : "heals"} ${whom}`
    : `works${target ? ` on ${whom}` : ""}`;
  const [test] = tests;
  return {
    title: `${percent(atLeast(boxes?.chances ?? nets, 1))} that ${what} ${goal}`,
    tone: "plain",
    lines: [
      ...tests.map(testText),
      ...(boxes ? boxLines(boxes.chances) : []),
      boxes && `${bold("Expect")} ${decimal(mean(boxes.chances))} boxes`,
      ...(test && !boxes && nets.length > 2
        ? atLeastLines(nets, (net) => successesText(test.family, net, "net"))
        : []),
      seconds !== undefined && `${bold("Expect")} ${decimal(seconds / MINUTE)} minutes`,
      drain &&
        facts(
          `${bold("Drain")} ${decimal(mean(drain.chances))} boxes`,
          `none ${percent(drain.chances[0] ?? 0)}`,
          drain.knockedOut > 0 && `knocked out ${percent(drain.knockedOut)}`,
        ),
    ],
    notes: [
      odds.isDefended &&
        "These odds assume that the target uses no pool dice and no interrupt action.",
      luck,
    ],
  };
}
