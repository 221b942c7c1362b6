import { LEVEL_NAMES } from "../../../cards/odds/figures";
import type { Forecast } from "../../../cards/odds/forecast";
import { stakesText } from "../../../editions/classic/cards/odds";
import type { Character } from "../../../rules/sheet/character";
import type { ParasiteOdds } from "../odds";
import type { ParasiteOrder } from "../rules/conjure";

export function parasiteForecast(
  mage: Character,
  order: ParasiteOrder,
  host: string,
  { conjuring, fight, splits }: ParasiteOdds,
): Forecast {
  const mayBuyMore = order.target.sight === null;
  const isGroup = mayBuyMore && order.extra === "parasites";
  const unit = order.weeks ? "weeks" : "days";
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
      fight !== null && "The fight goes on to its end.",
      mayBuyMore &&
        !order.extra &&
        `Extra successes buy ${unit} here; extra:parasites shows the other way.`,
    ],
  };
}
