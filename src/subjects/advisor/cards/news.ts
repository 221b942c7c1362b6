import type { Line } from "../../../cards/card";
import { bold } from "../../../cards/markup";
import { rollLine } from "../../../cards/roll";
import type { Tellers } from "../../../cards/teller";
import { nameOf } from "../../../rules/secrets";
import { momentText } from "../../../rules/time";
import type { AdvisorNews, Lingering } from "../actions/news";

export function lingeringLines({ spirit, roll, stays }: Lingering): Line[] {
  const fate = stays
    ? "stays to make trouble, as a face in its reflector, until it is banished or the GM lets it go"
    : "leaves";
  return [rollLine(roll), `${bold(nameOf(spirit))} ${fate}.`];
}

export const advisorTellers: Tellers<AdvisorNews> = {
  "advisor-returned": ({ spirit, until }) => [
    `${bold(nameOf(spirit))} is back at its reflector, and waits 24 hours for someone to come, until ${momentText(until)}.`,
  ],
  "advisor-faded": ({ spirit, departs }) => [
    `${bold(nameOf(spirit))} has waited 24 hours, and fades from its reflector. ` +
      (departs ? "It owes nothing more, and departs." : "To hear it now costs another service."),
  ],
  "advisor-loose": ({ lingering }) => lingeringLines(lingering),
};
