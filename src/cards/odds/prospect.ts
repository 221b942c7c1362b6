import { NEGLIGIBLE } from "../../odds/chances";
import type { Prospect } from "../../odds/prospect";
import type { Character } from "../../rules/character";
import { nameOf } from "../../rules/secrets";
import { bold, facts, small } from "../markup";
import { chanceLine, decimal, percent } from "./figures";

/** What one kind of summoning calls the figures of a prospect. */
export interface Terms {
  /** Heads the chance of getting the spirit at any price. */
  gets: string;
  /** What `Prospect.gain` counts. */
  unit: string;
  /** The name of each Drain test. */
  drains: string[];
  /** The name of each level of Drain, from none up. */
  levels: string[];
}

/** A bar, and under it the figures in small type. */
export function prospectLines(terms: Terms, prospect: Prospect, heading: string): string[] {
  const outcomes = facts(
    `${terms.gets} ${percent(prospect.gets)}`,
    `${decimal(prospect.gain)} ${terms.unit}`,
    prospect.hours !== undefined && `${decimal(prospect.hours)} hours`,
    `knock-out ${percent(prospect.knockedOut)}`,
    `death ${percent(prospect.died)}`,
  );
  const drains = prospect.drains.map((chances, test) => {
    const levels = chances.map(
      (chance, level) => chance > NEGLIGIBLE && `${terms.levels[level]} ${percent(chance)}`,
    );
    return `${terms.drains[test]}: ${facts(...levels)}`;
  });
  return [chanceLine(prospect.standing, heading), ...[outcomes, ...drains].map(small)];
}

export function readingNote({ unit }: Terms): string {
  return `A bar is the chance to succeed and stay conscious. In the ${unit} to expect, a failure counts as 0.`;
}

/** A risk of death is not left to the small type. */
export function deathWarning(mage: Character, { died }: Prospect): string | false {
  return (
    died > NEGLIGIBLE &&
    bold(`That way, the Drain kills ${nameOf(mage)} ${percent(died)} of the time.`)
  );
}
