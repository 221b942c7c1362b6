import { SR5_MAGICIAN } from "../../src/game/roster/newcomer";
import { LIMITS } from "../../src/rules/limits";
import { SR5_TYPES } from "../../src/rules/magic/domains";
import { optionalPowersMenu } from "../../src/subjects/power/cards";
import { readOptionalPowers } from "../../src/subjects/power/rules/optional";
import { summonSpirit } from "../../src/subjects/sr5-spirit/actions/summon";
import { summonedCard } from "../../src/subjects/sr5-spirit/cards/conjure";
import { command } from "../../src/table/define/command";
import { integer, optional, shortText } from "../../src/table/define/option";
import { actingAs, force } from "../options";
import { optionalPowersOption } from "../spirit/powers";
import { effortOf, sr5Modifiers } from "../sr5/options";
import { spiritType } from "./type-option";

export const spiritOptions = {
  force,
  type: spiritType("Its type", SR5_TYPES, "type"),
  name: optional(shortText("What to call it")),
  reagents: optional(
    integer("Drams of reagents to spend. That number becomes the test's limit", 0, LIMITS.pool),
  ),
  ...sr5Modifiers,
  as: actingAs({
    edition: "sr5",
    ratings: ["summoning", ...SR5_MAGICIAN],
    tradition: "hermetic",
  }),
};

export const spirit = command({
  name: "spirit",
  description: "SR5: summon a spirit until the next sunrise or sunset",
  options: { powers: optionalPowersOption, ...spiritOptions },
  run({ game }, { as, powers: typed, type, ...said }) {
    const input = { ...said, ...type };
    const powers =
      typed === undefined ? [] : readOptionalPowers(game.play, typed, { ...input, kind: "spirit" });
    const summoned = summonSpirit(game, as, { ...input, ...effortOf(input), powers });
    const card = summonedCard(summoned);
    return {
      ...card,
      shortcuts: [...(card.shortcuts ?? []), ...optionalPowersMenu(summoned.spirits[0])],
    };
  },
});
