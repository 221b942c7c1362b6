import type { Card } from "../../src/cards/card";
import type { Wish } from "../../src/cards/odds/splits";
import type { Game } from "../../src/game/game";
import { listed } from "../../src/game/lookup";
import type { Split } from "../../src/odds/splits";
import { requireStanding } from "../../src/odds/standing";
import type { Character } from "../../src/rules/character";
import { type Command, command } from "../../src/table/command";
import { type Option, type Options, optionName, type Values } from "../../src/table/option";

/** `/odds summon <name>`. It takes the options of `/summon <name>`, and its buttons pass them on. */
export function oddsOf<Of extends Options & { as: Option<Character> }>(
  name: string,
  description: string,
  options: Of,
  card: (game: Game, order: Values<Of>, wish: Wish) => Card,
): Command {
  return command({
    name,
    description,
    options,
    secret: true,
    weight: () => "odds",
    run({ game, given }, order) {
      const mage = order.as as Character;
      requireStanding(mage);
      // Named, so that the button acts for this character even if another has become the active one.
      const as = listed(game, game.characters).find(({ id }) => id === mage.id)?.label;
      const typed = (split: Split) =>
        Object.entries(split).map(([key, dice]) => [optionName(key), dice || undefined]);
      return card(game, order, {
        asked: given.hold === undefined ? null : (order as Split),
        summon: (split) => ({
          command: `summon ${name}`,
          options: { ...given, ...Object.fromEntries(typed(split)), as },
          once: true,
        }),
      });
    },
  });
}
