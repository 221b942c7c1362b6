import { LEVEL_NAMES, stakesText } from "../../../cards/odds/figures";
import { codeText } from "../../../dice/staging";
import type { Forecast } from "../../../editions/classic/cards/summon-odds";
import type { Character } from "../../../rules/character";
import { KIND_NAMES, type SpiritKind } from "../../../rules/spirit";
import { capitalize } from "../../../rules/words";
import type { GhostOdds } from "../../ghost/odds";
import type { GhostOrder } from "../../ghost/rules/conjure";
import type { ServiceOdds } from "../../summoning/odds";
import type { ParasiteOdds } from "../odds";
import type { Order } from "../rules/conjure";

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
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [
      `Conjuring: ${stakesText(conjuring)}`,
      `Drain: ${codeText(code)} ${capitalize(code.track)}`,
    ],
  };
}

export function ghostForecast(
  mage: Character,
  order: GhostOrder,
  { conjuring, prospects }: GhostOdds,
): Forecast {
  return {
    mage,
    prospects,
    // Dice spent on time can only lower the chance of success, so how many is the player's to say.
    candidates: prospects.filter(({ split }) => split.hurry === order.hurry),
    goal: "raise the Ghost",
    gets: "It comes",
    unit: "Force",
    levels: LEVEL_NAMES,
    drains: ["Drain"],
    setup: [`Conjuring: ${stakesText(conjuring)}`],
    assumes: [
      order.force === undefined &&
        "It comes at the highest Force rolled here; force: caps that, for an easier Drain.",
      order.vessel === "self" &&
        "The Drain falls once it leaves you. These odds take your wounds to be the same then.",
    ],
  };
}
