import type { Line } from "../../../cards/card";
import { namedRollLine } from "../../../cards/dice/roll";
import { bold, code } from "../../../cards/markup";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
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
