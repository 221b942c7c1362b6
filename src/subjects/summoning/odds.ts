import type { ServiceOdds, ServiceOrder } from "../../editions/classic/odds/services";
import { serviceOdds } from "../../editions/classic/odds/services";
import { CONJURER_RATINGS } from "../../editions/classic/rules/conjuring";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { conjuringDice, summoningDrain } from "./rules/conjure";

/** An elemental or a nature spirit. With no `type`, no focus or totem fits. */
export function summoningOdds(
  play: Play,
  mage: Character,
  order: ServiceOrder & Parameters<typeof conjuringDice>[2],
): ServiceOdds {
  const code = summoningDrain(order.force, play.ratings(mage, CONJURER_RATINGS));
  return serviceOdds(
    play,
    mage,
    order,
    conjuringDice(play, mage, order),
    code,
    summoningTopics(order),
  );
}
