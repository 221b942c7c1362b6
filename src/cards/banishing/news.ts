import type { BanishingNews } from "../../game/banishing/news";
import { nameOf } from "../../rules/secrets";
import type { Tellers } from "../teller";

export const banishingTellers: Tellers<BanishingNews> = {
  "contest-interrupted": ({ banisher, spirit }) => [
    `The contest between ${nameOf(banisher)} and ${nameOf(spirit)} is over.`,
  ],
};
