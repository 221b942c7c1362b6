import type { SplitOdds } from "../../odds/splits";
import type { Card } from "../card";
import { type Chart, drawChart, type Series } from "./chart";
import { decimal, percent } from "./figures";
import type { Terms } from "./splits";

const ENDINGS: Series[] = [
  { name: "Succeeds", colour: "#9fd3ff" },
  { name: "Fails", colour: "#4a4d57" },
  { name: "Knocked out", colour: "#f0a040", hatch: "stripes" },
  { name: "Dies", colour: "#ffc9c9", hatch: "mesh" },
];

/** From no Drain to the worst, each lighter than the last. */
const SHADES: Omit<Series, "name">[] = [
  { colour: "#33353d" },
  { colour: "#7558b8" },
  { colour: "#ee7fa5", hatch: "stripes" },
  { colour: "#fb9f52" },
  { colour: "#fdf6b8", hatch: "mesh" },
];

const AXES = { hold: "Dice held back for Drain", force: "Force" };

/** A column for each split, which differ in the option `across`. */
export function summonPicture(
  terms: Terms,
  splits: SplitOdds[],
  chosen: SplitOdds,
  across: keyof typeof AXES,
): Card["picture"] {
  // The worst Drain goes at the bottom, where heights are easiest to compare.
  const levels = SHADES.map((shade, level) => ({
    ...shade,
    level,
    name: terms.levels[level] ?? "",
  })).reverse();
  const chart: Chart = {
    axis: AXES[across],
    labels: splits.map(({ split }) => String(split[across])),
    marked: splits.indexOf(chosen),
    panels: [
      {
        heading: "Chance to succeed and stay standing",
        series: ENDINGS,
        figures: splits.map(({ standing }) => decimal(standing * 100)),
        columns: splits.map(({ standing, knockedOut, died }) => [
          standing,
          1 - standing - knockedOut - died,
          knockedOut,
          died,
        ]),
        height: 200,
        legend: true,
      },
      ...terms.drains.map((heading, test) => ({
        heading,
        series: levels,
        columns: splits.map(({ drains }) => levels.map(({ level }) => drains[test]?.[level] ?? 0)),
        height: terms.drains.length > 1 ? 120 : 200,
        legend: test === 0,
      })),
    ],
  };
  const figures = splits.map(({ split, standing }) => `${split[across]}: ${percent(standing)}`);
  const altText = `A chart of the chance to succeed and stay standing, and of the Drain. ${AXES[across]} ${figures.join(", ")}.`;
  return { name: "odds.png", altText, draw: () => drawChart(chart) };
}
