import { z } from "zod";
import { regainedLines } from "../../../cards/news/news";
import type { Game } from "../../../game/game";
import { loseRating } from "../../../game/roster/characters";
import { cancelTimers, setTimer, type TimerKind, timersOf } from "../../../game/time/timers";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";

export const magicRecoveryTimer: TimerKind<null> = {
  name: "magic-recovery",
  data: z.null(),
  coming: () => "recovers 1 Magic",
  fire(game, { characterId }) {
    const mage = loseRating(game, game.characters.get(characterId), "magic", -1);
    const value = currentRating(mage, "magic") ?? 0;
    game.report(mage, regainedLines(nameOf(mage), "Magic", value));
    recoverMagic(game, mage);
  },
};

export const forceRecoveryTimer: TimerKind<null> = {
  name: "force-recovery",
  data: z.null(),
  coming: () => "recovers 1 Force",
  fire(game, { spiritId }) {
    const worn = game.spirits.get(spiritId);
    if (banishedForce(game, worn) <= 0) return;
    const spirit = game.spirits.update(worn.id, { forceLost: worn.forceLost - 1 });
    const value = currentForce(spirit);
    game.report(spirit, regainedLines(nameOf(spirit), "Force", value));
    recoverForce(game, spirit);
  },
};

function banishedForce({ play }: Game, spirit: Spirit): number {
  return spirit.forceLost - (play.rulesOf(spirit).ownLoss?.(spirit) ?? 0);
}

/** Starts the hour until the next point, unless one is running. */
export function recoverMagic(game: Game, character: Character): void {
  if (!character.lost.magic || character.diedAt !== null) return;
  if (timersOf(game, magicRecoveryTimer, { characterId: character.id }).length > 0) return;
  setTimer(game, magicRecoveryTimer, { character, dueAt: game.now + HOUR, data: null });
}

export function restoreMagic(game: Game, { id }: Character): void {
  const character = game.characters.get(id);
  cancelTimers(game, magicRecoveryTimer, { characterId: id });
  loseRating(game, character, "magic", -(character.lost.magic ?? 0));
}

export function recoverForce(game: Game, spirit: Spirit): void {
  if (banishedForce(game, spirit) <= 0) return;
  if (timersOf(game, forceRecoveryTimer, { spiritId: spirit.id }).length > 0) return;
  setTimer(game, forceRecoveryTimer, { spirit, dueAt: game.now + HOUR, data: null });
}
