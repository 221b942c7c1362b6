import type { Stakes } from "../../editions/classic/odds/tests";
import { drainOdds, holds, successOdds } from "../../editions/classic/odds/tests";
import { forceTn, holdBack } from "../../editions/classic/rules/conjuring";
import { mapped, possible } from "../../odds/chances";
import type { SplitOdds } from "../../odds/splits";
import { splitOddsOf } from "../../odds/splits";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { callingOdds } from "../sr5-spirit/odds/conjuring";
import type { Sr5WatcherInput } from "./actions";
import type { WatcherInput } from "./rules";
import { periodsOf, ritualHours, ritualMatchup, watcherDice, watcherDrain } from "./rules";

/** Every split of an SR1 or SR3 summoning. More hours are more Drain, so the two are weighed together. */
export function watcherOdds(
  play: Play,
  mage: Character,
  input: WatcherInput,
): { conjuring: Stakes; splits: SplitOdds[] } {
  const conjuring = play.build("classic", {
    about: summoningTopics({ kind: "watcher" }),
    by: mage,
    pool: watcherDice(play, mage, input),
    tn: forceTn(input.force, input),
  });
  const resist = drainOdds(play, mage);
  const splits = holds(mage, conjuring.pool, input.hold).map((hold) => {
    const successes = successOdds({ ...conjuring, pool: holdBack(mage, conjuring.pool, hold) });
    const endings = possible(mapped(successes, (rolled) => periodsOf(mage, input, rolled))).flatMap(
      ({ value: gain, chance: came }) =>
        resist(watcherDrain(input.force, gain), { held: hold }).map(
          ({ chance, level, injury }) => ({
            chance: came * chance,
            gets: gain > 0,
            gain,
            levels: [level],
            injury,
          }),
        ),
    );
    return splitOddsOf({ hold }, endings);
  });
  return { conjuring, splits };
}

export function watcherRitualOdds(play: Play, mage: Character, input: Sr5WatcherInput) {
  return callingOdds(play, mage, input, {
    matchup: (force) => ritualMatchup(play, mage, force, input),
    gain: (netHits, force) => ritualHours(netHits, force, input.hours),
  });
}
