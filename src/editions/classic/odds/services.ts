import type { Parts } from "../../../dice/parts";
import { possible } from "../../../odds/chances";
import type { SplitOdds } from "../../../odds/splits";
import { splitOddsOf } from "../../../odds/splits";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import type { Modifiers } from "../rules/conjuring";
import { forceTn, holdBack } from "../rules/conjuring";
import type { DrainCode } from "../rules/drain";
import type { Stakes } from "./tests";
import { drainOdds, holds, successOdds } from "./tests";

export interface ServiceOdds {
  conjuring: Stakes;
  code: DrainCode;
  splits: SplitOdds[];
}

export type ServiceInput = Modifiers & { force: number; hold: number };

/** Every split of a summoning in which each success is a service, and Drain is owed even with none. */
export function serviceOdds(
  play: Play,
  mage: Character,
  input: ServiceInput,
  dice: Parts,
  code: DrainCode,
  about: string[],
): ServiceOdds {
  const { pool, tn } = play.build("classic", {
    by: mage,
    about,
    pool: dice,
    tn: forceTn(input.force, input),
  });
  const resist = drainOdds(play, mage);
  const splits = holds(mage, pool, input.hold).map((hold) => {
    const harms = resist(code, { held: hold });
    const endings = possible(successOdds({ pool: holdBack(mage, pool, hold), tn })).flatMap(
      ({ value: services, chance: conjured }) =>
        harms.map(({ chance, level, injury }) => ({
          chance: conjured * chance,
          gets: services > 0,
          gain: services,
          levels: [level],
          injury,
        })),
    );
    return splitOddsOf({ hold }, endings);
  });
  return { conjuring: { pool, tn }, code, splits };
}
