import { LEVEL_NAMES } from "../../../cards/odds/figures";
import type { Forecast } from "../../../cards/odds/forecast";
import { stakesText } from "../../../editions/classic/cards/odds";
import type { Character } from "../../../rules/sheet/character";
import type { GhostOdds } from "../odds";
import type { GhostInput } from "../rules/conjure";

export function ghostForecast(
  mage: Character,
  input: GhostInput,
  { conjuring, splits }: GhostOdds,
): Forecast {
  return {
    mage,
    splits,
    // Dice spent on time can only lower the chance of success, so how many is the player's to say.
    candidates: splits.filter(({ split }) => split.hurry === input.hurry),
    goal: "raise the Ghost",
    gets: "It comes",
    unit: "Force",
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [`Conjuring: ${stakesText(conjuring)}`],
    assumes: [
      input.force === undefined &&
        "These odds take the highest Force that the dice allow. Set a lower one with force: for an easier Drain.",
      input.vessel === "self" &&
        "You resist the Drain when it leaves you. These odds assume that your wounds are the same then.",
    ],
  };
}
