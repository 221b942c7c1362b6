import type { ServiceInput, ServiceOdds } from "../../editions/classic/odds/services";
import { serviceOdds } from "../../editions/classic/odds/services";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { advisorDrain, advisorPool } from "./rules/conjure";

export function advisorOdds(play: Play, mage: Character, input: ServiceInput): ServiceOdds {
  const code = advisorDrain(input.force, play.ratings(mage, ["conjuring", "charisma"]).charisma);
  return serviceOdds(
    play,
    mage,
    input,
    advisorPool(play, mage, { ...input, hold: 0 }),
    code,
    summoningTopics({ kind: "advisor" }),
  );
}
