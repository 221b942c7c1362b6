import { LIMITS } from "../../src/rules/limits";
import { ratingValue } from "../../src/rules/sheet/ratings";
import { summonGhost } from "../../src/subjects/ghost/actions/summon";
import { summonedCard } from "../../src/subjects/ghost/cards/summon";
import { REMAINS } from "../../src/subjects/ghost/rules/conjure";
import { VESSELS } from "../../src/subjects/ghost/state";
import { command } from "../../src/table/define/command";
import {
  choice,
  integer,
  optional,
  orElse,
  parsed,
  shortText,
} from "../../src/table/define/option";
import { deadPerson, livingRatings, lodging } from "../ghost/options";
import { actingAs, dice, duration, hold, modifiers, rating } from "../options";

export const ghostOptions = {
  name: deadPerson("Who died; a character on the roster brings their own numbers"),
  vessel: choice("What it comes into: yourself, an item or a dead body", VESSELS),
  essence: optional(
    parsed(shortText("Their Essence at death"), (typed) => ratingValue("essence", typed)),
  ),
  deadFor: optional(duration("How long they have been dead, such as 13h")),
  remains: optional(
    choice(
      "How much is left of their body; intact if left out. A key organ counts as partial",
      REMAINS,
    ),
  ),
  hold,
  hurry: dice("Conjuring dice to spend on shortening the ritual"),
  lodge: orElse(0, rating("The rating of the lodge or circle that you work in")),
  force: optional(integer("The most Force that you want", 1, LIMITS.rating)),
  ratings: optional(livingRatings("Their ratings in life: body 2, willpower 5, magic 6")),
  ...lodging,
  sanityBonus: orElse(0, rating("GM: lowers the sanity test's TN, for insanity in life")),
  ...modifiers,
  as: actingAs({ edition: "sr1", ratings: ["conjuring", "charisma"], tradition: "hermetic" }),
};

export const ghost = command({
  name: "ghost",
  description: "Call someone back from the dead",
  options: ghostOptions,
  run: ({ game }, { as, ...said }) => summonedCard(summonGhost(game, as, said)),
});
