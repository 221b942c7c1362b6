import type { Game } from "../../src/game/game";
import { offersOf } from "../../src/game/offers";
import { plays } from "../../src/game/rights";
import { activeCharacter } from "../../src/game/roster/characters";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { waveOffer } from "../../src/subjects/shockwave/actions/death";
import { planWave } from "../../src/subjects/shockwave/actions/plan";
import { plannerCard } from "../../src/subjects/shockwave/cards/planner";
import { parseTargets } from "../../src/subjects/shockwave/rules/lists";
import { command } from "../../src/table/define/command";
import { flag, optional, parsed, suggesting, text, yesOrNo } from "../../src/table/define/option";
import { listOf } from "../../src/text/words";
import { anyCharacter, noCharacter, ownCharacterNames, usualCharacter } from "../options";
import { siteName } from "../site";
import { PURCHASES } from "./forms";
import { releasedCard } from "./offers";

/** The GM's active character is seldom the one who has just died, so a wave that waits comes first. */
function dyingMage(game: Game): Character {
  const replayed = game.characters.find(game.actorId);
  if (replayed) return replayed;
  const dying = offersOf(game, waveOffer)
    .map(({ characterId }) => game.characters.get(characterId))
    .filter((mage) => plays(game, mage));
  const active = dying.find(({ id }) => id === activeCharacter(game)?.id);
  if (!active && dying.length > 1)
    refuse(`Whose wave: ${listOf(dying.map(nameOf), "or")}? Name one with as:.`);
  return active ?? dying[0] ?? usualCharacter(game) ?? noCharacter(game);
}

export const shockwave = command({
  name: "shockwave",
  description: "Plan or release a dead initiate's Astral Shockwave",
  meetsSeen: true,
  options: {
    ...PURCHASES,
    site: optional(siteName("Where it happens, for the background count")),
    targets: optional(
      parsed(
        text("From the roster, with distances: Brick 3m, Cinder 5m behind ward 4"),
        parseTargets,
      ),
    ),
    defense: optional(text("Dice that protect targets, 1 point each: Brick 2, Cinder 1")),
    dispel: optional(text("Dice that listed spells lose, 2 points each: Armor 1")),
    banish: optional(text("Added to listed spirits' banishment TN, 3 points each: Cinder 1")),
    spare: optional(text("Foci to keep out of the wave, 1 base point each: Ring, Staff")),
    suppress: flag("Spend points to lower the Power to 0, so that there is no wave"),
    projecting: optional(yesOrNo("Died while projecting, so only the astrally active are reached")),
    release: flag("Release it at once"),
    as: optional(suggesting(anyCharacter("Whose wave, if several are waiting"), ownCharacterNames)),
  },
  run({ game }, { as, release, ...changes }) {
    const planner = planWave(game, as ?? dyingMage(game), changes);
    return release ? releasedCard(game, planner.wave) : plannerCard(planner);
  },
});
