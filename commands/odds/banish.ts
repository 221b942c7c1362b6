import type { Card } from "../../src/cards/card";
import { banishingOddsCard, sr5BanishingOddsCard } from "../../src/cards/odds/banish";
import { contestBetween } from "../../src/game/banishing/contest";
import type { Game } from "../../src/game/game";
import { masterMagicOf } from "../../src/game/sr5/banish";
import { withTradition } from "../../src/game/sr5/mage";
import { banishingOdds } from "../../src/odds/banishing";
import { sr5BanishingOdds } from "../../src/odds/sr5-banishing";
import { requireInReach, requireStanding } from "../../src/odds/standing";
import type { Character } from "../../src/rules/character";
import { canSee } from "../../src/rules/secrets";
import type { Spirit } from "../../src/rules/spirit";
import type { Effort } from "../../src/rules/sr5/conjure";
import { isBound } from "../../src/rules/sr5/spirit";
import { command } from "../../src/table/command";
import { banishOptions, refuseEdge } from "../banish";
import { effortOf } from "../sr5/options";

export const banish = command({
  name: "banish",
  description: "How a banishing would end if both sides fought on",
  options: banishOptions,
  secret: true,
  weight: () => "odds",
  run({ game }, { as: mage, spirit, ...effort }) {
    requireStanding(mage);
    requireInReach(spirit);
    if (mage.edition === "sr5")
      return sr5Card(game, withTradition(game, mage), spirit, effortOf(effort));
    refuseEdge(effort.edge);
    // A contest that is under way keeps the modifiers that it began with.
    const modifiers = contestBetween(game, mage, spirit)?.data ?? effort;
    return banishingOddsCard(mage, spirit, banishingOdds(game.play, mage, spirit, modifiers));
  },
});

function sr5Card(game: Game, mage: Character, spirit: Spirit, effort: Effort): Card {
  const master = isBound(spirit) && game.characters.find(spirit.masterId);
  // A hidden master's Magic could be worked back from the figures.
  const masterMagic = master && !canSee(game.member, master) ? null : masterMagicOf(game, spirit);
  const odds = sr5BanishingOdds(game.play, mage, spirit, masterMagic ?? 0, effort);
  return sr5BanishingOddsCard(mage, spirit, odds, { masterMagic, edge: effort.edge });
}
