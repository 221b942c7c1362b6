import { drainOdds, type Stakes, successOdds } from "../../editions/classic/odds/tests";
import {
  CONJURER_RATINGS,
  forceTn,
  holdBack,
  type Modifiers,
} from "../../editions/classic/rules/conjuring";
import type { DrainCode } from "../../editions/classic/rules/drain";
import { possible } from "../../odds/chances";
import { holds, type Prospect, prospectOf } from "../../odds/prospect";
import type { Character } from "../../rules/character";
import type { Play } from "../../rules/play";
import { advisorDrain, advisorPool } from "../advisor/rules/conjure";
import { conjuringDice, summoningDrain } from "./rules/conjure";

export interface ServiceOdds {
  conjuring: Stakes;
  code: DrainCode;
  prospects: Prospect[];
}

type Order = Modifiers & { force: number; hold: number };

/** Every split of a summoning in which each success is a service, and Drain is owed even with none. */
function serviceOdds(
  play: Play,
  mage: Character,
  order: Order,
  pool: Stakes["pool"],
  code: DrainCode,
): ServiceOdds {
  const tn = forceTn(order.force, mage, order);
  const resist = drainOdds(play, mage);
  const prospects = holds(mage, pool, order.hold).map((hold) => {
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
    return prospectOf({ hold }, endings);
  });
  return { conjuring: { pool, tn }, code, prospects };
}

/** An elemental or a nature spirit. With no `type`, no focus or totem fits. */
export function summoningOdds(
  play: Play,
  mage: Character,
  order: Order & Parameters<typeof conjuringDice>[2],
): ServiceOdds {
  const code = summoningDrain(order.force, play.ratings(mage, CONJURER_RATINGS));
  return serviceOdds(play, mage, order, conjuringDice(play, mage, order), code);
}

export function advisorOdds(play: Play, mage: Character, order: Order): ServiceOdds {
  const code = advisorDrain(order.force, play.ratings(mage, ["conjuring", "charisma"]).charisma);
  return serviceOdds(play, mage, order, advisorPool(play, mage, { ...order, hold: 0 }), code);
}
