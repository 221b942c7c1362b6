import type { Edition, Focus, Tradition } from "../rules/character";
import type { SpiritKind } from "../rules/spirit";

/** What another program's file says of a character. Plain JSON, as it crosses threads and is stored for replays. */
export interface FileSheet {
  /** The program that wrote the file. */
  source: string;
  name: string | null;
  edition: Edition;
  tradition: Tradition | null;
  /** Resists SR5 Drain with Willpower and Intuition, as neither of our traditions does. */
  intuitive: boolean;
  totem: string | null;
  /** What the totem gives, in the file's words. */
  totemAdvantages: string | null;
  ratings: Record<string, number>;
  /** Ratings that the file should give and does not. */
  missing: string[];
  foci: Focus[];
  spirits: FileSpirit[];
  /** Whatever was odd or was passed over, as sentences for the card. */
  remarks: string[];
}

export interface FileSpirit {
  /** Tells the same spirit in a later save of the file. */
  key: string;
  kind: SpiritKind;
  name: string | null;
  type: string | null;
  force: number;
  services: number | null;
  bound: boolean;
}
