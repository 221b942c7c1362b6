import type { Line } from "../../../cards/card";
import { bold, code } from "../../../cards/markup";
import { namedRollLine } from "../../../cards/roll";
import type { Tellers } from "../../../cards/teller";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import type { SummoningNews } from "../actions/news";
import type { Unleashed } from "../rules/loose";

export const BERSERK =
  "It attacks the nearest living thing until it is killed, banished " +
  `(${code("/banish")}) or taken over by another mage (${code("/spirit control")}).`;

export function unleashedLines(spirit: Spirit, { roll, flees }: Unleashed): Line[] {
  return [
    namedRollLine(roll),
    flees
      ? `${nameOf(spirit)} ${bold("flees")} to its home metaplane.`
      : `${nameOf(spirit)} goes ${bold("berserk")}. ${BERSERK}`,
  ];
}

export const summoningTellers: Tellers<SummoningNews> = {
  "elemental-unleashed": (news) => unleashedLines(news.spirit, news),
  "spirit-vanished": ({ spirit }) => [`${nameOf(spirit)} ${bold("vanishes")}.`],
  "spirit-forgotten": ({ spirit }) => [`${nameOf(spirit)} is gone for good.`],
};
