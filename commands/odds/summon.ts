import { parasiteForecast, serviceForecast } from "../../src/cards/odds/kinds";
import { type Forecast, summonOddsCard } from "../../src/cards/odds/summon";
import type { Game } from "../../src/game/game";
import { listed } from "../../src/game/lookup";
import { findTarget, hostName } from "../../src/game/parasite/host";
import { parasiteOdds } from "../../src/odds/parasite";
import type { Split } from "../../src/odds/prospect";
import { requireStanding } from "../../src/odds/standing";
import { summoningOdds } from "../../src/odds/summoning";
import type { Character } from "../../src/rules/character";
import { type Command, command, type Group } from "../../src/table/command";
import {
  type Option,
  type Options,
  optional,
  optionName,
  type Values,
} from "../../src/table/option";
import { elementalOptions } from "../summon/elemental";
import { natureOptions } from "../summon/nature";
import { parasiteOptions } from "../summon/parasite";

/** `/odds summon <name>`. It takes the options of `/summon <name>`, and its buttons pass them on. */
function oddsOf<Of extends Options & { as: Option<Character> }>(
  name: string,
  description: string,
  options: Of,
  forecast: (game: Game, order: Values<Of>) => Forecast,
): Command {
  return command({
    name,
    description,
    options,
    secret: true,
    run({ game, given }, order) {
      const mage = order.as as Character;
      requireStanding(mage);
      // Named, so that the button acts for this character even if another has become the active one.
      const as = listed(game.characters, game.member).find(({ id }) => id === mage.id)?.label;
      const typed = (split: Split) =>
        Object.entries(split).map(([key, dice]) => [optionName(key), dice || undefined]);
      return summonOddsCard(forecast(game, order), {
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

const parasite = oddsOf(
  "parasite",
  "The odds of a Parasite taking its host, for every split of the dice",
  parasiteOptions,
  (game, { as, ...said }) => {
    const order = { ...said, target: findTarget(game, as, said) };
    return parasiteForecast(
      as,
      order,
      hostName(order.target.host),
      parasiteOdds(game.play, as, order),
    );
  },
);

const elemental = oddsOf(
  "elemental",
  "SR3: the odds of an elemental and its Drain, for every split of the dice",
  { ...elementalOptions, element: optional(elementalOptions.element) },
  ({ play }, { as, element: type = null, ...order }) =>
    serviceForecast(
      as,
      "elemental",
      summoningOdds(play, as, { ...order, kind: "elemental", type }),
    ),
);

const nature = oddsOf(
  "nature",
  "SR3: the odds of a nature spirit and its Drain, for every split of the dice",
  { ...natureOptions, domain: optional(natureOptions.domain) },
  ({ play }, { as, domain: type = null, ...order }) =>
    serviceForecast(as, "nature", summoningOdds(play, as, { ...order, kind: "nature", type })),
);

export const summon: Group = {
  name: "summon",
  description: "Weigh a summoning before you dare it",
  subcommands: [parasite, elemental, nature],
};
