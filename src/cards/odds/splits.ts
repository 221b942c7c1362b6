import { NEGLIGIBLE } from "../../odds/chances";
import type { Split, SplitOdds } from "../../odds/splits";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { capitalize } from "../../text/words";
import { bold, facts, small } from "../markup";
import { chanceLine, decimal, percent } from "./figures";

/** What one kind of summoning calls the figures of a split. */
export interface Terms {
  /** Heads the chance of getting the spirit at any price. */
  gets: string;
  /** What `SplitOdds.gain` counts. */
  unit: string;
  /** The name of each Drain test. */
  drains: string[];
  /** The name of each level of Drain, from none up. */
  levels: string[];
}

/** A bar, and under it the figures in small type. */
export function splitLines(terms: Terms, splitOdds: SplitOdds, heading: string): string[] {
  const outcomes = facts(
    `${terms.gets} ${percent(splitOdds.gets)}`,
    `${decimal(splitOdds.gain)} ${terms.unit}`,
    splitOdds.hours !== undefined && `${decimal(splitOdds.hours)} hours`,
    `knock-out ${percent(splitOdds.knockedOut)}`,
    `death ${percent(splitOdds.died)}`,
  );
  const drains = splitOdds.drains.map((chances, test) => {
    const levels = chances.map(
      (chance, level) => chance > NEGLIGIBLE && `${terms.levels[level]} ${percent(chance)}`,
    );
    return `${terms.drains[test]}: ${facts(...levels)}`;
  });
  return [chanceLine(splitOdds.standing, heading), ...[outcomes, ...drains].map(small)];
}

export function readingNote({ unit }: Terms): string {
  return `A bar is the chance to succeed and stay conscious. The average number of ${unit} counts a failure as 0.`;
}

/** A risk of death is not left to the small type. */
export function deathWarning(mage: Character, { died }: SplitOdds): string | false {
  return (
    died > NEGLIGIBLE &&
    bold(`That way, the Drain kills ${nameOf(mage)} ${percent(died)} of the time.`)
  );
}

export function holdText({ hold, holdInitial, hurry }: Split): string | false {
  const initial = holdInitial ? ` (${holdInitial} initial)` : "";
  return hold !== undefined && `hold ${hold}${initial}${hurry ? `, hurry ${hurry}` : ""}`;
}

/** Such as "Hold 2", or "Force 3, hold 2". */
export function splitText(split: Split): string {
  return capitalize(
    [split.force && `Force ${split.force}`, holdText(split)].filter(Boolean).join(", "),
  );
}
