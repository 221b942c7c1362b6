import type { Card } from "../../../cards/card";
import { bold, facts, small } from "../../../cards/markup";
import {
  chanceLine,
  decimal,
  hopelessLine,
  luckNote,
  percent,
  SMALLEST_SHOWN,
} from "../../../cards/odds/figures";
import type { Forecast } from "../../../cards/odds/forecast";
import type { Terms } from "../../../cards/odds/splits";
import { splitText } from "../../../cards/odds/splits";
import { hitsSetup } from "../../../editions/sr5/cards/odds";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { mean } from "../../../odds/chances";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isFreeSpirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { count } from "../../../text/words";
import type { Sr5BanishingOdds } from "../odds/banishing";
import { DRAIN_BANDS, type SpiritOdds } from "../odds/conjuring";

const TERMS: Omit<Terms, "unit"> = {
  gets: "It comes",
  drains: ["Boxes of Drain"],
  levels: DRAIN_BANDS.map((start, band) => {
    const next = DRAIN_BANDS[band + 1];
    if (start === 0) return "none";
    return next === undefined ? `${start}+` : `${start}–${next - 1}`;
  }),
};

/** SR5 has no dice to hold back, so the choice is the Force: the one asked for, among its neighbours. */
export function spiritForecast(
  mage: Character,
  edge: EdgeUse | undefined,
  { asked, nearby }: { asked: SpiritOdds; nearby(): SpiritOdds[] },
  { noun, unit, test } = { noun: "spirit", unit: "services", test: "Summoning" },
): Forecast {
  const boxes = asked.boxes.map(
    (chance, taken) =>
      chance >= SMALLEST_SHOWN &&
      `${taken ? count(taken, "box", "boxes") : "none"} ${percent(chance)}`,
  );
  return {
    ...TERMS,
    unit,
    mage,
    edge,
    goal: `get the ${noun}`,
    splits: [asked.splitOdds],
    neighbours: () => nearby().map(({ splitOdds }) => splitOdds),
    setup: [`${test}: ${hitsSetup(asked.ours)}`],
    assumes: [
      `Drain at ${splitText(asked.splitOdds.split)}, ${decimal(mean(asked.boxes))} boxes on average: ${facts(...boxes)}`,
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
  const goes = `${foe} ${isFreeSpirit(spirit) ? "is disrupted" : "departs"}`;
  return {
    title: `${banisher} banishes ${foe} ${percent(odds.won + odds.bothFall)} of the time`,
    tone: "plain",
    lines: [
      masterMagic === null &&
        bold(
          "These odds leave out any Magic that its unseen master lends it, and may be too high.",
        ),
      hopelessLine(odds.won + odds.bothFall),
      chanceLine(odds.won, `${goes}, and ${banisher} stands`),
      chanceLine(odds.bothFall, `${goes}, and the Drain takes ${banisher} down`),
      chanceLine(odds.lost, `the Drain takes ${banisher} down first`),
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
