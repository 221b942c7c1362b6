import { bold, quote } from "../../src/cards/markup";
import { offersOf } from "../../src/game/offers";
import type { Field, FormValues } from "../../src/rules/question";
import { nameOf } from "../../src/rules/secrets";
import { ask, listen } from "../../src/subjects/advisor/actions/ask";
import {
  againOffer,
  clarifyOffer,
  findingFor,
  findingOffer,
  hearingOffer,
  judgingOffer,
  type PosedQuestion,
} from "../../src/subjects/advisor/actions/errand";
import { judge, type Ruling, writeAnswer } from "../../src/subjects/advisor/actions/judge";
import { findingText, judgedCard } from "../../src/subjects/advisor/cards/judged";
import { askingCard, speechCard } from "../../src/subjects/advisor/cards/question";
import { type Button, type Open, offer } from "../../src/table/define/offer";
import { clip } from "../../src/text/words";
import { spiritOf } from "../parties";
import { RULING_FIELD, readRuling } from "./judge";

const excerpt = (words: string) => `“${clip(words.replace(/\s+/g, " "), 90)}”`;
const asked = ({ offer }: Open<{ question: string }>) => excerpt(offer.data.question);

const ANSWER_FIELD: Field = { key: "answer", label: "What it will say", long: true };

/** The buttons are on an open card, but what comes of them is the GM's alone. */
function rules(ruling: (filled: FormValues) => Ruling): Button<PosedQuestion>["run"] {
  return (pressed) => {
    const { game, offer, filled } = pressed;
    game.concealIf(true);
    return judgedCard(
      judge(game, spiritOf(pressed), offer.data, ruling(filled), filled.answer || null),
    );
  };
}

const judging = offer(judgingOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} is asked ${asked(open)}`,
  buttons: {
    judge: {
      label: "Judge",
      style: "primary",
      form: () => ({
        title: "Judge the question",
        fields: [
          RULING_FIELD,
          { ...ANSWER_FIELD, hint: "now, or when it returns", optional: true },
        ],
      }),
      run: rules(readRuling),
    },
    known: {
      label: "Already known",
      form({ game, offer }) {
        // It is most often an answer that went unheard, asked for in other words.
        const unheard = offersOf(game, findingOffer, { spiritId: offer.spiritId }).at(-1)?.data;
        const value = unheard?.outcome === "nothing" ? undefined : (unheard?.answer ?? undefined);
        return { title: "It answers at once", fields: [{ ...ANSWER_FIELD, value }] };
      },
      run: rules(() => "known"),
    },
    impossible: { label: "Impossible", run: rules(() => "impossible") },
  },
});

const finding = offer(findingOffer, {
  prompt(open) {
    const { data } = open.offer;
    const words = data.outcome !== "nothing" && data.answer;
    return `${findingText(spiritOf(open), data)}: ${asked(open)}${words ? ` It will say ${excerpt(words)}` : ""}`;
  },
  buttons: {
    write: {
      label: ({ offer }) =>
        offer.data.answer === null ? "Write the answer" : "Rewrite the answer",
      style: "primary",
      when: ({ offer }) => offer.data.outcome !== "nothing",
      form: ({ offer }) => ({
        title: offer.data.outcome === "lie" ? "The Advisor's lie" : "The Advisor's answer",
        fields: [{ ...ANSWER_FIELD, value: offer.data.answer ?? undefined }],
      }),
      keepsOffer: true,
      run(pressed) {
        const { game, offer, filled } = pressed;
        return judgedCard(writeAnswer(game, spiritOf(pressed), offer.data, filled.answer ?? ""));
      },
    },
  },
});

const hearing = offer(hearingOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} is ready to speak on ${asked(open)}`,
  buttons: {
    hear: {
      label: "Hear the answer",
      style: "primary",
      run: (pressed) => speechCard(listen(pressed.game, spiritOf(pressed))),
    },
  },
});

const again = offer(againOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} still has its answer to ${asked(open)}`,
  lapses: (open) => !findingFor(open.game, spiritOf(open), open.offer.data.question),
  buttons: {
    ask: {
      label: "Ask again, for a service",
      keepsOffer: true,
      run(pressed) {
        const pace = { hurry: 0, karma: false };
        return askingCard(ask(pressed.game, spiritOf(pressed), pressed.offer.data.question, pace));
      },
    },
  },
});

const clarifying = offer(clarifyOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} asks ${asked(open)}`,
  buttons: {
    reply: {
      label: "Clarify",
      style: "primary",
      for: ({ game }) => game.characters.where({ ownerId: game.member.id }),
      form: () => ({
        title: "Tell the Advisor what was meant",
        fields: [{ key: "reply", label: "Your reply", long: true }],
      }),
      run: (pressed) => ({
        title: `${nameOf(spiritOf(pressed))} takes that in, and searches on`,
        tone: "plain",
        lines: [
          quote(pressed.offer.data.question),
          `${bold("The reply:")} ${pressed.filled.reply}`,
        ],
      }),
    },
    alone: {
      label: "Nobody is there",
      run: (pressed) => ({
        title: `${nameOf(spiritOf(pressed))} decides for itself`,
        tone: "plain",
        lines: [
          quote(pressed.offer.data.question),
          `It guesses what was meant, with its Intelligence ${pressed.game.play.ratings(spiritOf(pressed), ["intelligence"]).intelligence}.`,
        ],
      }),
    },
  },
});

export const advisorOffers = [judging, finding, hearing, again, clarifying];
