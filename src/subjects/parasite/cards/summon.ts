import type { Card } from "../../../cards/card";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { facts } from "../../../cards/markup";
import { placesText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { nameOf } from "../../../rules/secrets";
import { count, withArticle } from "../../../text/words";
import type { ParasiteSummoning } from "../actions/summon";
import { isStranger } from "../rules/target";
import { fightHeadline, foughtLines, namesOf, termLine } from "./fight";

export function summonedCard(summoned: ParasiteSummoning): Card {
  const { mage, input, spirits, fought } = summoned;
  const { conjuring, drain, periods } = summoned.rolled;
  const stay = count(periods, input.weeks ? "week" : "day");
  const anyBound = fought && (fought.undecided.length > 0 || fought.fightEnding?.bound.length);
  return {
    ...headline(summoned),
    lines: [
      anyBound ? termLine(spirits[0]) : `Force ${input.force}`,
      rollLine(conjuring),
      conjuring.successes > 1 &&
        `The successes bring ${count(spirits.length, "Parasite")} for ${stay}.`,
      ...drainLines(mage, drain),
      ...(fought ? foughtLines(fought) : []),
      !fought &&
        spirits.length > 0 &&
        `${namesOf(spirits)} may take any body, and ${nameOf(mage)}'s would put up no fight.`,
    ],
    notes: [
      input.extra === "parasites" &&
        input.target.sight !== null &&
        "One particular target has room for only one Parasite, so extra successes make it stay longer.",
      facts(
        costsText(summoned.costs),
        `takes ${count(input.force, "action")}, with initiative rolled by Intelligence`,
        placesText(summoned.places),
      ),
      `Needs a rating ${input.force} library, and ${reach(summoned)}.`,
    ],
    offers: [fought?.offer],
  };
}

function headline({
  mage,
  spirits,
  fought,
  host,
}: ParasiteSummoning): Pick<Card, "title" | "tone"> {
  if (fought) return fightHeadline(fought, host);
  if (spirits.length === 0) return { title: `No Parasite answers ${nameOf(mage)}`, tone: "bad" };
  const loose = spirits.length === 1 ? "the Parasite is" : "the Parasites are";
  return { title: `${nameOf(mage)} collapses, and ${loose} uncontrolled`, tone: "grim" };
}

function reach({ input, ranges, host, rolled: { parasites } }: ParasiteSummoning): string {
  const { target } = input;
  if (target.sight !== null || !isStranger(target.host)) {
    return `${host} in ${target.sight} sight within ${ranges.specificMetres} m`;
  }
  return `${withArticle(target.host.name)}${parasites > 1 ? " for each Parasite" : ""} within ${ranges.speciesKm} km`;
}
