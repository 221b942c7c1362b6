import { quote } from "../../src/cards/markup";
import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import { spendServices } from "../../src/game/services";
import { LIMITS } from "../../src/rules/limits";
import { nameOf } from "../../src/rules/secrets";
import { count } from "../../src/rules/words";
import { takeControl } from "../../src/subjects/summoning/actions/control";
import { takeoverCard } from "../../src/subjects/summoning/cards/summon";
import { command } from "../../src/table/command";
import { integer, optional, orElse, text } from "../../src/table/option";
import { actingAs, anySpirit, modifiers, ownSpirit } from "../options";

export const service = command({
  name: "service",
  description: "Use one of the services that a spirit owes",
  options: {
    spirit: ownSpirit("Which spirit"),
    task: optional(text("What it is to do")),
    count: orElse(1, integer("How many services this takes; one if left out", 1, LIMITS.pool)),
  },
  run({ game }, { spirit: servant, task, count: used }) {
    const { spirit, discharge } = spendServices(game, servant, used);
    const deed = `${nameOf(spirit)} performs ${used === 1 ? "a service" : count(used, "service")}`;
    return {
      title: discharge ? `${deed} and ${discharge}` : deed,
      tone: "good",
      lines: [
        task && quote(task),
        spirit.services === null
          ? "No count is kept of its services."
          : `${count(spirit.services, "service")} left.`,
      ],
    };
  },
});

export const control = command({
  name: "control",
  description: "SR3: take over an uncontrolled elemental",
  options: {
    spirit: anySpirit("Which elemental", "elemental"),
    ...modifiers,
    as: actingAs({ edition: "sr3", ratings: CONJURER_RATINGS, tradition: "hermetic" }),
  },
  run: ({ game }, { as, spirit, ...effort }) => takeoverCard(takeControl(game, as, spirit, effort)),
});
