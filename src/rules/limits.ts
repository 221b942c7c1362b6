import { type Parts, total } from "../dice/parts";
import { figure } from "../text/words";
import { refuse } from "./refusal";

export const LIMITS = {
  pool: 100,
  oddsPool: 30,
  rating: 30,
  parasites: 30,
  tn: 99,
  name: 80,
  text: 1_000,
  /** The characters of a stat block in a file, and of one in a form, where Discord allows no more. */
  statBlock: 20_000,
  pastedBlock: 4_000,
  foci: 30,
  weapons: 60,
  spells: 150,
  bonuses: 150,
  karma: 100_000,
  copies: 100,
  ratingsOnSheet: 200,
  characters: 500,
  charactersAPlayer: 25,
  spirits: 2_000,
  spiritsAPlayer: 300,
  spiritTypes: 50,
  sites: 500,
  waveTargets: 100,
  gms: 20,
  campaigns: 25,
  clocks: 25,
  undoSteps: 50,
  daysAfterRemoval: 30,
  advanceYears: 10,
  durationYears: 500,
  firings: 5_000,
  turnsAClick: 50,
  spiritsAtOnce: 150,
  rollsOnALogPage: 100,
  uploadBytes: 25_000_000,
  unpackedBytes: 50_000_000,
  fileDepth: 100,
  fileText: 10_000_000,
  fileParts: 500_000,
  spiritsInFile: 100,
} as const;

export function refuseAbove(limit: number, value: number, what: string): void {
  if (value > limit) {
    refuse(`${what} would be ${figure(value)}; the limit is ${figure(limit)}.`);
  }
}

/**
 * Keeps a pool or a target number within a limit. One that may hold a secret rating is cut down to
 * the limit, since the mere fact of a refusal would tell how high that rating is.
 */
export function bounded(parts: Parts, limit: number, what: string, mayHoldSecret: boolean): Parts {
  if (!mayHoldSecret) refuseAbove(limit, total(parts), what);
  const excess = total(parts) - limit;
  return excess > 0 ? { ...parts, "over the limit": -excess } : parts;
}
