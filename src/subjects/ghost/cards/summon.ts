import type { Card } from "../../../cards/card";
import { costsText } from "../../../cards/costs";
import { facts } from "../../../cards/markup";
import { ritualText } from "../../../cards/ritual";
import { rollLine } from "../../../cards/roll";
import { drainLines } from "../../../cards/wounds";
import { nameOf } from "../../../rules/secrets";
import { durationText } from "../../../rules/time";
import type { GhostSummoned } from "../actions/summon";
import { lodgeLine, numberLines, owedLine, vesselText } from "./spirit";

export function summonedCard(summoned: GhostSummoned): Card {
  const { mage, name, order, came, hurrying, drain } = summoned;
  const common = {
    notes: [
      facts(
        order.deadFor > 0 ? `Dead for ${durationText(order.deadFor)}` : "Just dead",
        order.remains !== "none" && `remains: ${order.remains}`,
        costsText(summoned.costs),
        ritualText(summoned.ritual),
        `Major spirits ${summoned.majorSpirits}/${summoned.charisma}`,
      ),
    ],
    offers: [summoned.ritual.offer],
  };
  if (!came) {
    return {
      ...common,
      title: `${name} does not answer ${nameOf(mage)}`,
      tone: "bad",
      lines: [rollLine(summoned.summoning), "The time is spent, but there is no Drain."],
    };
  }
  const { spirit, sanity } = came;
  const host = order.vessel === "self" ? mage : undefined;
  const haunting = { spirit, host, sheet: undefined };
  return {
    ...common,
    title: `${nameOf(mage)} calls ${name} back from the dead`,
    tone: drain?.knockedOut || sanity.insanity ? "grim" : "good",
    lines: [
      facts(
        nameOf(spirit),
        `Force ${spirit.force}`,
        `in ${vesselText(spirit, host)}`,
        sanity.insanity ? `${sanity.insanity} insanity` : "sane",
      ),
      rollLine(summoned.summoning),
      hurrying && rollLine(hurrying),
      ...(drain ? drainLines(mage, drain) : [owedLine(haunting)]),
      rollLine(sanity.roll),
      ...numberLines(haunting),
      lodgeLine(spirit),
    ],
  };
}
