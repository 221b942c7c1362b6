import type { Character } from "../rules/character";
import type { Roller } from "../rules/play";
import { isCharacter, isSpirit } from "../rules/play";
import { clickable } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import { isConscious } from "../rules/wounds";
import { requirePresent } from "./disruption";
import type { Game } from "./game";
import { requireAlive } from "./health";
import { takePart } from "./meeting";

/** Checks that a character can do something strenuous, and records that they do. Their news now comes here. */
export function readyToAct(game: Game, character: Character): Character {
  takePart(game, character);
  requireAlive(character);
  if (isConscious(character)) game.happened({ kind: "exerted", character });
  else forbidUnconscious(game, character);
  // A secret action may be where their player cannot look.
  const staysPut =
    game.secret && character.ownerId !== null && character.ownerId !== game.member.id;
  return staysPut
    ? game.characters.get(character.id)
    : game.characters.update(character.id, { channelId: game.channelId });
}

/** The dead roll nothing, and the unconscious only resist. */
export function requireAbleToRoll(game: Game, by: Roller, { resists }: { resists: boolean }): void {
  if (isSpirit(by)) requirePresent(game, by);
  if (!isCharacter(by)) return;
  requireAlive(by);
  if (!resists && !isConscious(by)) forbidUnconscious(game, by);
}

function forbidUnconscious(game: Game, character: Character): void {
  game.play.forbid(
    "the need to be conscious",
    `${nameOf(character)} is unconscious. They wake once neither track is full: by rest as the ` +
      `clock moves, or with ${clickable("/character heal")}.`,
  );
}
