import { quote } from "../../src/cards/markup";
import { actFor } from "../../src/game/rights";
import { nameOf } from "../../src/rules/secrets";
import { clip, count } from "../../src/rules/words";
import { omenOffer, putQuestion, visionOffer } from "../../src/subjects/cortex/actions/divination";
import {
  answer,
  type Challenge,
  concede,
  contestants,
  contestOffer,
} from "../../src/subjects/cortex/actions/roll";
import { concessionCard, contestCard } from "../../src/subjects/cortex/cards/roll";
import { totalOf } from "../../src/subjects/cortex/rules/keep";
import { readMetamagics, readNames } from "../../src/subjects/cortex/rules/notation";
import { type Open, offer } from "../../src/table/offer";
import { approval } from "./approval";

function sides({ game, offer: open }: Open<Challenge>) {
  return contestants(game, open);
}

const contest = offer(contestOffer, {
  prompt(open) {
    const { challenger, rival } = sides(open);
    return `${nameOf(challenger)} rolls ${totalOf(open.offer.data.side.keep)} against ${nameOf(rival)}`;
  },
  lapses: (open) => Object.values(sides(open)).some(({ diedAt }) => diedAt !== null),
  endedBy: "withdraw",
  buttons: {
    answer: {
      label: "Answer",
      style: "primary",
      form: ({ offer: open }) => ({
        title: `Answer a total of ${totalOf(open.data.side.keep)}`,
        fields: [
          { key: "pool", label: "Pool", hint: "d8 2d6 Sorcery Mentor" },
          { key: "metamagic", label: "Metamagic", hint: "Masking", optional: true },
          { key: "slots", label: "Further effect dice", hint: "Drain", optional: true },
        ],
      }),
      run(pressed) {
        const { game, filled } = pressed;
        actFor(game, sides(pressed).rival);
        const order = {
          pool: filled.pool ?? "",
          metamagic: filled.metamagic ? readMetamagics(filled.metamagic) : [],
          slots: readNames(filled.slots ?? ""),
        };
        return contestCard(answer(game, pressed.offer, order));
      },
    },
    yield: {
      label: "Give in",
      run(pressed) {
        const { challenger, rival } = sides(pressed);
        const outcome = concede(pressed.game, pressed.offer, { givesIn: true });
        return concessionCard(`${nameOf(rival)} gives in to ${nameOf(challenger)}`, outcome);
      },
    },
    withdraw: {
      label: "Withdraw",
      for: (open) => [sides(open).challenger],
      run(pressed) {
        const outcome = concede(pressed.game, pressed.offer, { givesIn: false });
        return concessionCard(`${nameOf(outcome.by)} withdraws`, outcome);
      },
    },
  },
});

function diviner({ game, offer: open }: Open<unknown>) {
  return game.characters.get(open.characterId);
}

const vision = offer(visionOffer, {
  prompt: (open) =>
    `${nameOf(diviner(open))}'s Divination has ${count(open.offer.data.questions, "question")} left`,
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
  prompt: (open) => `${nameOf(diviner(open))} asks: ${clip(open.offer.data.question, 150)}`,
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
        title: `${nameOf(diviner(pressed))} glimpses the future`,
        tone: "good",
        lines: [quote(pressed.offer.data.question), pressed.filled.answer],
        calls: [diviner(pressed).ownerId],
      }),
    },
  },
});

export const cortexOffers = [contest, vision, omen, approval];
