import type { Character } from "../rules/character";
import { nameOf } from "../rules/secrets";
import { isConscious } from "../rules/wounds";
import type { Game } from "./game";
import { requireAlive } from "./health";

/** Checks that a character can do something strenuous, and records that they do. Their news now comes here. */
export function readyToAct(game: Game, character: Character): Character {
  requireAlive(character);
  if (!isConscious(character)) {
    game.play.forbid(
      "the need to be conscious",
      `${nameOf(character)} is unconscious. They wake once neither track is full: by rest as the ` +
        "clock moves, or with /character heal.",
    );
  } else {
    game.happened({ kind: "exerted", character });
  }
  return game.characters.update(character.id, { channelId: game.channelId });
}
