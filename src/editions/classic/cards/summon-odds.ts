import { LEVEL_NAMES } from "../../../cards/odds/figures";
import type { Forecast } from "../../../cards/odds/forecast";
import { codeText } from "../../../dice/staging";
import type { Character } from "../../../rules/sheet/character";
import { capitalize } from "../../../text/words";
import type { ServiceOdds } from "../odds/services";
import { stakesText } from "./odds";

export function serviceForecast(
  mage: Character,
  noun: string,
  { conjuring, code, splits }: ServiceOdds,
): Forecast {
  return {
    mage,
    splits,
    goal: `get the ${noun}`,
    gets: "It comes",
    unit: "services",
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      `Drain: ${codeText(code)} ${capitalize(code.track)}`,
    ],
  };
}
