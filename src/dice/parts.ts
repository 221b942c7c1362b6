import { z } from "zod";

/** A pool or target number as the named amounts that add up to it, so that a card can explain it. */
export const partsSchema = z.record(z.string(), z.number());
export type Parts = z.infer<typeof partsSchema>;

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function total(parts: Parts): number {
  return sum(Object.values(parts));
}

/** Drops the parts that add nothing. The first is the base, and stays even at 0. */
export function tidy(parts: Parts): Parts {
  return Object.fromEntries(
    Object.entries(parts).filter(([, amount], index) => index === 0 || amount !== 0),
  );
}
