import type { Card } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { bold, facts, small } from "../../../cards/markup";
import { attributesText, placesText, termsText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { libraryPrice } from "../../../rules/magic/costs";
import type { Element } from "../../../rules/magic/domains";
import { nameOf } from "../../../rules/secrets";
import { count, nuyen, withArticle } from "../../../text/words";
import { exchangeLines } from "../../banishing/cards/contest";
import type { Takeover } from "../actions/control";
import type { ServiceSummoning } from "../actions/summon";
import { summonedAttributes } from "../rules/attributes";
import { unleashedLines } from "./news";

/** What an elemental forms from. The greater its Force, the more it takes. */
const SOURCES: Record<Element, string> = {
  air: "burning incense or smoke",
  earth: "rock or clay",
  fire: "an open flame",
  water: "clean water",
};

export function summonedCard(summoned: ServiceSummoning): Card {
  const {
    mage,
    input,
    ritual,
    unleashed,
    spirits: [spirit],
    rolled: { conjuring, drain },
  } = summoned;
  const servant = drain.knockedOut || drain.died ? null : spirit;
  const limit = placesText(summoned.places);
  return {
    ...headline(summoned),
    lines: [
      servant ? facts(bold(nameOf(servant)), termsText(servant)) : `Force ${input.force}`,
      rollLine(conjuring),
      ...drainLines(mage, drain),
      ...(spirit && unleashed ? unleashedLines(spirit, unleashed) : []),
      servant && small(attributesText(summonedAttributes(servant))),
    ],
    notes:
      input.kind === "elemental"
        ? [
            facts(`${costsText(summoned.costs)} in materials`, ritual && ritualText(ritual), limit),
            needsText(input.type, input.force),
          ]
        : [facts("A Complex Action", "no materials", `needs the ${input.type} domain`, limit)],
    offers: [ritual?.offer],
  };
}

function needsText(element: Element, force: number): string {
  return (
    `Needs a rating ${force} ${element} circle, a rating ${force} library (worth ${nuyen(libraryPrice(force))}), ` +
    `and ${SOURCES[element]} to match its Force. No spell can be cast or sustained meanwhile.`
  );
}

function headline(summoned: ServiceSummoning): Pick<Card, "title" | "tone"> {
  const {
    input,
    unleashed,
    spirits: [spirit],
    rolled: { drain },
  } = summoned;
  const mage = nameOf(summoned.mage);
  const what = `${input.own?.name ?? input.type} ${input.kind === "nature" ? "spirit" : input.kind}`;
  const fall = drain.died ? "dies" : drain.knockedOut && "collapses";
  if (!spirit) {
    return fall
      ? { title: `No ${what} answers, and ${mage} ${fall}`, tone: "grim" }
      : { title: `No ${what} answers ${mage}`, tone: "bad" };
  }
  if (!fall) return { title: `${mage} summons ${withArticle(what)}`, tone: "good" };
  if (drain.died) return { title: `${mage} dies summoning ${withArticle(what)}`, tone: "grim" };
  const fate = unleashed ? (unleashed.flees ? "flees" : "goes berserk") : "vanishes";
  return { title: `${mage} collapses, and the ${what} ${fate}`, tone: "grim" };
}

export function takeoverCard({ mage, spirit, rolls, conjuring, services }: Takeover): Card {
  const notes = ["Trying to take control lowers neither Force nor Magic."];
  if (!conjuring) {
    return {
      title: `${nameOf(spirit)} shakes ${nameOf(mage)} off`,
      tone: "bad",
      lines: [...exchangeLines(rolls), `${nameOf(spirit)} is still uncontrolled.`],
      notes,
      ownSideOf: mage,
    };
  }
  return {
    title: `${nameOf(mage)} takes control of ${nameOf(spirit)}`,
    tone: "good",
    lines: [
      ...exchangeLines(rolls),
      rollLine(conjuring),
      `It owes ${bold(count(services, "service"))}: one for the win, and one for every two successes.`,
    ],
    notes,
    ownSideOf: mage,
  };
}
