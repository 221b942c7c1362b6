import type { Card, Line } from "../../cards/card";
import { namedRollLine } from "../../cards/dice/roll";
import type { Harm } from "../../cards/roster/wounds";
import { injuryLine } from "../../cards/roster/wounds";
import type { Sr5Roll } from "../../dice/roll";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { count, diceCount } from "../../text/words";

export interface Boost {
  adept: Character;
  attribute: string;
  level: number;
  roll: Sr5Roll;
  turns: number;
  /** A boost that fails drains at once. */
  drain: Line[];
}

export function boostDrainLines(adept: Character, roll: Sr5Roll, harm: Harm | null): Line[] {
  return [namedRollLine(roll), harm && injuryLine(adept, harm.injury)];
}

export function boostCard({ adept, attribute, level, roll, turns, drain }: Boost): Card {
  const [name, label] = [nameOf(adept), ratingLabel(attribute)];
  const works = turns > 0;
  return {
    title: works
      ? `${name} boosts ${label} by ${roll.successes}`
      : `${name} fails to boost ${label}`,
    tone: works ? "good" : "bad",
    lines: [
      namedRollLine(roll),
      works &&
        `Tests that roll ${label} gain ${diceCount(roll.successes)} for ${count(turns, "turn")}. Then ${name} resists Drain ${level}S.`,
      ...drain,
    ],
    notes: ["A Simple Action"],
  };
}
