import type { Card, Line } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { bold, code, facts } from "../../../cards/markup";
import { placesText, servicesText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { nameOf } from "../../../rules/secrets";
import type { AdvisorSummoning, Lingering } from "../actions/summon";
import { reflectorOf } from "../rules/conjure";
import { REFLECTORS } from "./spirit";

export function summonedCard(summoned: AdvisorSummoning): Card {
  const {
    mage,
    force,
    lingering,
    ritual,
    rolled,
    spirits: [spirit],
  } = summoned;
  const servant = !lingering && spirit;
  return {
    ...headline(summoned),
    lines: [
      facts(servant && nameOf(servant), `Force ${force}`, servant && servicesText(servant)),
      rollLine(rolled.conjuring),
      ...drainLines(mage, rolled.drain),
      ...(lingering ? lingeringLines(lingering) : []),
      servant &&
        `Anyone can ask it a question with ${code("/advisor ask")}. Each question costs a service.`,
    ],
    notes: [
      facts(costsText(summoned.costs), ritual && ritualText(ritual), placesText(summoned.places)),
      `Needs a rating ${force} library, and ${REFLECTORS[reflectorOf(mage)]} for its face to appear in.`,
    ],
    offers: [ritual?.offer],
  };
}

function headline({
  mage,
  spirits: [spirit],
  lingering,
}: AdvisorSummoning): Pick<Card, "title" | "tone"> {
  if (!spirit) return { title: `No Advisor answers ${nameOf(mage)}`, tone: "bad" };
  if (lingering)
    return { title: `${nameOf(mage)} collapses, and the Advisor is uncontrolled`, tone: "grim" };
  return {
    title: `An Advisor's face forms in ${nameOf(mage)}'s ${reflectorOf(mage)}`,
    tone: "good",
  };
}

export function lingeringLines({ spirit, roll, stays }: Lingering): Line[] {
  const fate = stays
    ? "stays to make trouble, as a face in its reflector, until it is banished or the GM lets it go"
    : "leaves";
  return [rollLine(roll), `${bold(nameOf(spirit))} ${fate}.`];
}
