import { type Card, extended, type Tone } from "../../../cards/card";
import { bold, code, facts, quote } from "../../../cards/markup";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { count, diceCount } from "../../../text/words";
import type { Consultation, Speech } from "../actions/ask";
import { advisorOf } from "../state";

/** The cards that players see. None of them is handed a search or a finding. */

const GISTS: Record<Speech["gist"], [deed: string, tone: Tone]> = {
  answer: ["answers", "good"],
  nothing: ["has found nothing", "bad"],
  impossible: ["cannot find that out", "bad"],
  pending: ["is about to answer", "waiting"],
};

export function servicesLeft({ services }: Spirit, departs = false): string | false {
  if (departs) return "That was its last service, and it departs.";
  return services !== null && `${count(services, "service")} left`;
}

export function speechCard({ spirit, question, gist, words, departs }: Speech): Card {
  const [deed, tone] = GISTS[gist];
  return {
    title: `${nameOf(spirit)} ${deed}`,
    tone,
    lines: [
      quote(question),
      words && `${bold("It says:")} ${words}`,
      gist === "pending" && "It speaks as soon as the GM has written its words.",
    ],
    notes: [servicesLeft(spirit, departs)],
  };
}

export function askingCard(asking: Consultation): Card {
  const card = questionCard(asking);
  if (!asking.first) return card;
  const { title, lines = [] } = speechCard(asking.first);
  return {
    ...card,
    lines: [
      bold(`First, ${title}:`),
      ...lines,
      bold("Then the new question:"),
      ...(card.lines ?? []),
    ],
  };
}

function questionCard(asking: Consultation): Card {
  if (asking.kind === "answered") {
    const card = speechCard(asking.speech);
    const unheard =
      asking.unheard && "It gave this answer first, and did not take the new question.";
    return extended(card, { lines: [unheard] });
  }
  const { spirit } = asking;
  const question = quote(advisorOf(spirit).errand?.question ?? "");
  if (asking.kind === "ignored") {
    return {
      title: `${nameOf(spirit)} is busy, and ignores the question`,
      tone: "plain",
      lines: ["That costs nothing. It is still working on this question:", question],
      notes: [`Its conjurer can call it off with ${code("/advisor release")}.`],
    };
  }
  const { hurry, karmaPaid } = asking.offer.data;
  return {
    title: `${nameOf(spirit)} hears a question`,
    tone: "waiting",
    lines: [question, "The GM judges how hard that is to find out."],
    notes: [
      facts(
        hurry > 0 && `${diceCount(hurry)} to hurry`,
        karmaPaid > 0 && `${karmaPaid} Karma paid, so the search takes hours instead of days`,
        servicesLeft(spirit),
      ),
    ],
    offers: [asking.offer],
  };
}

export function setsOutCard(spirit: Spirit, question: string): Card {
  return {
    title: `${nameOf(spirit)} goes to find out`,
    tone: "waiting",
    lines: [quote(question), "Until it is back, it ignores other questions."],
  };
}
