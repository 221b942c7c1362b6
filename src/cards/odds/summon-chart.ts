import type { Prospect } from "../../odds/prospect";
import type { Chart, Series } from "./chart";
import { decimal } from "./figures";

const ENDINGS: Series[] = [
  { name: "Succeeds", colour: "#9fd3ff" },
  { name: "Fails", colour: "#4a4d57" },
  { name: "Knocked out", colour: "#f0a040", hatch: "stripes" },
  { name: "Dies", colour: "#ff6b6b", hatch: "mesh" },
];

/** From no Drain to the worst, each lighter than the last. */
const SHADES: Omit<Series, "name">[] = [
  { colour: "#33353d" },
  { colour: "#6a4fa3" },
  { colour: "#d4628a", hatch: "stripes" },
  { colour: "#fb9f52" },
  { colour: "#fdf6b8", hatch: "mesh" },
];

export interface ChartWords {
  axis: string;
  labels: string[];
  /** Heads the second panel. */
  drain: string;
  levels: string[];
}

export function summonChart(prospects: Prospect[], chosen: Prospect, words: ChartWords): Chart {
  // The worst Drain goes at the bottom, where heights are easiest to compare.
  const levels = SHADES.map((shade, level) => ({
    ...shade,
    level,
    name: words.levels[level] ?? "",
  })).reverse();
  return {
    axis: words.axis,
    labels: words.labels,
    marked: prospects.indexOf(chosen),
    panels: [
      {
        heading: "Chance to succeed and stay standing",
        series: ENDINGS,
        figures: prospects.map(({ standing }) => decimal(standing * 100)),
        columns: prospects.map(({ standing, knockedOut, died }) => [
          [standing, 1 - standing - knockedOut - died, knockedOut, died],
        ]),
      },
      {
        heading: words.drain,
        series: levels,
        columns: prospects.map(({ drains }) =>
          drains.map((chances) => levels.map(({ level }) => chances[level] ?? 0)),
        ),
      },
    ],
  };
}
