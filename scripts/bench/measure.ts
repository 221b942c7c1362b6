import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

/** The longest that one guild's work may keep another waiting. */
export const LONGEST_HOLD_MS = 250;

/** One row of the benchmark's report. */
export interface Figure {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

export function percentile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[
      Math.min(values.length - 1, Math.floor(values.length * share))
    ] ?? Number.NaN
  );
}

/** With no `most` it is only reported. */
export function ratio(
  what: string,
  ours: number,
  theirs: number,
  unit: string,
  most?: number,
): Figure {
  const digits = unit === "ms" ? 2 : 0;
  const measured = `${(ours / theirs).toFixed(2)}x (${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)})`;
  if (most === undefined) return { what, measured, target: "none", met: true };
  return { what, measured, target: `${most}x`, met: ours / theirs <= most };
}

export function atMost(what: string, value: number, most: number, unit: string): Figure {
  const spell = (amount: number) => `${Math.round(amount).toLocaleString("en")} ${unit}`;
  return { what, measured: spell(value), target: spell(most), met: value <= most };
}

/** Beside the real data, since a temporary folder may be in memory, where a commit costs nothing. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync("data", { recursive: true });
  const folder = mkdtempSync(join(process.cwd(), "data", "scratch-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
