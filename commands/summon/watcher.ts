import { CONJURER_RATINGS } from "../../src/editions/classic/rules/conjuring";
import { withTradition } from "../../src/editions/sr5/actions/mage";
import { SR5_MAGICIAN } from "../../src/game/roster/newcomer";
import { refuse } from "../../src/rules/refusal";
import { spiritForecast } from "../../src/subjects/sr5-spirit/cards/odds";
import type { Sr5WatcherInput } from "../../src/subjects/watcher/actions";
import { performWatcherRitual, summonWatcher } from "../../src/subjects/watcher/actions";
import {
  classicWatcherCard,
  sr5WatcherCard,
  watcherForecast,
} from "../../src/subjects/watcher/cards";
import { watcherOdds, watcherRitualOdds } from "../../src/subjects/watcher/odds";
import { RITUAL_SKILL, WEEKS_BOUGHT_WITH } from "../../src/subjects/watcher/rules";
import { command } from "../../src/table/define/command";
import type { Values } from "../../src/table/define/option";
import { choice, integer, optional, shortText } from "../../src/table/define/option";
import { byFamily } from "../edition-option";
import { oddsOf } from "../odds/odds-of";
import { actingInEdition, force, hold } from "../options";
import { effortOf, refuseEdge, sr5Modifiers } from "../sr5/options";

const options = {
  force,
  hours: optional(
    integer("The most hours that you want; all that the dice give if left out", 1, 1_000),
  ),
  weeks: optional(
    choice("SR1/SR3: make each hour a week, for 1 Karma or 1,000¥", WEEKS_BOUGHT_WITH),
  ),
  hold,
  name: optional(shortText("What to call the Watcher")),
  ...sr5Modifiers,
  as: actingInEdition({
    classic: { edition: "sr3", ratings: CONJURER_RATINGS, tradition: "hermetic" },
    sr5: {
      edition: "sr5",
      ratings: ["ritual spellcasting", ...SR5_MAGICIAN],
      tradition: "hermetic",
    },
  }),
};

/** Null for an SR1 or SR3 sheet. Either way, the other edition's options are refused. */
function sr5Input({
  as,
  ...input
}: Values<typeof options>): (Sr5WatcherInput & { name?: string }) | null {
  return byFamily(as.edition, {
    classic() {
      refuseEdge(input.edge);
      return null;
    },
    sr5() {
      if (input.weeks || input.hold > 0)
        refuse("weeks: and hold: are for SR1 and SR3 sheets. Leave them out.");
      return { ...input, ...effortOf(input) };
    },
  });
}

export const watcher = command({
  name: "watcher",
  description: "Call a small astral spirit for some hours; in SR5, by a short ritual",
  options,
  run({ game }, input) {
    const ritual = sr5Input(input);
    return ritual
      ? sr5WatcherCard(performWatcherRitual(game, input.as, ritual), input.force)
      : classicWatcherCard(summonWatcher(game, input.as, input), input);
  },
});

export const oddsOfWatcher = oddsOf(
  "watcher",
  "The odds of a Watcher, its hours and its Drain",
  options,
  (game, input) => {
    const ritual = sr5Input(input);
    if (!ritual) return watcherForecast(input.as, input, watcherOdds(game.play, input.as, input));
    const odds = watcherRitualOdds(game.play, withTradition(game, input.as), ritual);
    return spiritForecast(input.as, input.edge, odds, {
      noun: "Watcher",
      unit: "hours",
      test: RITUAL_SKILL,
    });
  },
);
