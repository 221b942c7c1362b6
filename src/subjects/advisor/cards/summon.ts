import type { Card } from "../../../cards/card";
import { costsText } from "../../../cards/costs";
import { code, facts } from "../../../cards/markup";
import { servicesText } from "../../../cards/profile";
import { ritualText } from "../../../cards/ritual";
import { rollLine } from "../../../cards/roll";
import { drainLines } from "../../../cards/wounds";
import { nameOf } from "../../../rules/secrets";
import type { AdvisorSummoned } from "../actions/summon";
import { reflectorOf } from "../rules/conjure";
import { lingeringLines } from "./news";
import { REFLECTORS } from "./spirit";

export function summonedCard(summoned: AdvisorSummoned): Card {
  const { mage, force, spirit, lingering } = summoned;
  const servant = !lingering && spirit;
  return {
    ...headline(summoned),
    lines: [
      facts(servant && nameOf(servant), `Force ${force}`, servant && servicesText(servant)),
      rollLine(summoned.conjuring),
      ...drainLines(mage, summoned.drain),
      ...(lingering ? lingeringLines(lingering) : []),
      servant &&
        `Any question in its earshot costs a service, whoever asks: ${code("/advisor ask")}.`,
    ],
    notes: [
      facts(
        costsText(summoned.costs),
        ritualText(summoned.ritual),
        `needs a library of ${force} and ${REFLECTORS[reflectorOf(mage)]}`,
        `Major spirits ${summoned.majorSpirits}/${summoned.charisma}`,
      ),
    ],
    offers: [summoned.ritual.offer],
  };
}

function headline({ mage, spirit, lingering }: AdvisorSummoned): Pick<Card, "title" | "tone"> {
  if (!spirit) return { title: `No Advisor answers ${nameOf(mage)}`, tone: "bad" };
  if (lingering)
    return { title: `${nameOf(mage)} collapses, and the Advisor is uncontrolled`, tone: "grim" };
  return {
    title: `An Advisor's face forms in ${nameOf(mage)}'s ${reflectorOf(mage)}`,
    tone: "good",
  };
}
