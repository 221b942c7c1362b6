import type { Defeat } from "../../../cards/roster/wounds";
import { defeat } from "../../../game/beings/harm";
import { suffer } from "../../../game/beings/health";
import { readyToAct } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import { requireUndivided } from "../../../game/conjuring/ritual";
import { collector } from "../../../game/debts";
import type { Game } from "../../../game/game";
import { loseRating, setRatings } from "../../../game/roster/characters";
import { cancelTimers } from "../../../game/time/timers";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { type Collapse, collapse } from "../rules/collapse";
import {
  type BanishingEffort,
  type Exchange,
  exchange,
  magicDebt,
  requireStrength,
} from "../rules/exchange";
import { forceRecoveryTimer, magicRecoveryTimer, recoverMagic } from "./recovery";

/** A rating that a contest wears down. */
export interface Gauge {
  now: number;
  full: number;
}

/** How the two sides of a contest stand. */
export interface Standing {
  banisher: Character;
  spirit: Spirit;
  magic: Gauge;
  force: Gauge;
}

/** One exchange, and both sides as it leaves them. */
export interface Round extends Exchange, Standing {
  /** Set if the spirit was brought to Force 0. */
  defeat: Defeat | null;
  /** Set if the banisher was brought to Magic 0. */
  collapse: Collapse | null;
}

export function standingOf(banisher: Character, spirit: Spirit): Standing {
  const magic = { now: currentRating(banisher, "magic") ?? 0, full: banisher.ratings.magic ?? 0 };
  return { banisher, spirit, magic, force: { now: currentForce(spirit), full: spirit.force } };
}

/** Checks that both sides are fit for an exchange, and gives the mage's sheet as it then stands. */
export function squareUp(game: Game, character: Character, spirit: Spirit): Character {
  requirePresent(game, spirit);
  const mage = readyToAct(game, character, spirit);
  requireStrength(game.play, mage, spirit);
  requireUndivided(game, mage, "Banishing");
  return game.characters.get(mage.id);
}

/** Rolls one exchange and applies it. A new loss stops the loser's recovery until the contest ends. */
export function playRound(
  game: Game,
  character: Character,
  foe: Spirit,
  effort: BanishingEffort,
): Round {
  let [banisher, spirit] = [squareUp(game, character, foe), foe];
  const result = exchange(game.play, banisher, spirit, effort);
  if (result.forceLost > 0) {
    cancelTimers(game, forceRecoveryTimer, { spiritId: spirit.id });
    spirit = game.spirits.update(spirit.id, { forceLost: spirit.forceLost + result.forceLost });
  }
  if (result.magicLost > 0) {
    cancelTimers(game, magicRecoveryTimer, { characterId: banisher.id });
    banisher = loseRating(game, banisher, "magic", result.magicLost);
  }
  const standing = standingOf(banisher, spirit);
  return {
    ...result,
    ...standing,
    defeat: standing.force.now === 0 ? defeat(game, spirit) : null,
    collapse: standing.magic.now === 0 ? passOut(game, banisher, standing.magic.full) : null,
  };
}

export function passOut(game: Game, banisher: Character, magic: number): Collapse {
  const result = collapse(game.play, banisher, magic);
  if (result.lostForGood) {
    setRatings(game, banisher, [["magic", magic - 1]]);
    // The point that is gone for good is no longer among those that come back.
    loseRating(game, banisher, "magic", -1);
  }
  suffer(game, banisher, result.injury);
  return result;
}

export const magicCollector = collector(magicDebt, (game, mage, lost) => {
  if (lost === 0) return null;
  const banisher = loseRating(game, mage, "magic", lost);
  if (currentRating(banisher, "magic") === 0) passOut(game, banisher, banisher.ratings.magic ?? 0);
  recoverMagic(game, game.characters.get(mage.id));
  return { lost, rating: "magic" };
});
