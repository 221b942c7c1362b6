import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import { ELEMENTS } from "../../src/rules/magic/domains";
import { summon } from "../../src/subjects/summoning/actions/summon";
import { summonedCard } from "../../src/subjects/summoning/cards/summon";
import { command } from "../../src/table/define/command";
import { optional, shortText } from "../../src/table/define/option";
import { actingAs, force, hold, modifiers } from "../options";
import { spiritType } from "./type-option";

export const elementalOptions = {
  force,
  element: spiritType(
    "Its element: air, earth, fire, water, or a type of the table's own",
    ELEMENTS,
    "element",
  ),
  hold,
  name: optional(shortText("What to call the elemental")),
  ...modifiers,
  as: actingAs({ edition: "sr3", ratings: CONJURER_RATINGS, tradition: "hermetic" }),
};

export const elemental = command({
  name: "elemental",
  description: "SR3: summon an elemental, in a ritual of an hour for each point of Force",
  options: elementalOptions,
  run: ({ game }, { as, element, ...input }) =>
    summonedCard(summon(game, as, { ...input, kind: "elemental", ...element })),
});
