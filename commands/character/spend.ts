import { luckText } from "../../src/cards/costs";
import { quote } from "../../src/cards/markup";
import { editionRules } from "../../src/editions";
import { requireAlive } from "../../src/game/beings/health";
import { LIMITS } from "../../src/rules/limits";
import { clickable, refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { ratingLabel } from "../../src/rules/sheet/ratings";
import { command } from "../../src/table/define/command";
import { integer, optional, orElse, shortText } from "../../src/table/define/option";
import { sheetAs } from "../options";

export const spend = command({
  name: "spend",
  description: "Spend Karma Pool or Edge on something other than a reroll",
  options: {
    points: orElse(1, integer("How many points; 1 if left out", 1, LIMITS.rating)),
    on: optional(shortText("What it buys, such as going first")),
    as: sheetAs(),
  },
  run({ game }, { as, points, on }) {
    requireAlive(as);
    const { luck, hasTracks } = editionRules(as);
    if (!hasTracks)
      refuse(`${nameOf(as)} has a Cortex Prime sheet, which has neither Karma Pool nor Edge.`);
    game.play.ratings(as, [luck]);
    if (game.play.luck(as) < points)
      refuse(
        `${nameOf(as)} has ${luckText(game.characters.get(as.id))} left. The GM refills it with ${clickable("/character refresh")}.`,
      );
    game.play.spendLuck(as, points);
    return {
      title: `${nameOf(as)} spends ${points} ${ratingLabel(luck)}`,
      tone: "plain",
      lines: [on && quote(on), `${luckText(game.characters.get(as.id))} left`],
    };
  },
});
