import type { News, Report, RosterNews } from "../game/news";
import { about, nameOf } from "../rules/secrets";
import { momentText } from "../rules/time";
import { capitalize } from "../rules/words";
import { trackSizes } from "../rules/wounds";
import { advisorTellers } from "../subjects/advisor/cards/news";
import { banishingTellers } from "../subjects/banishing/cards/news";
import { freeSpiritTellers } from "../subjects/free-spirit/cards/news";
import { ghostTellers } from "../subjects/ghost/cards/news";
import { parasiteTellers } from "../subjects/parasite/cards/news";
import { summoningTellers } from "../subjects/summoning/cards/news";
import type { Line } from "./card";
import { bold, underlined } from "./markup";
import { dispensable, namedRollLine } from "./roll";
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
