import type { Card } from "../../../cards/card";
import { bold, small } from "../../../cards/markup";
import {
  chanceLine,
  decimal,
  hitsSetup,
  luckNote,
  percent,
  stakesText,
} from "../../../cards/odds/figures";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { Character } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";
import { currentForce, isFree, type Spirit } from "../../../rules/spirit";
import { count } from "../../../rules/words";
import type { Sr5BanishingOdds } from "../../sr5-spirit/odds/banishing";
import type { BanishingOdds } from "../odds";

export function banishingOddsCard(mage: Character, spirit: Spirit, odds: BanishingOdds): Card {
  const [banisher, foe] = [nameOf(mage), nameOf(spirit)];
  const defeat = isFree(spirit) ? "disrupted" : "destroyed";
  return {
    title: `${banisher} banishes ${foe} ${percent(odds.won)} of the time`,
    tone: "plain",
    lines: [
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

/** `masterMagic` is null if it is a secret, and so left out. */
export function sr5BanishingOddsCard(
  mage: Character,
  spirit: Spirit,
  odds: Sr5BanishingOdds,
  { masterMagic, edge }: { masterMagic: number | null; edge?: EdgeUse },
): Card {
  const [banisher, foe] = [nameOf(mage), nameOf(spirit)];
  const goes = `${foe} ${isFree(spirit) ? "is disrupted" : "departs"}`;
  return {
    title: `${banisher} banishes ${foe} ${percent(odds.won + odds.bothFall)} of the time`,
    tone: "plain",
    lines: [
      masterMagic === null &&
        bold(
          "These odds leave out any Magic that its unseen master lends it, and may be too kind.",
        ),
      chanceLine(odds.won, `${goes}, and ${banisher} stands`),
      chanceLine(odds.bothFall, `${goes}, and the Drain fells ${banisher}`),
      chanceLine(odds.lost, `the Drain fells ${banisher} first`),
      small(`${percent(odds.atOnce)} at the first try · death ${percent(odds.died)}`),
      `${bold("Expect")} ${decimal(odds.rounds)} rounds`,
    ],
    notes: [
      `Banishing: ${hitsSetup(odds.ours)}`,
      `Spirit: Force ${currentForce(spirit)}${masterMagic ? ` + its master's Magic ${masterMagic}` : ""}`,
      `It takes ${count(odds.needed, "net hit")} in all, and ${banisher} keeps trying.`,
      luckNote(mage, edge),
    ],
  };
}
