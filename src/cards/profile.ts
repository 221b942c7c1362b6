import type { Character } from "../rules/character";
import type { Spirit } from "../rules/spirit";
import type { Line } from "./card";

/** A spirit with the characters that it refers to. */
export interface Dossier {
  spirit: Spirit;
  master: Character | undefined;
  host: Character | undefined;
  now: number;
}

/** One subject's part of a spirit's card. */
export interface Profile {
  /** A few words each, which the roster shows too. */
  facts: (string | false | null | undefined)[];
  lines: Line[];
}
