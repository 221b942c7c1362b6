import type { ServiceInput, ServiceOdds } from "../../editions/classic/odds/services";
import { serviceOdds } from "../../editions/classic/odds/services";
import { CONJURER_RATINGS } from "../../editions/classic/rules/conjuring";
import type { OwnType } from "../../rules/magic/own-types";
import { typeFields } from "../../rules/magic/own-types";
import { summoningTopics } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { conjuringDice, summoningDrain } from "./rules/conjure";

/** An elemental or a nature spirit. With no `type`, no focus or totem fits. */
export function summoningOdds(
  play: Play,
  mage: Character,
  input: ServiceInput & Parameters<typeof conjuringDice>[2] & { own?: OwnType },
): ServiceOdds {
  const code = summoningDrain(input.force, play.ratings(mage, CONJURER_RATINGS));
  return serviceOdds(
    play,
    mage,
    input,
    conjuringDice(play, mage, input),
    code,
    summoningTopics({ ...input, ...typeFields(input) }),
  );
}
