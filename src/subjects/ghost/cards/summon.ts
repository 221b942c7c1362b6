import type { Card } from "../../../cards/card";
import { ritualText } from "../../../cards/clock";
import { costsText } from "../../../cards/costs";
import { rollLine } from "../../../cards/dice/roll";
import { facts } from "../../../cards/markup";
import { placesText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { nameOf } from "../../../rules/secrets";
import { durationText } from "../../../text/time";
import type { GhostSummoning } from "../actions/summon";
import { lodgeLine, numberLines, owedLine, vesselText } from "./spirit";

export function summonedCard(summoned: GhostSummoning): Card {
  const {
    mage,
    name,
    ritual,
    spirits: [spirit],
  } = summoned;
  const { input, came, summoning, hurrying, drain } = summoned.rolled;
  const common = {
    notes: [
      facts(
        input.deadFor > 0 ? `Dead for ${durationText(input.deadFor)}` : "Just dead",
        input.remains !== "none" && `remains: ${input.remains}`,
        summoned.hasIdleRemains && "its remains give no bonus unless it is summoned into them",
        costsText(summoned.costs),
        ritual && ritualText(ritual),
        placesText(summoned.places),
      ),
    ],
    offers: [ritual?.offer],
  };
  if (!came || !spirit) {
    return {
      ...common,
      title: `${name} does not answer ${nameOf(mage)}`,
      tone: "bad",
      lines: [rollLine(summoning), "The time is spent, but there is no Drain."],
    };
  }
  const { sanity } = came;
  const host = input.vessel === "self" ? mage : undefined;
  const ghostRows = { spirit, host, sheet: undefined };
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
      rollLine(summoning),
      hurrying && rollLine(hurrying),
      ...(drain ? drainLines(mage, drain) : [owedLine(ghostRows)]),
      rollLine(sanity.roll),
      ...numberLines(ghostRows),
      lodgeLine(spirit),
    ],
  };
}
