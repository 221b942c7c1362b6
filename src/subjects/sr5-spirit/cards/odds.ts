import type { Card } from "../../../cards/card";
import { facts, small } from "../../../cards/markup";
import { decimal, hitsSetup, luckNote, percent, SMALLEST_SHOWN } from "../../../cards/odds/figures";
import { deathWarning, prospectLines, readingNote, type Terms } from "../../../cards/odds/prospect";
import { summonPicture } from "../../../cards/odds/summon-chart";
import type { Wish } from "../../../editions/classic/cards/summon-odds";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { mean } from "../../../odds/chances";
import type { Character } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";
import { capitalize, count } from "../../../rules/words";
import { DRAIN_BANDS, type SpiritOdds } from "../odds/conjuring";

const TERMS: Terms = {
  gets: "It comes",
  unit: "services",
  drains: ["Boxes of Drain"],
  levels: DRAIN_BANDS.map((start, band) => {
    const next = DRAIN_BANDS[band + 1];
    if (start === 0) return "none";
    return next === undefined ? `${start}+` : `${start}–${next - 1}`;
  }),
};

/** SR5 has no dice to hold back, so the choice is the Force: the one asked for, among its neighbours. */
export function spiritOddsCard(
  mage: Character,
  edge: EdgeUse | undefined,
  { asked, nearby }: { asked: SpiritOdds; nearby: SpiritOdds[] },
  { summon }: Wish,
): Card {
  const { force } = asked.prospect.split;
  const boxes = asked.boxes.map(
    (chance, taken) =>
      chance >= SMALLEST_SHOWN &&
      `${taken ? count(taken, "box", "boxes") : "none"} ${percent(chance)}`,
  );
  const rows = nearby.flatMap((odds) => {
    const heading = facts(
      `Force ${odds.prospect.split.force}`,
      capitalize(odds.track),
      odds === asked && "your Force",
    );
    return prospectLines(TERMS, odds.prospect, heading);
  });
  return {
    title: `${nameOf(mage)} gets a Force ${force} spirit and stays standing ${percent(asked.prospect.standing)} of the time`,
    tone: "plain",
    lines: [
      deathWarning(mage, asked.prospect),
      small(`Summoning: ${hitsSetup(asked.ours)}`),
      small(`Drain, ${decimal(mean(asked.boxes))} boxes on average: ${facts(...boxes)}`),
      ...rows,
    ],
    notes: [readingNote(TERMS), luckNote(mage, edge)],
    shortcuts: [{ label: `Summon at Force ${force}`, ...summon({}) }],
    picture: summonPicture(
      TERMS,
      nearby.map(({ prospect }) => prospect),
      asked.prospect,
      "force",
    ),
  };
}
