import type { Canvas, SKRSContext2D } from "@napi-rs/canvas";

const FONT = "Spiritbinder";
const FONT_FILE = "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf";

export type Pen = SKRSContext2D;

/** A blank picture, and a pen that writes in our own font. The library loads on first use. */
export function blankPicture(
  width: number,
  height: number,
  typeSize: number,
): { canvas: Canvas; pen: Pen } {
  const { createCanvas, GlobalFonts } =
    require("@napi-rs/canvas") as typeof import("@napi-rs/canvas");
  if (!GlobalFonts.has(FONT)) GlobalFonts.registerFromPath(require.resolve(FONT_FILE), FONT);
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.font = `${typeSize}px "${FONT}"`;
  pen.textBaseline = "middle";
  return { canvas, pen };
}
