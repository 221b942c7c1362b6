import type { Forecast, Wish } from "../../src/cards/odds/forecast";
import { bestOf, comparisonCard, forecastCard } from "../../src/cards/odds/forecast";
import type { Game } from "../../src/game/game";
import { rosterLabel } from "../../src/game/roster/lookup";
import { remembered } from "../../src/odds/chances";
import type { Split, SplitOdds } from "../../src/odds/splits";
import { HOPELESS } from "../../src/odds/splits";
import { requireStanding } from "../../src/odds/standing";
import type { Character } from "../../src/rules/sheet/character";
import { currentRating } from "../../src/rules/sheet/character";
import type { Command } from "../../src/table/define/command";
import { command } from "../../src/table/define/command";
import type { Option, Options, Values } from "../../src/table/define/option";
import { flag, optional } from "../../src/table/define/option";
import { optionName } from "../../src/text/words";

/** Where Magic does not set a lower end. */
const HIGHEST_COMPARED = 12;
/** So many splits can be worked out without holding up other tables. A large pool compares fewer Forces. */
const MOST_SPLITS_COMPARED = 1_000;

/** `/odds summon <name>`. It takes the options of `/summon <name>`, and its buttons pass them on. */
export function oddsOf<Of extends Options & { as: Option<Character>; force: Option<unknown> }>(
  name: string,
  description: string,
  options: Of,
  forecast: (game: Game, input: Values<Of>) => Forecast,
): Command {
  const mayCompare = options.force.required;
  const { as: actor, ...others } = options;
  return command({
    name,
    description,
    options: {
      ...others,
      force: mayCompare
        ? {
            ...optional(options.force),
            description: "The spirit's Force; leave it out to compare Forces",
          }
        : options.force,
      tables: flag("Show full tables instead of the advice and the chart"),
      as: actor,
    },
    secret: true,
    weight: () => "odds",
    run({ game, given }, values) {
      const input = values as Values<Of>;
      const mage = input.as as Character;
      requireStanding(mage);
      // Named, so that the button acts for this character even if another has become the active one.
      const as = rosterLabel(game, mage);
      const typed = (split: Split) =>
        Object.entries(split).map(([key, dice]) => [optionName(key), dice || undefined]);
      const plan = { ...given, tables: undefined, as };
      const wish: Wish = {
        asked: given.hold === undefined ? null : { ...(input as Split), force: undefined },
        tables: input.tables === true,
        mayCompare,
        summon: (split) => ({
          command: `summon ${name}`,
          options: { ...plan, ...Object.fromEntries(typed(split)) },
          once: true,
        }),
        again: (changes) => ({ command: `odds summon ${name}`, options: { ...plan, ...changes } }),
      };
      if (!mayCompare || input.force !== undefined)
        return forecastCard(forecast(game, input), wish);
      const at = remembered((force: number) => forecast(game, { ...input, force }));
      return comparisonCard(at(1), compared(mage, at), wish);
    },
  });
}

/** The best split at each Force, as far as the first that is hopeless. */
function compared(mage: Character, at: (force: number) => Forecast): SplitOdds[] {
  const highest = Math.min(HIGHEST_COMPARED, 2 * (currentRating(mage, "magic") || Infinity));
  const step = Math.ceil((highest * at(1).splits.length) / MOST_SPLITS_COMPARED);
  const rows: SplitOdds[] = [];
  for (let force = 1; force <= highest && (rows.at(-1)?.standing ?? 1) >= HOPELESS; force += step) {
    const odds = bestOf(at(force));
    rows.push({ ...odds, split: { ...odds.split, force } });
  }
  return rows;
}
