import { LEVEL_NAMES } from "../../../cards/odds/figures";
import type { Forecast } from "../../../cards/odds/forecast";
import { stakesText } from "../../../editions/classic/cards/odds";
import type { Character } from "../../../rules/sheet/character";
import type { ParasiteOdds } from "../odds";
import type { ParasiteInput } from "../rules/conjure";

export function parasiteForecast(
  mage: Character,
  input: ParasiteInput,
  host: string,
  { conjuring, fight, splits }: ParasiteOdds,
): Forecast {
  const mayBuyMore = input.target.sight === null;
  const isGroup = mayBuyMore && input.extra === "parasites";
  const unit = input.weeks ? "weeks" : "days";
  return {
    mage,
    splits,
    goal: isGroup ? "take a host" : `take ${host}`,
    gets: isGroup ? "Takes at least one host" : "Takes the host",
    unit,
    levels: LEVEL_NAMES,
    drains: ["Initial Drain", "Final Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      fight && `Takeover: ${stakesText(fight[0])}`,
      `Host: ${fight ? stakesText(fight[1]) : "puts up no fight"}`,
    ],
    assumes: [
      "Each row divides its held dice between the two Drains in the best way.",
      fight !== null && "These odds assume that nobody gives up the fight.",
      mayBuyMore &&
        !input.extra &&
        `These odds spend extra successes on more ${unit}. To spend them on more Parasites, add extra:parasites.`,
    ],
  };
}
