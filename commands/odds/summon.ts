import { serviceForecast } from "../../src/editions/classic/cards/summon-odds";
import { withTradition } from "../../src/editions/sr5/actions/mage";
import { advisorOdds } from "../../src/subjects/advisor/odds";
import { inputToWeigh } from "../../src/subjects/ghost/actions/summon";
import { ghostForecast } from "../../src/subjects/ghost/cards/odds";
import { ghostOdds } from "../../src/subjects/ghost/odds";
import { findTarget, hostName } from "../../src/subjects/parasite/actions/host";
import { parasiteForecast } from "../../src/subjects/parasite/cards/odds";
import { parasiteOdds } from "../../src/subjects/parasite/odds";
import { spiritForecast } from "../../src/subjects/sr5-spirit/cards/odds";
import { spiritOdds } from "../../src/subjects/sr5-spirit/odds/conjuring";
import { summoningOdds } from "../../src/subjects/summoning/odds";
import type { Group } from "../../src/table/define/command";
import { optional } from "../../src/table/define/option";
import { effortOf } from "../sr5/options";
import { advisorOptions } from "../summon/advisor";
import { elementalOptions } from "../summon/elemental";
import { ghostOptions } from "../summon/ghost";
import { natureOptions } from "../summon/nature";
import { parasiteOptions } from "../summon/parasite";
import { spiritOptions } from "../summon/spirit";
import { oddsOfWatcher } from "../summon/watcher";
import { oddsOf } from "./odds-of";

const parasite = oddsOf(
  "parasite",
  "The odds of a Parasite taking its host, for every split of the dice",
  parasiteOptions,
  (game, { as, ...said }) => {
    const input = { ...said, target: findTarget(game, as, said) };
    const odds = parasiteOdds(game.play, as, input);
    return parasiteForecast(as, input, hostName(input.target.host), odds);
  },
);

const elemental = oddsOf(
  "elemental",
  "SR3: the odds of an elemental, for every split of the dice",
  { ...elementalOptions, element: optional(elementalOptions.element) },
  ({ play }, { as, element, ...input }) => {
    const odds = summoningOdds(play, as, { ...input, kind: "elemental", type: null, ...element });
    return serviceForecast(as, "elemental", odds);
  },
);

const nature = oddsOf(
  "nature",
  "SR3: the odds of a nature spirit, for every split of the dice",
  { ...natureOptions, domain: optional(natureOptions.domain) },
  ({ play }, { as, domain, ...input }) => {
    const odds = summoningOdds(play, as, { ...input, kind: "nature", type: null, ...domain });
    return serviceForecast(as, "nature spirit", odds);
  },
);

const advisor = oddsOf(
  "advisor",
  "The odds of an Advisor, for every split of the dice",
  advisorOptions,
  ({ play }, { as, ...input }) => serviceForecast(as, "Advisor", advisorOdds(play, as, input)),
);

const ghost = oddsOf(
  "ghost",
  "The odds of a Ghost, for every split of the dice",
  { ...ghostOptions, name: optional(ghostOptions.name) },
  (game, { as, name = "the deceased", ...said }) => {
    const input = inputToWeigh(game, { ...said, name });
    return ghostForecast(as, input, ghostOdds(game.play, as, input));
  },
);

const spirit = oddsOf(
  "spirit",
  "SR5: the odds of a spirit and its Drain, at this Force and those near it",
  { ...spiritOptions, type: optional(spiritOptions.type) },
  (game, { as, force, type, ...said }) => {
    const odds = spiritOdds(game.play, withTradition(game, as), {
      ...said,
      ...type,
      force,
      ...effortOf(said),
    });
    return spiritForecast(as, said.edge, odds);
  },
);

export const summon: Group = {
  name: "summon",
  description: "See the odds of a summoning before you try it",
  subcommands: [parasite, elemental, nature, advisor, ghost, oddsOfWatcher, spirit],
};
