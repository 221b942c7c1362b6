import { banishingOddsCard } from "../../src/cards/odds/banish";
import { contestBetween } from "../../src/game/banishing/contest";
import { banishingOdds } from "../../src/odds/banishing";
import { requireStanding } from "../../src/odds/standing";
import { requireFamily } from "../../src/rules/character";
import { command } from "../../src/table/command";
import { banishOptions } from "../banish";

export const banish = command({
  name: "banish",
  description: "How a banishing would end if both sides fought on",
  options: banishOptions,
  secret: true,
  run({ game }, { as: mage, spirit, ...effort }) {
    requireFamily(mage, "classic");
    requireStanding(mage);
    // A contest that is under way keeps the modifiers that it began with.
    const modifiers = contestBetween(game, mage, spirit)?.data ?? effort;
    return banishingOddsCard(mage, spirit, banishingOdds(game.play, mage, spirit, modifiers));
  },
});
