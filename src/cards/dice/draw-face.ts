import { blankPicture, type Pen } from "./canvas";
import type { Face } from "./faces";

const SIZE = 128;
const MIDDLE = SIZE / 2;
/** Leaves a gap between dice that stand side by side. */
const RADIUS = 58;
// Each can be read on Discord's dark ground and on its light one.
const [GREEN, GOLD, RED, BLUE, GREY] = ["#3ddc84", "#ffc233", "#f04652", "#4f6bed", "#80858f"];
const [DARK, WHITE] = ["#14161a", "#ffffff"];

interface FaceStyle {
  outline(pen: Pen): void;
  colour: string;
  /** The colour of the number. Without it the shape is hollow, and the number takes the shape's colour. */
  ink?: string;
  /** The most width that the number may take. */
  room: number;
  /** How far below the middle the number stands. */
  drop?: number;
}

function square(pen: Pen): void {
  pen.roundRect(MIDDLE - RADIUS + 4, MIDDLE - RADIUS + 4, 2 * RADIUS - 8, 2 * RADIUS - 8, 20);
}

function disc(pen: Pen): void {
  pen.arc(MIDDLE, MIDDLE, RADIUS - 4, 0, 2 * Math.PI);
}

/** Corners as x, y, x, y…, from -1 to 1. */
function polygon(...corners: number[]): FaceStyle["outline"] {
  const at = (index: number) => MIDDLE + RADIUS * (corners[index] ?? 0);
  return (pen) => {
    for (let index = 0; index < corners.length; index += 2) pen.lineTo(at(index), at(index + 1));
  };
}

/** Corners evenly around the middle, at each of these distances in turn. */
function ring(corners: number, ...distances: number[]): FaceStyle["outline"] {
  const points = Array.from({ length: corners }, (_, n) => {
    const [angle, distance = 1] = [(2 * Math.PI * n) / corners, distances[n % distances.length]];
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  });
  return polygon(...points.flat());
}

const burst = ring(20, 1.04, 0.8);
const shaped = (outline: FaceStyle["outline"], room: number, drop = 0): FaceStyle => ({
  outline,
  colour: BLUE,
  ink: WHITE,
  room,
  drop,
});

const STYLES: Record<Face["look"], FaceStyle> = {
  hit: { outline: square, colour: GREEN, ink: DARK, room: 90 },
  miss: { outline: square, colour: GREY, room: 90 },
  one: { outline: disc, colour: RED, room: 90 },
  burst: { outline: burst, colour: GOLD, ink: DARK, room: 84 },
  spent: { outline: burst, colour: GREY, room: 72 },
  d4: shaped(polygon(0, -1, 1, 0.95, -1, 0.95), 50, 17),
  d6: shaped(square, 90),
  d8: shaped(ring(4, 1.04), 60),
  d10: shaped(polygon(-0.65, -0.95, 0.65, -0.95, 1, -0.2, 0, 1.04, -1, -0.2), 70, -12),
  d12: shaped(polygon(0, -1, 1, -0.25, 0.65, 0.95, -0.65, 0.95, -1, -0.25), 84, 6),
};

/** A PNG of the size that Discord keeps an emoji at. */
export function drawFace({ look, value }: Face): Promise<Buffer> {
  const style = STYLES[look] as FaceStyle;
  // A 1 keeps its die's shape, and is hollow as a failure is.
  const {
    outline,
    colour,
    ink,
    room,
    drop = 0,
  } = value === 1 ? { ...style, colour: RED, ink: undefined } : style;
  const { canvas, pen } = blankPicture(SIZE, SIZE, room < 72 ? 76 : 92);
  outline(pen);
  pen.closePath();
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [colour, colour, 7, "round"];
  pen.stroke();
  if (ink) pen.fill();
  [pen.fillStyle, pen.textAlign, pen.textBaseline] = [ink ?? colour, "center", "alphabetic"];
  const height = pen.measureText("1").actualBoundingBoxAscent;
  pen.fillText(String(value), MIDDLE, MIDDLE + drop + height / 2, room);
  return canvas.encode("png");
}
