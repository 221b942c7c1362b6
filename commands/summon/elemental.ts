import { summonedCard } from "../../src/cards/summoning/summon";
import { summon } from "../../src/game/summoning/summon";
import { ELEMENTS } from "../../src/rules/summoning/types";
import { command } from "../../src/table/command";
import { choice, optional, shortText } from "../../src/table/option";
import { actingAs, force, hold, modifiers } from "../options";

export const elementalOptions = {
  force,
  element: choice("Its element", ELEMENTS),
  hold,
  name: optional(shortText("What to call the elemental")),
  ...modifiers,
  as: actingAs({
    edition: "sr3",
    ratings: ["conjuring", "charisma", "magic"],
    tradition: "hermetic",
  }),
};

export const elemental = command({
  name: "elemental",
  description: "SR3: summon an elemental, in a ritual of an hour for each point of Force",
  options: elementalOptions,
  run: ({ game }, { as, element, ...order }) =>
    summonedCard(summon(game, as, { ...order, kind: "elemental", type: element })),
});
