import type { News, Report, RosterNews } from "../game/news";
import { about, nameOf } from "../rules/secrets";
import { momentText } from "../rules/time";
import { capitalize } from "../rules/words";
import { trackSizes } from "../rules/wounds";
import { advisorTellers } from "./advisor/news";
import { banishingTellers } from "./banishing/news";
import type { Line } from "./card";
import { freeSpiritTellers } from "./free-spirit/news";
import { ghostTellers } from "./ghost/news";
import { bold, underlined } from "./markup";
import { parasiteTellers } from "./parasite/news";
import { dispensable, namedRollLine } from "./roll";
import { summoningTellers } from "./summoning/news";
import type { Tellers } from "./teller";
import { trackText } from "./wounds";

const rosterTellers: Tellers<RosterNews> = {
  "rest-rolled": ({ rest }) => [
    dispensable(namedRollLine(rest.roll)),
    !rest.heals && "No box heals this hour.",
  ],
  "stun-healed": ({ character, woke }) => [
    about(
      character,
      `${nameOf(character)} ${woke ? bold("wakes") : "rests"}: ${trackText("stun", character, trackSizes(character))}`,
    ),
  ],
  "point-regained": ({ who, rating, value }) => [
    `${capitalize(who)} is back to ${rating} ${value}.`,
  ],
  "spirit-reformed": ({ spirit }) => [`${bold(nameOf(spirit))} returns from being disrupted.`],
  "background-faded": ({ site, count }) => [
    `The background count at ${bold(nameOf(site))} falls to ${count}.`,
  ],
  "spirit-left": ({ spirit }) => [`${bold(nameOf(spirit))} leaves: its time is up.`],
  "spirit-loosed": ({ spirit }) => [
    `${bold(nameOf(spirit))} is ${spirit.state === "free" ? "free again" : "uncontrolled"}.`,
  ],
};

const TELLERS: Tellers<News> = {
  ...rosterTellers,
  ...parasiteTellers,
  ...freeSpiritTellers,
  ...advisorTellers,
  ...ghostTellers,
  ...summoningTellers,
  ...banishingTellers,
};

/** The news in order, with the time above whatever a timer brought. */
export function newsLines(reports: Report[]): Line[] {
  return reports.flatMap(({ news, at }, index) => {
    const tell = TELLERS[news.kind] as (news: News) => Line[];
    return [
      at !== null && at !== reports[index - 1]?.at && underlined(momentText(at)),
      ...tell(news),
    ];
  });
}
