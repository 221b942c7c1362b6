import type { Tellers } from "../../../cards/teller";
import { nameOf } from "../../../rules/secrets";
import type { BanishingNews } from "../actions/news";

export const banishingTellers: Tellers<BanishingNews> = {
  "contest-interrupted": ({ banisher, spirit }) => [
    `The contest between ${nameOf(banisher)} and ${nameOf(spirit)} is over.`,
  ],
};
