import type { Card } from "../../../cards/card";
import { bold, facts, small } from "../../../cards/markup";
import { chanceLine, decimal, percent } from "../../../cards/odds/figures";
import type { Die } from "../../../dice/cortex";
import { poolText } from "../../../editions/cortex/telling";
import { mean } from "../../../odds/chances";
import type { WeighedPool } from "../actions/odds";
import { chanceToBeat } from "../odds";
import { MARGIN_A_STEP } from "../rules/keep";

export function cortexOddsCard({
  pool,
  totals,
  hitch,
  botch,
  difficulties,
  isAsked,
}: WeighedPool): Card {
  const against = (dice: number | Die[]) =>
    typeof dice === "number" ? String(dice) : poolText(dice);
  const [asked] = isAsked ? difficulties : [];
  const expected = decimal(mean(totals));
  return {
    title: asked
      ? `${percent(chanceToBeat(totals, asked.dice))} to beat ${against(asked.dice)}`
      : `A total of about ${expected}`,
    tone: "plain",
    lines: [
      small(poolText(pool)),
      ...(asked
        ? [
            chanceLine(chanceToBeat(totals, asked.dice), "beats it"),
            chanceLine(
              chanceToBeat(totals, asked.dice, MARGIN_A_STEP),
              `by ${MARGIN_A_STEP} or more, which steps the effect up`,
            ),
            `${bold("Expect")} a total of ${expected}`,
          ]
        : difficulties.map(({ name, dice }) =>
            chanceLine(chanceToBeat(totals, dice), `beats ${name} (${against(dice)})`),
          )),
      facts(`${bold("Hitch")} ${percent(hitch)}`, `botch ${percent(botch)}`),
    ],
    notes: [
      "These odds assume the best total, with no reroll, SFX or extra die. The chance of a hitch includes botches.",
    ],
  };
}
