import { extended } from "../../src/cards/card";
import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import { about, nameOf } from "../../src/rules/secrets";
import { fighterOf } from "../../src/subjects/combat/actions/fighters";
import { summonParasite } from "../../src/subjects/parasite/actions/summon";
import { summonedCard } from "../../src/subjects/parasite/cards/summon";
import { EXTRAS } from "../../src/subjects/parasite/rules/conjure";
import { command } from "../../src/table/define/command";
import { choice, flag, optional, shortText } from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { actingAs, dice, force, hold, modifiers, rating } from "../options";
import { hostOptions, sight } from "../parasite/options";

export const parasiteOptions = {
  force,
  target: hostOptions.target,
  hold,
  holdInitial: dice(
    "How many of the held dice go to the initial Drain; the rest go to the final one",
  ),
  extra: optional(
    choice("Whether extra successes bring more Parasites or make them stay longer", EXTRAS),
  ),
  weeks: flag("Pay Karma equal to its Force, so that it stays for weeks instead of days"),
  sight,
  ...hostOptions.details,
  sacrifice: optional(rating("For an object: the Willpower of the creature sacrificed")),
  name: optional(shortText("What to call the Parasite")),
  ...modifiers,
  as: actingAs({ edition: "sr1", ratings: CONJURER_RATINGS, tradition: "hermetic" }),
};

export const parasite = command({
  name: "parasite",
  description: "Conjure a spirit that possesses an animal, a person or an object for you",
  meetsSeen: true,
  options: parasiteOptions,
  run({ game }, { as, ...input }) {
    const phases = `The ritual takes ${count(input.force, "phase")} of ${nameOf(as)}'s, with initiative rolled by Intelligence.`;
    return extended(summonedCard(summonParasite(game, as, input)), {
      notes: [fighterOf(game, as) && about(as, phases)],
    });
  },
});
