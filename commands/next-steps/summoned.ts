import type { Card } from "../../src/cards/card";
import type { Game } from "../../src/game/game";
import type { Spirit } from "../../src/rules/magic/spirit";
import { parasiteOf } from "../../src/subjects/parasite/state";
import type { Command } from "../../src/table/define/command";
import { spiritSteps } from "./spirit";
import { stepsFor, withSteps } from "./step";

const MOST_STEPS = 3;

/** Adds what to do next to a summoning's last card, if one of these spirits serves and none is still fighting for a host. */
export function withFirstOrders(game: Game, card: Card, spirits: Spirit[]): Card {
  const left = spirits.flatMap(({ id }) => game.spirits.find(id) ?? []);
  const spirit = left.find(({ state }) => state === "bound");
  if (!spirit || left.some((one) => one.kind === "parasite" && parasiteOf(one).fight)) return card;
  // Only those that open a form, so that a stray click does nothing. The spirit's own card has the rest.
  const orders = spiritSteps(game, spirit)
    .filter((step) => step && !step.once)
    .slice(0, MOST_STEPS);
  const show = stepsFor(game, spirit, "spirit")("Show the spirit", "spirit show");
  return withSteps(card, [...orders, { ...show, once: false }]);
}

export function offeringFirstOrders(summoning: Command): Command {
  return {
    ...summoning,
    run(context, values) {
      const { game } = context;
      const masterId = (values as { as: { id: number } }).as.id;
      const before = new Set(game.spirits.where({ masterId }).map(({ id }) => id));
      const card = summoning.run(context, values);
      const arrived = game.spirits.where({ masterId }).filter(({ id }) => !before.has(id));
      return withFirstOrders(game, card, arrived);
    },
  };
}
