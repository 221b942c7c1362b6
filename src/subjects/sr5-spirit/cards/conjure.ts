import type { Card, Line } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { bold, code, facts } from "../../../cards/markup";
import { servicesText, termsText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { edgeText } from "../../../editions/sr5/cards/spirit";
import { hitsToBanish } from "../../../editions/sr5/rules/spirit";
import type { OpposedTest } from "../../../editions/sr5/rules/tests";
import { hitsText } from "../../../editions/sr5/telling";
import type { Spirit } from "../../../rules/magic/spirit";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { about, gmOnly, isUnseen, nameOf, onceSeen } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { momentText } from "../../../text/time";
import { count, listOf } from "../../../text/words";
import type { Banishment } from "../actions/banish";
import type { Binding, Sr5Summoning } from "../actions/summon";
import { type Conjuration, servicesFromBinding } from "../rules";

export function opposedLines({ ours, theirs }: OpposedTest): Line[] {
  return [rollLine(ours), rollLine(theirs)];
}

export function conjurationLines(mage: Character, result: Conjuration): Line[] {
  const { theirs } = result;
  // The Drain goes by the spirit's hits, so those are no secret even when its dice are.
  const hitsAlone =
    isUnseen(theirs) && gmOnly("", `${bold(`${theirs.label}:`)} ${hitsText(theirs.successes)}`);
  return [...opposedLines(result), hitsAlone, ...drainLines(mage, result.drain)];
}

function toneOf(isWon: boolean, { drain }: Conjuration): Card["tone"] {
  if (drain.knockedOut) return "grim";
  return isWon ? "good" : "bad";
}

export function summonedCard(summoned: Sr5Summoning): Card {
  const {
    mage,
    input,
    offer,
    rolled,
    spirits: [spirit],
  } = summoned;
  return {
    title: spirit
      ? `${nameOf(mage)} summons ${nameOf(spirit)}`
      : `No spirit answers ${nameOf(mage)}`,
    tone: toneOf(spirit !== undefined, rolled),
    lines: [spirit ? termsText(spirit) : `Force ${input.force}`, ...conjurationLines(mage, rolled)],
    notes: [!!input.reagents && costsText(summoned.costs)],
    offers: [offer],
  };
}

export function boundCard(bound: Binding): Card {
  const { mage, spirit, netHits, wasBound, ritual } = bound;
  const verb = wasBound ? "rebind" : "bind";
  return {
    title: `${nameOf(mage)} ${netHits > 0 ? `${verb}s` : `fails to ${verb}`} ${nameOf(spirit)}`,
    tone: toneOf(netHits > 0, bound),
    lines: [
      termsText(spirit),
      ...conjurationLines(mage, bound),
      netHits > 0 &&
        `The first net hit binds it, and the rest add ${count(servicesFromBinding(netHits), "service")}.`,
    ],
    notes: [facts(costsText(bound.costs), ritualText(ritual))],
    offers: [ritual.offer],
  };
}

export function banishmentCard(banishment: Banishment): Card {
  const { mage, spirit, taken, netHits, offer } = banishment;
  const losses = [
    taken.services > 0 && count(taken.services, "service"),
    taken.edge > 0 && `${taken.edge} Edge`,
  ].filter((loss) => loss !== false);
  const isAway = taken.gone && isFreeSpirit(spirit);
  return {
    title: banishmentTitle(banishment),
    tone: toneOf(netHits > 0, banishment),
    lines: [
      ...conjurationLines(mage, banishment),
      ...[
        losses.length > 0 && `It loses ${listOf(losses)} to ${count(netHits, "net hit")}.`,
        taken.services > 0 && spirit.state === "free" && "It owes nothing more, and is free again.",
        !taken.gone && holdLine(spirit),
      ].map((line) => line && about(spirit, line)),
      isAway &&
        onceSeen(
          spirit,
          `It may return from ${momentText(spirit.disruptedUntil ?? 0)}, as its Edge refreshes.`,
        ),
    ],
    notes: [
      isAway &&
        onceSeen(
          spirit,
          `A copy of its formula can banish it for good: ${code("/free-spirit exile")}`,
        ),
    ],
    ownSideOf: mage,
    offers: [offer],
  };
}

/** What still keeps a spirit here. */
function holdLine(spirit: Spirit): string {
  const hold = facts(servicesText(spirit), isFreeSpirit(spirit) && edgeText(spirit));
  const needed = `Banishing it takes ${count(hitsToBanish(spirit), "more net hit")}.`;
  return hold ? `${nameOf(spirit)}: ${hold}. ${needed}` : needed;
}

function banishmentTitle({ mage, spirit, taken, netHits }: Banishment): string {
  if (netHits === 0) return `${nameOf(spirit)} resists ${nameOf(mage)}'s banishing`;
  if (!taken.gone) return `${nameOf(mage)} wears ${nameOf(spirit)} down`;
  const fate = onceSeen(spirit, `: it ${isFreeSpirit(spirit) ? "is disrupted" : "departs"}`);
  return `${nameOf(mage)} banishes ${nameOf(spirit)}${fate}`;
}
