import { z } from "zod";
import { heal, requireAlive } from "../../../game/beings/health";
import type { Game, Reactions } from "../../../game/game";
import { cancelTimers, setTimer, type TimerKind, timersOf } from "../../../game/time/timers";
import { familyOf } from "../../../rules/edition";
import { trackSizes } from "../../../rules/harm/wounds";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { restLines, stunHealedLines } from "../cards/rest";
import { REST_RATINGS, type Rest, rest } from "../rules/rest";

/** Ends one stretch of rest, and rolls for the next. */
export const restTimer: TimerKind<{ heals: boolean }> = {
  name: "rest",
  data: z.object({ heals: z.boolean() }),
  coming: ({ heals }) => (heals ? "heals a box of Stun" : "rolls to rest"),
  needs: REST_RATINGS,
  fire(game, timer) {
    let character = game.characters.get(timer.characterId);
    if (timer.data.heals && character.stun > 0) {
      const healing = heal(game, character, "stun", 1);
      character = healing.character;
      game.report(character, stunHealedLines(healing));
    }
    // With no dice to roll, no hour of rest could ever change anything.
    if (character.stun === 0 || !REST_RATINGS.some((rating) => character.ratings[rating])) return;
    game.report(character, restLines(rollRest(game, character)));
  },
};

function rollRest(game: Game, character: Character): Rest {
  const stretch = rest(game.play, character);
  setTimer(game, restTimer, {
    character,
    dueAt: game.now + stretch.seconds,
    data: { heals: stretch.heals },
  });
  return stretch;
}

export function isResting(game: Game, character: Character): boolean {
  return timersOf(game, restTimer, { characterId: character.id }).length > 0;
}

export function startRest(game: Game, character: Character): Rest {
  requireAlive(character);
  if (character.stun === 0) refuse(`${nameOf(character)} has no Stun to rest off.`);
  // Someone just knocked out is resting, but has yet to roll.
  const stretches = timersOf(game, restTimer, { characterId: character.id });
  if (stretches.some(({ dueAt, data }) => dueAt !== game.now || data.heals))
    refuse(`${nameOf(character)} is resting already. Boxes heal as the GM moves the clock.`);
  stopRest(game, character);
  return rollRest(game, character);
}

export function stopRest(game: Game, character: Character): void {
  cancelTimers(game, restTimer, { characterId: character.id });
}

export const restReactions: Reactions = {
  "knocked-out"(game, { character }) {
    const sleeper = game.characters.find(character.id);
    if (!sleeper || sleeper.diedAt !== null || familyOf(sleeper.edition) !== "classic") return;
    if (sleeper.stun < trackSizes(sleeper).stun || isResting(game, sleeper)) return;
    // The first roll waits for the clock to move, so that a knock-out never has to ask for ratings.
    setTimer(game, restTimer, {
      character: sleeper,
      dueAt: game.actionEnd,
      data: { heals: false },
    });
  },
  exerted: (game, { character }) => stopRest(game, character),
  recuperated: (game, { character }) => stopRest(game, character),
  died: (game, { character }) => stopRest(game, character),
};
