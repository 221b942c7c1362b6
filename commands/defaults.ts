import type { OpenQuestion } from "../src/rules/records/open-question";
import { KEEP_THE_ROLL } from "../src/rules/rolls/reroll-choice";
import { lastHourOffer } from "../src/subjects/astral/actions/projection";
import { contestOffer } from "../src/subjects/banishing/actions/contest";
import { goOnOffer, phaseOffer } from "../src/subjects/combat/plans/offers";
import { fightOffer } from "../src/subjects/parasite/actions/fight";
import { rematchOffer } from "../src/subjects/parasite/actions/recovery";
import type { SafeDefault } from "../src/table/deadlines/defaults";

const labelled = (wanted: RegExp) => (labels: string[]) => labels.find((one) => wanted.test(one));

/** These all spend points that come back. */
const reroll = labelled(/^(Reroll|Second Chance|Push the Limit)/);

function isAtAFall({ prompt }: OpenQuestion): boolean {
  return /is about to (die|be knocked out)$/.test(prompt.title ?? "");
}

/** Someone who is asked about every roll is asked before it is known whether the damage will fell them. */
function mayFell({ prompt, tape }: OpenQuestion): boolean {
  const isOutcomeKnown = prompt.key.startsWith("last chance");
  return !isOutcomeKnown && /resist|drain/i.test(tape.rolls.at(-1)?.label ?? "");
}

/**
 * What the bot presses for a player whose deadline has passed. The first row that gives an answer counts, and with none
 * the GM is asked. No row may settle a death, or spend what does not come back.
 */
export const defaults: SafeDefault[] = [
  { offer: phaseOffer.name, button: "next" },
  { offer: goOnOffer.name, button: "go" },
  { offer: contestOffer.name, button: "stop" },
  { offer: fightOffer.name, button: "next" },
  { offer: rematchOffer.name, button: "wait" },
  { offer: lastHourOffer.name, button: "back" },
  { question: /^defense$/, pick: labelled(/^(Dodge|Fight) with/) },
  { question: /^resistance$/, pick: labelled(/^Resist with/) },
  { question: /^interrupt$/, pick: labelled(/^Just defend$/) },
  { question: /^spell defense$/, pick: labelled(/^Let it come$/) },
  { question: / is willing$/, pick: labelled(/^Resist$/) },
  { question: /^extra successes$/, pick: labelled(/^1 Parasite,/) },
  { question: /^Geomancy /, pick: labelled(/^Leave it out$/) },
  {
    question: /./,
    pick(labels, question) {
      if (isAtAFall(question)) return reroll(labels);
      return labels.includes(KEEP_THE_ROLL) && !mayFell(question) ? KEEP_THE_ROLL : undefined;
    },
  },
];
