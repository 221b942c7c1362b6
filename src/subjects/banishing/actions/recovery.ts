import { z } from "zod";
import { loseRating } from "../../../game/characters";
import type { Game } from "../../../game/game";
import { setTimer, type TimerKind, timersOf } from "../../../game/timers";
import { type Character, currentRating } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";
import { currentForce, type Spirit } from "../../../rules/spirit";
import { HOUR } from "../../../rules/time";
import { parasiteOf } from "../../parasite/rules/possession";

export const magicRecoveryTimer: TimerKind<null> = {
  name: "magic-recovery",
  data: z.null(),
  coming: () => "regains a point of Magic",
  fire(game, { characterId }) {
    const mage = loseRating(game, game.characters.get(characterId), "magic", -1);
    const value = currentRating(mage, "magic") ?? 0;
    game.report(mage, { kind: "point-regained", who: nameOf(mage), rating: "Magic", value });
    recoverMagic(game, mage);
  },
};

export const forceRecoveryTimer: TimerKind<null> = {
  name: "force-recovery",
  data: z.null(),
  coming: () => "regains a point of Force",
  fire(game, { spiritId }) {
    const worn = game.spirits.get(spiritId);
    if (banishedForce(worn) <= 0) return;
    const spirit = game.spirits.update(worn.id, { forceLost: worn.forceLost - 1 });
    const value = currentForce(spirit);
    game.report(spirit, { kind: "point-regained", who: nameOf(spirit), rating: "Force", value });
    recoverForce(game, spirit);
  },
};

/** What a Parasite lost to its host comes back by a rule of its own. */
function banishedForce(spirit: Spirit): number {
  return spirit.forceLost - parasiteOf(spirit).forceLostToHost;
}

/** Starts the hour until the next point, unless one is running. */
export function recoverMagic(game: Game, character: Character): void {
  if (!character.lost.magic || character.diedAt !== null) return;
  if (timersOf(game, magicRecoveryTimer, { characterId: character.id }).length > 0) return;
  setTimer(game, magicRecoveryTimer, { character, dueAt: game.now + HOUR, data: null });
}

export function recoverForce(game: Game, spirit: Spirit): void {
  if (banishedForce(spirit) <= 0) return;
  if (timersOf(game, forceRecoveryTimer, { spiritId: spirit.id }).length > 0) return;
  setTimer(game, forceRecoveryTimer, { spirit, dueAt: game.now + HOUR, data: null });
}
