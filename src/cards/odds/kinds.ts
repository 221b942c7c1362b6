import { codeText } from "../../dice/staging";
import type { ParasiteOdds } from "../../odds/parasite";
import type { ServiceOdds } from "../../odds/summoning";
import type { Character } from "../../rules/character";
import type { Order } from "../../rules/parasite/conjure";
import { KIND_NAMES, type SpiritKind } from "../../rules/spirit";
import { capitalize } from "../../rules/words";
import { stakesText } from "./figures";
import type { Forecast } from "./summon";

export function parasiteForecast(
  mage: Character,
  order: Order,
  host: string,
  { conjuring, fight, prospects }: ParasiteOdds,
): Forecast {
  const mayBuyMore = order.target.sight === null;
  const isGroup = mayBuyMore && order.extra === "parasites";
  const unit = order.weeks ? "weeks" : "days";
  return {
    mage,
    prospects,
    goal: isGroup ? "take a host" : `take ${host}`,
    gets: isGroup ? "Takes at least one host" : "Takes the host",
    unit,
    drains: ["Initial Drain", "Final Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      fight && `Takeover: ${stakesText(fight[0])}`,
      `Host: ${fight ? stakesText(fight[1]) : "puts up no fight"}`,
    ],
    assumes: [
      fight !== null && "The fight goes on to its end.",
      mayBuyMore &&
        !order.extra &&
        `Extra successes buy ${unit} here; extra:parasites shows the other way.`,
    ],
  };
}

export function serviceForecast(
  mage: Character,
  kind: SpiritKind,
  { conjuring, code, prospects }: ServiceOdds,
): Forecast {
  return {
    mage,
    prospects,
    goal: `get the ${KIND_NAMES[kind]}`,
    gets: "It comes",
    unit: "services",
    drains: ["Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      `Drain: ${codeText(code)} ${capitalize(code.track)}`,
    ],
  };
}
