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

/** Joins several sets of parts, and adds up those that share a name. */
export function addParts(...sets: Parts[]): Parts {
  const joined = new Map<string, number>();
  for (const [name, amount] of sets.flatMap(Object.entries))
    joined.set(name, (joined.get(name) ?? 0) + amount);
  return Object.fromEntries(joined);
}

/** Drops the parts that add nothing. The first is the base, and stays even at 0. */
export function tidy(parts: Parts): Parts {
  return Object.fromEntries(
    Object.entries(parts).filter(([, amount], index) => index === 0 || amount !== 0),
  );
}

/** A capitalised part is a rating. */
export function isRatingPart(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

/** The part for a sheet's standing bonus. Its mark keeps any name from passing for a rating. */
export function bonusPart(name: string): string {
  return `+${name}`;
}

export function withoutBonuses(parts: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).filter(([name]) => !name.startsWith("+")));
}
