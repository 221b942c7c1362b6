import { ritualText } from "../../src/cards/clock";
import { costsText } from "../../src/cards/costs";
import { facts } from "../../src/cards/markup";
import { LIMITS } from "../../src/rules/limits";
import { ELEMENTS } from "../../src/rules/magic/domains";
import { nameOf } from "../../src/rules/secrets";
import { buyLibrary, drawCircle } from "../../src/subjects/summoning/actions/equipment";
import { command } from "../../src/table/define/command";
import { choice, integer } from "../../src/table/define/option";
import { withArticle } from "../../src/text/words";
import { sheetAs } from "../options";

const rating = integer(
  "Its rating, which is the highest Force that it can summon",
  1,
  LIMITS.rating,
);

export const circle = command({
  name: "circle",
  description: "Draw a circle for one element: an hour and 5¥ for each point",
  options: { element: choice("Its element", ELEMENTS), rating, as: sheetAs() },
  run({ game }, { as: mage, element, rating }) {
    const { costs, ritual } = drawCircle(game, mage, element, rating);
    return {
      title: `${nameOf(mage)} draws ${withArticle(element)} circle`,
      tone: "good",
      lines: [
        facts(`Rating ${rating}`, `radius ${rating} m`),
        `It serves ${element} elementals up to Force ${rating}, as often as needed.`,
      ],
      notes: [
        facts(`${costsText(costs)} in chalk`, ritualText(ritual), "may cross no other circle"),
      ],
      offers: [ritual.offer],
    };
  },
});

export const library = command({
  name: "library",
  description: "Buy a conjuring library, for its rating squared × 1,000¥",
  options: { rating, as: sheetAs() },
  run: ({ game }, { as: mage, rating }) => ({
    title: `${nameOf(mage)} buys a conjuring library`,
    tone: "good",
    lines: [facts(`Library ${rating}`, costsText(buyLibrary(game, mage, rating)))],
  }),
});
