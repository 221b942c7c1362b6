import { bold } from "../../../cards/markup";
import type { Tellers } from "../../../cards/teller";
import { nameOf } from "../../../rules/secrets";
import { opposedLines } from "../../sr5-spirit/cards/conjure";
import type { FreeSpiritNews } from "../actions/news";
import { absenceText } from "./spirit";

export const freeSpiritTellers: Tellers<FreeSpiritNews> = {
  "spirit-departed": ({ spirit }) => [`${bold(nameOf(spirit))} departs to the metaplanes.`],
  "away-spirit-called": ({ spirit, exiled, now }) => [
    `${bold(nameOf(spirit))} is being called. It is ${absenceText(spirit, exiled, now)}.`,
  ],
  "exile-rolled"(news) {
    const [banisher, spirit] = [nameOf(news.banisher), nameOf(news.spirit)];
    const failure = news.already
      ? "an earlier one has banished it for good"
      : "it can still return";
    return [
      ...opposedLines(news),
      news.netHits > 0
        ? `${banisher} ${bold("succeeds")}: ${spirit} is gone for ever.`
        : `${banisher}'s attempt on ${spirit} ${bold("fails")}: ${failure}.`,
    ];
  },
};
