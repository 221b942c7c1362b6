import type { Game } from "../../src/game/game";
import { ownTypeNames } from "../../src/game/roster/spirit-types";
import { USUAL_TYPES } from "../../src/rules/magic/own-types";
import { parseSpiritType } from "../../src/rules/magic/spirit";
import { describeType, removeType } from "../../src/subjects/spirit-type/actions";
import { removedTypeCard, typeCard } from "../../src/subjects/spirit-type/cards";
import { command } from "../../src/table/define/command";
import { flag, optional, parsed, shortText, suggesting, text } from "../../src/table/define/option";
import { BESIDE_REMOVE, refuseGiven } from "../options";

const typeText = (description: string, names: (game: Game) => string[]) =>
  parsed(suggesting(shortText(description), names), parseSpiritType);

export const describeSpiritType = command({
  name: "type",
  description: "Describe a type of spirit of the table's own, change one, or remove one",
  gmOnly: true,
  options: {
    name: typeText("What the type is called, such as toxic", (game) =>
      ownTypeNames(game, USUAL_TYPES),
    ),
    like: typeText("The type, element or domain that it takes after", (game) => [
      ...USUAL_TYPES,
      ...ownTypeNames(game, USUAL_TYPES),
    ]),
    ratings: optional(
      text("The attributes and skills that differ, each from Force: body +2, blades +0"),
    ),
    powers: optional(text("Its further powers: Fear, Venom. Take one off with: Engulf none")),
    remove: flag("Remove the type; spirits that are on the roster stay as they are"),
  },
  run({ game }, { remove, ...input }) {
    if (!remove) return typeCard(describeType(game, input));
    refuseGiven({ ratings: input.ratings, powers: input.powers }, BESIDE_REMOVE);
    return removedTypeCard(removeType(game, input.name));
  },
});
