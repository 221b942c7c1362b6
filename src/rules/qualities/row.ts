import type { WoundLevel } from "../../dice/staging";
import type { Modifier } from "../rolls/modifiers";

export type PowerSort = "quality" | "adept power" | "metamagic" | "ware" | "critter power";

export type RowModifier = Omit<Modifier, "name">;

/** What a power makes of a blow with bare hands. */
export interface Fists {
  /** Added to the Power or the Damage Value. */
  damage?: number;
  ap?: number;
  isPhysical?: boolean;
  level?: WoundLevel;
  /** Immunity to Normal Weapons does not meet it. */
  isMagical?: boolean;
  /** A natural weapon's own damage code, if its brackets give one. */
  code?: string;
}

/** One quality, adept power, metamagic, piece of ware or critter power, in one family. */
export interface PowerRow {
  name: string;
  sort: PowerSort;
  summary: string;
  /** Other names that people and programs give it. */
  also?: string[];
  /** Its highest level, if it has levels. */
  most?: number;
  /** Words for its levels, from the first up, such as a bone lacing's metals. */
  grades?: string[];
  /** What its brackets name. It does nothing without a `skill`. */
  takes?: "skill" | "attribute";
  /** Its numbers that a file's totals can have in them. They grow evenly with its level. */
  numbers?(level: number, detail: string): RowModifier[];
  /** What it does besides. */
  modifiers?(level: number, detail: string, ratings: Record<string, number>): RowModifier[];
  fists?(level: number, detail: string): Fists;
  /** It speeds reflexes, and so is already in a sheet whose initiative dice are raised. */
  isReflexes?: boolean;
}

export const diceTo = (about: string, dice: number): RowModifier => ({
  selects: { about },
  changes: { dice },
});

export const raising = (rating: string, amount: number): RowModifier => ({
  selects: { rating },
  changes: { rating: amount },
});

/** `reaction` is what each level adds. */
export function reflexRows(reaction: number): PowerRow[] {
  const row = (name: string, sort: PowerSort, also?: string[]): PowerRow => ({
    name,
    sort,
    also,
    most: 3,
    summary: `Each level adds ${reaction} to Reaction and one initiative die.`,
    isReflexes: true,
    numbers: (level) => [raising("reaction", reaction * level), raising("initiative dice", level)],
  });
  return [
    row("Improved Reflexes", "adept power", ["Imp Reflexes", "Increased Reflexes"]),
    row("Wired Reflexes", "ware"),
  ];
}

/** A power that gives the armor rating of its own name, unless the sheet has that rating. */
export function armorRow(name: string, sort: PowerSort, summary: string): PowerRow {
  const rating = name.toLowerCase();
  return {
    name,
    sort,
    summary,
    most: 30,
    modifiers: (level, _detail, ratings) => [raising(rating, ratings[rating] ? 0 : level)],
  };
}
