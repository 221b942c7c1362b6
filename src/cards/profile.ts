import type { Character } from "../rules/character";
import { ratingLabel } from "../rules/ratings";
import type { Spirit } from "../rules/spirit";
import { momentText } from "../rules/time";
import { count } from "../rules/words";
import type { LedgerEntry } from "../store/free-spirits";
import type { Held } from "../subjects/free-spirit/actions/copies";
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

export function servicesText({ services }: Pick<Spirit, "services">): string | false {
  return services !== null && count(services, "service");
}

export function expiryText({ expiresAt }: Spirit): string | false {
  return expiresAt !== null && `until ${momentText(expiresAt)}`;
}

/** Such as "Force 4 · 3 services · until 1 Jan 2050, 18:00". */
export function termsText(spirit: Spirit): string {
  return facts(`Force ${spirit.force}`, servicesText(spirit), expiryText(spirit));
}
