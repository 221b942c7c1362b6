import { facts } from "../../cards/markup";
import { placesText } from "../../cards/roster/profile";
import { collector, drained } from "../../game/debts";
import { servantsOf } from "../../game/roster/spirits";
import type { Subject } from "../../game/rulebook";
import { placesTaken, SPIRIT_CLASSES } from "../../rules/magic/spirit-limits";
import { isResting, restReactions, restTimer } from "./actions/rest";
import { drainDebt, resistDrain } from "./rules/drain";

/** What SR1 and SR3 do beside their subjects. */
export const classicRules: Subject = {
  timers: [restTimer],
  collectors: [
    collector(drainDebt, (game, mage, { label, code, extra }) =>
      drained(game, mage, resistDrain(game.play, label, mage, code, extra)),
    ),
  ],
  reactions: restReactions,
  conditions: (game, character) => [isResting(game, character) && "resting"],
  sheetLines(game, character) {
    const servants = servantsOf(game, character);
    const sorts = SPIRIT_CLASSES.filter((sort) => sort === "Minor" || character.edition !== "sr5");
    const places = sorts.map((sort) => placesTaken(game.play, character, servants, sort));
    return [
      isResting(game, character) && "Resting",
      facts(...places.map((one) => one.taken > 0 && placesText(one))),
    ];
  },
};
