import type { Card } from "../../src/cards/card";
import { withTradition } from "../../src/editions/sr5/actions/mage";
import { isBound } from "../../src/editions/sr5/rules/spirit";
import type { Effort } from "../../src/editions/sr5/rules/tests";
import type { Game } from "../../src/game/game";
import { requireInReach, requireStanding } from "../../src/odds/standing";
import type { Spirit } from "../../src/rules/magic/spirit";
import { canSee } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { contestBetween, requireSameTerms } from "../../src/subjects/banishing/actions/contest";
import { banishingOddsCard } from "../../src/subjects/banishing/cards/odds";
import { banishingOdds } from "../../src/subjects/banishing/odds";
import { masterMagicOf } from "../../src/subjects/sr5-spirit/actions/banish";
import { sr5BanishingOddsCard } from "../../src/subjects/sr5-spirit/cards/odds";
import { sr5BanishingOdds } from "../../src/subjects/sr5-spirit/odds/banishing";
import { command } from "../../src/table/define/command";
import { banishOptions } from "../banish";
import { byFamily } from "../edition-option";
import { effortOf, refuseEdge } from "../sr5/options";

export const banish = command({
  name: "banish",
  description: "How a banishing would end if both sides fought on",
  options: banishOptions,
  secret: true,
  weight: () => "odds",
  run({ game }, { as: mage, spirit, ...effort }) {
    requireStanding(mage);
    requireInReach(game.play, spirit);
    return byFamily(mage.edition, {
      sr5: () => sr5Card(game, withTradition(game, mage), spirit, effortOf(effort)),
      classic() {
        refuseEdge(effort.edge);
        const contest = contestBetween(game, mage, spirit);
        if (contest) requireSameTerms(contest, effort);
        const modifiers = contest?.data ?? effort;
        return banishingOddsCard(mage, spirit, banishingOdds(game.play, mage, spirit, modifiers));
      },
    });
  },
});

function sr5Card(game: Game, mage: Character, spirit: Spirit, effort: Effort): Card {
  const master = isBound(spirit) && game.characters.find(spirit.masterId);
  // A hidden master's Magic could be worked back from the figures.
  const masterMagic = master && !canSee(game.member, master) ? null : masterMagicOf(game, spirit);
  const odds = sr5BanishingOdds(game.play, mage, spirit, masterMagic ?? 0, effort);
  return sr5BanishingOddsCard(mage, spirit, odds, { masterMagic, edge: effort.edge });
}
