import { quote } from "../../src/cards/markup";
import { nameOf } from "../../src/rules/secrets";
import { omenOffer, putQuestion, visionOffer } from "../../src/subjects/cortex/actions/divination";
import { offer } from "../../src/table/define/offer";
import { clip, count } from "../../src/text/words";
import { characterOf } from "../parties";
import { approval } from "./approval";
import { consequenceOffers } from "./consequences";
import { contestButtons } from "./contest";

const vision = offer(visionOffer, {
  prompt: (open) =>
    `${nameOf(characterOf(open))}'s Divination has ${count(open.offer.data.questions, "question")} left`,
  buttons: {
    ask: {
      label: ({ offer: open }) => `Ask a question (${open.data.questions} left)`,
      style: "primary",
      form: () => ({
        title: "Divination",
        fields: [{ key: "question", label: "What do you ask of the future?", long: true }],
      }),
      run({ game, offer: open, filled: { question = "" } }) {
        const put = putQuestion(game, open, question);
        return {
          title: `${nameOf(put.diviner)} looks ahead`,
          tone: "waiting",
          lines: [quote(question)],
          offers: [put.omen, put.rest],
        };
      },
    },
  },
});

const omen = offer(omenOffer, {
  prompt: (open) => `${nameOf(characterOf(open))} asks: ${clip(open.offer.data.question, 150)}`,
  buttons: {
    answer: {
      label: "Answer as the GM",
      form: ({ offer: open }) => ({
        title: "Divination",
        fields: [
          {
            key: "answer",
            label: "A glimpse, open to reading",
            hint: open.data.question,
            long: true,
          },
        ],
      }),
      run: (pressed) => ({
        title: `${nameOf(characterOf(pressed))} glimpses the future`,
        tone: "good",
        lines: [quote(pressed.offer.data.question), pressed.filled.answer],
        calls: [characterOf(pressed).ownerId],
      }),
    },
  },
});

export const cortexOffers = [contestButtons, ...consequenceOffers, vision, omen, approval];
