import { sum, total } from "../../dice/parts";
import { drainOdds, holds, type Stakes, successOdds } from "../../editions/classic/odds/tests";
import { mapped, possible, remembered } from "../../odds/chances";
import { type Ending, type SplitOdds, splitOddsOf } from "../../odds/splits";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { HOUR } from "../../text/time";
import {
  type GhostInput,
  ghostDrain,
  ghostPool,
  ghostTn,
  highestForce,
  hurryTest,
  mostHurry,
  ritualSeconds,
} from "./rules/conjure";

export interface GhostOdds {
  conjuring: Stakes;
  splits: SplitOdds[];
}

const UNDRAINED = { chance: 1, level: 0, injury: { knockedOut: false, died: false } };

/** Every split between summoning, time and Drain, with the ghost at the highest Force that is allowed. */
export function ghostOdds(play: Play, mage: Character, input: GhostInput): GhostOdds {
  const { charisma } = play.ratings(mage, ["conjuring", "charisma"]);
  // A split that play would refuse is refused here too.
  ghostPool(play, mage, input);
  const whole = ghostPool(play, mage, { ...input, hold: 0, hurry: 0 });
  const about = summoningTopics({ kind: "ghost" });
  const conjuring = play.build("classic", { by: mage, about, pool: whole, tn: ghostTn(input) });
  const resist = drainOdds(play, mage);
  const harms = remembered((force: number, held: number) =>
    force === 0 ? [UNDRAINED] : resist(ghostDrain(force, charisma, input), { held }),
  );
  const hours = remembered((force: number, hurry: number) => {
    const saved =
      force === 0
        ? [1]
        : successOdds(play.build("classic", { by: mage, ...hurryTest(force, hurry) }));
    return sum(saved.map((chance, successes) => chance * ritualSeconds(input, successes))) / HOUR;
  });

  function splitOdds(hold: number, hurry: number): SplitOdds {
    const { pool } = play.build("classic", {
      by: mage,
      about,
      pool: ghostPool(play, mage, { ...input, hold, hurry }),
    });
    const forces = possible(
      mapped(successOdds({ ...conjuring, pool }), (successes) => highestForce(input, successes)),
    );
    const endings = forces.flatMap(({ value: force, chance: came }) =>
      harms(force, hold).map(
        ({ chance, level, injury }): Ending => ({
          chance: came * chance,
          gets: force > 0,
          gain: force,
          levels: [level],
          injury,
        }),
      ),
    );
    return {
      ...splitOddsOf({ hold, hurry }, endings),
      hours: sum(forces.map(({ value: force, chance }) => chance * hours(force, hurry))),
    };
  }

  const counts = holds(mage, whole);
  const splits = counts
    .slice(0, mostHurry(whole) + 1)
    .flatMap((hurry) =>
      counts.slice(0, total(whole) - hurry).map((hold) => splitOdds(hold, hurry)),
    );
  return { conjuring, splits };
}
