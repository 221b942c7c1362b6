import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import { DOMAINS } from "../../src/rules/magic/domains";
import { summon } from "../../src/subjects/summoning/actions/summon";
import { summonedCard } from "../../src/subjects/summoning/cards/summon";
import { command } from "../../src/table/define/command";
import { optional, shortText } from "../../src/table/define/option";
import { actingAs, force, hold, modifiers } from "../options";
import { spiritType } from "./type-option";

export const natureOptions = {
  force,
  domain: spiritType("Its domain, or a type of the table's own", DOMAINS, "domain"),
  hold,
  name: optional(shortText("What to call the spirit")),
  ...modifiers,
  as: actingAs({ edition: "sr3", ratings: CONJURER_RATINGS, tradition: "shaman" }),
};

export const nature = command({
  name: "nature",
  description: "SR3: summon a nature spirit, which stays until the next sunrise or sunset",
  options: natureOptions,
  run: ({ game }, { as, domain, ...input }) =>
    summonedCard(summon(game, as, { ...input, kind: "nature", ...domain })),
});
