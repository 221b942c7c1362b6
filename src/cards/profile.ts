import type { Held } from "../game/free-spirit/copies";
import type { Character } from "../rules/character";
import { ratingLabel } from "../rules/ratings";
import type { Spirit } from "../rules/spirit";
import type { LedgerEntry } from "../store/free-spirits";
import type { Line } from "./card";
import { facts } from "./markup";

/** A spirit with the characters that it refers to. */
export interface Dossier {
  spirit: Spirit;
  master: Character | undefined;
  host: Character | undefined;
  /** A ghost magician's own. */
  sheet: Character | undefined;
  /** What only the GM may know of a free spirit. Null for any other. */
  secrets: { ledger: Held<LedgerEntry>[]; exiled: boolean } | null;
  now: number;
}

/** One subject's part of a spirit's card. */
export interface Profile {
  /** A few words each, which the roster shows too. */
  facts: (string | false | null | undefined)[];
  lines: Line[];
}

/** Such as "Body 5 · Quickness 6". */
export function attributesText(attributes: Record<string, number> | null): string {
  const entries = Object.entries(attributes ?? {});
  return facts(...entries.map(([name, value]) => `${ratingLabel(name)} ${value}`));
}
