import { placesText } from "../../cards/roster/profile";
import { collector, drained } from "../../game/debts";
import { servantsOf } from "../../game/roster/spirits";
import type { Subject } from "../../game/rulebook";
import { edgeTimer } from "./actions/edge";
import { freeSlot } from "./free-state";
import { resistSpiritDrain, spiritDrainDebt } from "./rules/drain";
import { boundPlaces } from "./rules/limits";
import { chosenPowersSlot } from "./rules/powers";
import { sr5Slot } from "./state";

/** What SR5 does beside its subjects. Its rules may touch a spirit of any edition. */
export const sr5Rules: Subject = {
  slots: [sr5Slot, chosenPowersSlot, freeSlot],
  timers: [edgeTimer],
  collectors: [
    collector(spiritDrainDebt, (game, mage, { force, spiritHits }) =>
      drained(game, mage, resistSpiritDrain(game.play, mage, force, spiritHits)),
    ),
  ],
  sheetLines(game, character) {
    const places =
      character.edition === "sr5" && boundPlaces(game.play, character, servantsOf(game, character));
    return [places && places.taken > 0 && placesText(places)];
  },
};
