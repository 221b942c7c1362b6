import type { Family } from "../rules/character";
import type { Track, Wounds } from "../rules/wounds";
import { classicSheet } from "./classic/sheet";
import { cortexSheet } from "./cortex/sheet";
import { sr5Sheet } from "./sr5/sheet";

/** What a sheet's edition settles with no game at hand. The core may import this and `telling`, and no more of an edition. */
export interface EditionRules {
  /** Completes "This needs … sheet". */
  sheetName: string;
  /** The rating whose points buy rerolls. */
  luck: string;
  /** Whether harm fills boxes. */
  hasTracks: boolean;
  /** The rating that sizes each track, if any does. */
  trackRatings: Record<Track, string> | null;
  /** Endless for as long as that rating is unknown. */
  trackSize(rating: number | undefined): number;
  /** The Stun past the end of its track that makes one box of Physical. */
  stunABox: number;
  /** The penalty that these wounds bring to their owner's actions. */
  woundPenalty(wounds: Wounds): number;
  /** Which part of a test a penalty goes to, and with which sign. */
  penalty: { to: "pool" | "tn"; sign: 1 | -1 };
  /** What these wounds do to their owner's tests, if anything. */
  woundsText(wounds: Wounds): string | false;
}

export const EDITION_RULES: Record<Family, EditionRules> = {
  classic: classicSheet,
  sr5: sr5Sheet,
  cortex: cortexSheet,
};
