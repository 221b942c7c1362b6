import type { ServiceOdds, ServiceOrder } from "../../editions/classic/odds/services";
import { serviceOdds } from "../../editions/classic/odds/services";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { advisorDrain, advisorPool } from "./rules/conjure";

export function advisorOdds(play: Play, mage: Character, order: ServiceOrder): ServiceOdds {
  const code = advisorDrain(order.force, play.ratings(mage, ["conjuring", "charisma"]).charisma);
  return serviceOdds(
    play,
    mage,
    order,
    advisorPool(play, mage, { ...order, hold: 0 }),
    code,
    summoningTopics({ kind: "advisor" }),
  );
}
