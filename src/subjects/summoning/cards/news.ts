import type { Line } from "../../../cards/card";
import { bold, code } from "../../../cards/markup";
import { namedRollLine } from "../../../cards/roll";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import type { Unleashing } from "../rules/loose";

export const BERSERK =
  "It attacks the nearest living thing until it is killed, banished " +
  `(${code("/banish")}) or taken over by another mage (${code("/spirit control")}).`;

export function unleashedLines(spirit: Spirit, { roll, flees }: Unleashing): Line[] {
  return [
    namedRollLine(roll),
    flees
      ? `${nameOf(spirit)} ${bold("flees")} to its home metaplane.`
      : `${nameOf(spirit)} goes ${bold("berserk")}. ${BERSERK}`,
  ];
}
