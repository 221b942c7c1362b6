import { setImmediate as nextTurn } from "node:timers/promises";
import { sum } from "../../dice/parts";
import type { Pen } from "../dice/canvas";
import { blankPicture } from "../dice/canvas";

/** Fills differ in lightness or in hatching, so that none depends on its hue. */
export interface Series {
  name: string;
  colour: string;
  hatch?: "stripes" | "mesh";
}

interface Panel {
  heading: string;
  /** From the bottom of a stack up. */
  series: Series[];
  /** For each column, a chance for each series. */
  columns: number[][];
  /** The height of the columns, in pixels. */
  height: number;
  /** Off where the panel above has the same series. */
  legend: boolean;
  /** A figure to print over each column. */
  figures?: string[];
}

export interface Chart {
  panels: Panel[];
  axis: string;
  labels: string[];
  /** The column to pick out. */
  marked: number;
}

// A phone shows the picture at about a third of this width, where the type is still 10 pixels high.
const WIDTH = 840;
const MARGIN = 28;
const TYPE = 30;
const LINE = 44;
const PLOT = { left: 112, width: WIDTH - 112 - MARGIN };
const HATCH = 14;

// The chart brings its own ground, and so looks the same on every theme.
const [GROUND, GRID, QUIET, INK] = ["#17181c", "#55575f", "#b5b9c2", "#ffffff"];

type Box = [x: number, y: number, width: number, height: number];

/** Stacked columns, as a PNG. It is encoded off the main thread. */
export async function drawChart(chart: Chart): Promise<Buffer> {
  // Other requests get their turn between the sums and the drawing.
  await nextTurn();

  const height = Math.round(sum(chart.panels.map(heightOf)) + LINE + MARGIN);
  const { canvas, pen } = blankPicture(WIDTH, height, TYPE);
  pen.fillStyle = GROUND;
  pen.fillRect(0, 0, WIDTH, height);

  let top = MARGIN;
  for (const panel of chart.panels) {
    drawPanel(pen, chart, panel, top);
    top += heightOf(panel);
  }
  write(pen, chart.axis, PLOT.left + PLOT.width / 2, height - MARGIN - LINE / 3, "center");
  return canvas.encode("png");
}

/** From the top of a panel down to the foot of its columns. */
function floorOf({ legend, figures, height }: Panel): number {
  return (1 + Number(legend) + (figures ? 1 : 0.4)) * LINE + height;
}

function heightOf(panel: Panel): number {
  return floorOf(panel) + 1.2 * LINE;
}

function drawPanel(pen: Pen, { labels, marked }: Chart, panel: Panel, top: number): void {
  write(pen, panel.heading, MARGIN, top + LINE / 2, "left", true);
  if (panel.legend) drawLegend(pen, panel.series, top + 1.5 * LINE);
  const floor = top + floorOf(panel);
  for (const share of [0, 0.5, 1]) {
    const y = floor - share * panel.height;
    pen.fillStyle = GRID;
    pen.fillRect(PLOT.left, y - 1, PLOT.width, 2);
    write(pen, `${share * 100}%`, PLOT.left - 10, y, "right");
  }

  const step = PLOT.width / labels.length;
  const width = Math.min(step * 0.8, 120);
  const centre = (column: number) => PLOT.left + (column + 0.5) * step;
  panel.columns.forEach((chances, column) => {
    let y = floor;
    panel.series.forEach((series, index) => {
      const height = (chances[index] ?? 0) * panel.height;
      y -= height;
      fill(pen, series, [centre(column) - width / 2, y, width, height]);
    });
  });

  /** The marked column always has its text, and the others as many as there is room for. */
  const writeAlong = (texts: string[], y: number) => {
    const widest = Math.max(...texts.map((text) => pen.measureText(text).width));
    const every = Math.ceil((widest + 12) / step);
    texts.forEach((text, column) => {
      if ((column - marked) % every === 0)
        write(pen, text, centre(column), y, "center", column === marked);
    });
  };
  if (panel.figures) writeAlong(panel.figures, floor - panel.height - LINE / 2);
  writeAlong(labels, floor + LINE / 2);
  pen.strokeStyle = INK;
  pen.lineWidth = 3;
  pen.strokeRect(
    centre(marked) - width / 2 - 3,
    floor - panel.height - 3,
    width + 6,
    panel.height + 6,
  );
}

function drawLegend(pen: Pen, series: Series[], y: number): void {
  let x = MARGIN;
  for (const one of series) {
    fill(pen, one, [x, y - TYPE / 2, TYPE, TYPE]);
    write(pen, one.name, x + TYPE + 8, y, "left");
    x += TYPE + 8 + pen.measureText(one.name).width + 20;
  }
}

function fill(pen: Pen, { colour, hatch }: Series, box: Box): void {
  const [x, y, width, height] = box;
  pen.fillStyle = colour;
  pen.fillRect(...box);
  if (!hatch) return;
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
  pen.beginPath();
  for (let start = x - height; start < x + width; start += HATCH) {
    pen.moveTo(start, y + height);
    pen.lineTo(start + height, y);
    if (hatch !== "mesh") continue;
    pen.moveTo(start, y);
    pen.lineTo(start + height, y + height);
  }
  pen.strokeStyle = GROUND;
  pen.lineWidth = 3;
  pen.stroke();
  pen.restore();
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  align: Pen["textAlign"],
  strong = false,
): void {
  pen.fillStyle = strong ? INK : QUIET;
  pen.textAlign = align;
  pen.fillText(text, x, y);
}
