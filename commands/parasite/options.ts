import { ANIMALS, METATYPES } from "../../src/rules/sheet/species";
import { HOST_NATURES, SIGHTS } from "../../src/subjects/parasite/state";
import { choice, flag, optional, shortText, suggesting } from "../../src/table/define/option";
import { characterNames, rating } from "../options";

export const sight = optional(
  choice("How you see one particular target; leave out for any of a species", SIGHTS),
);

export const hostOptions = {
  target: suggesting(shortText("A species, a character on the roster, or an object"), (game) => [
    ...characterNames(game),
    ...METATYPES.keys(),
    ...ANIMALS,
  ]),
  details: {
    hostIs: optional(
      choice(
        "Whether the host is an animal, a person or an object, if its name does not say",
        HOST_NATURES,
      ),
    ),
    hostCharisma: optional(rating("The host's Charisma, or an object's Body")),
    hostWillpower: optional(rating("The host's Willpower")),
    hostArmor: optional(rating("An object's Armor")),
    hostAsleep: flag("The host is asleep or unconscious, so there is no fight"),
  },
};
