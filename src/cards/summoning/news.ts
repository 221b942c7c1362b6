import type { SummoningNews } from "../../game/summoning/news";
import { nameOf } from "../../rules/secrets";
import type { Spirit } from "../../rules/spirit";
import type { Unleashed } from "../../rules/summoning/loose";
import type { Line } from "../card";
import { bold, code } from "../markup";
import { namedRollLine } from "../roll";
import type { Tellers } from "../teller";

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
