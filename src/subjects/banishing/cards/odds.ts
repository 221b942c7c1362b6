import type { Card } from "../../../cards/card";
import { bold, small } from "../../../cards/markup";
import { chanceLine, decimal, hopelessLine, luckNote, percent } from "../../../cards/odds/figures";
import { stakesText } from "../../../editions/classic/cards/odds";
import type { Spirit } from "../../../rules/magic/spirit";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { BanishingOdds } from "../odds";

export function banishingOddsCard(mage: Character, spirit: Spirit, odds: BanishingOdds): Card {
  const [banisher, foe] = [nameOf(mage), nameOf(spirit)];
  const defeat = isFreeSpirit(spirit) ? "disrupted" : "destroyed";
  return {
    title: `${banisher} banishes ${foe} ${percent(odds.won)} of the time`,
    tone: "plain",
    lines: [
      hopelessLine(odds.won),
      chanceLine(odds.won, `${foe} is ${defeat}`),
      small(`${percent(odds.unscathed)} with no Magic lost on the way`),
      chanceLine(
        odds.lost,
        `${banisher} falls to Magic 0 and ${odds.isFatal ? "dies" : "is knocked out"}`,
      ),
      !odds.isFatal && small(`${percent(odds.magicLoss)} with a point of Magic lost for good`),
      `${bold("Expect")} ${decimal(odds.rounds)} rounds`,
    ],
    notes: [
      `Banishing: ${stakesText(odds.tests[0])}`,
      `Spirit: ${stakesText(odds.tests[1])}`,
      "Neither side breaks off.",
      luckNote(mage),
    ],
  };
}
