import { summonAdvisor } from "../../src/subjects/advisor/actions/summon";
import { summonedCard } from "../../src/subjects/advisor/cards/summon";
import { command } from "../../src/table/define/command";
import { optional, shortText, yesOrNo } from "../../src/table/define/option";
import { actingAs, force, hold, modifiers } from "../options";

export const advisorOptions = {
  force,
  hold,
  name: optional(shortText("What to call the Advisor")),
  waterMatters: optional(yesOrNo("For a toxic shaman: whether water matters to the totem")),
  ...modifiers,
  as: actingAs({ edition: "sr1", ratings: ["conjuring", "charisma"], tradition: "hermetic" }),
};

export const advisor = command({
  name: "advisor",
  description: "Conjure a spirit that answers questions, in water or glass",
  options: advisorOptions,
  run: ({ game }, { as, ...input }) => summonedCard(summonAdvisor(game, as, input)),
});
