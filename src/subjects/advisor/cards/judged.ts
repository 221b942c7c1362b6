import type { Aside, Card, Line, Tone } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { bold, quote } from "../../../cards/markup";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { durationText, momentText } from "../../../text/time";
import type { Judgement } from "../actions/judge";
import type { Finding } from "../state";
import { setsOutCard, speechCard } from "./question";

/** The GM's cards, which are always private. What the table learns goes in their asides. */

const OUTCOMES: Record<Finding["outcome"], [deed: string, tone: Tone]> = {
  found: ["finds the answer", "good"],
  nothing: ["finds nothing", "bad"],
  lie: ["finds nothing, and will lie", "grim"],
};

export function findingText(spirit: Spirit, { outcome }: Finding): string {
  return `${nameOf(spirit)} ${OUTCOMES[outcome][0]}`;
}

function answerLine({ outcome, answer }: Finding): Line {
  if (outcome === "nothing") return "It will say so when it returns.";
  if (answer !== null) return `${bold("It will say:")} ${answer}`;
  return `Write ${outcome === "lie" ? "its lie" : "the answer"} now, or when it returns.`;
}

/** To the channel in which it was asked, unless the Advisor itself is a secret. */
function toTheTable(spirit: Spirit, card: Card): Aside[] {
  return spirit.hidden ? [] : [{ to: "everyone", channelId: spirit.channelId, card }];
}

/** Makes the card of a private command whose whole outcome is something that the Advisor says aloud. */
export function relayed(spirit: Spirit, card: Card): Card {
  if (spirit.hidden) return card;
  return {
    title: `${nameOf(spirit)} speaks at its reflector`,
    tone: "plain",
    asides: toTheTable(spirit, card),
  };
}

export function judgedCard(judged: Judgement): Card {
  if (judged.kind === "spoken") return relayed(judged.speech.spirit, speechCard(judged.speech));
  const { spirit, finding } = judged;
  const { question, outcome, answer } = finding.data;
  const card = {
    title: findingText(spirit, finding.data),
    tone: OUTCOMES[outcome][1],
    offers: [finding],
  };
  if (judged.kind === "written")
    return { ...card, lines: [quote(question), answerLine(finding.data)] };

  const { answering, hurrying, variation, lieCheck, seconds } = judged.search;
  return {
    ...card,
    lines: [
      quote(question),
      ...[answering, hurrying, variation, lieCheck].map((roll) => roll && rollLine(roll)),
      `It is back in ${bold(durationText(seconds))}, at ${momentText(judged.returnsAt)}.`,
      answerLine(finding.data),
      outcome === "lie" && answer && bold("If that is the truth, rewrite it before it returns."),
    ],
    notes: ["This is for the GM alone. The players are told only that it has set out."],
    asides: toTheTable(spirit, setsOutCard(spirit, question)),
  };
}
