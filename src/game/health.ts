import type { Character } from "../rules/character";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import { type Injury, injure, isConscious, type Track } from "../rules/wounds";
import type { Game } from "./game";

/** Writes an injury to the sheet, and records the knock-out or death that it brings. */
export function suffer(game: Game, { id }: Character, injury: Injury): Character {
  const character = game.characters.update(id, injury.after);
  if (injury.died) return die(game, character, injury.knockedOut);
  if (injury.knockedOut) game.happened({ kind: "knocked-out", character });
  return character;
}

export function damage(game: Game, { id }: Character, track: Track, boxes: number): Injury {
  const character = game.characters.get(id);
  const injury = injure(game.play, character, track, boxes);
  suffer(game, character, injury);
  return injury;
}

export function die(game: Game, { id }: Character, wasAwake: boolean): Character {
  const character = game.characters.update(id, { diedAt: game.now });
  if (wasAwake) game.happened({ kind: "knocked-out", character });
  game.happened({ kind: "died", character });
  return character;
}

export interface Healing {
  character: Character;
  boxes: number;
  woke: boolean;
}

export function heal(game: Game, before: Character, track: Track, most: number): Healing {
  const boxes = Math.min(most, before[track]);
  const character = game.characters.update(before.id, { [track]: before[track] - boxes });
  const woke = !isConscious(before) && isConscious(character);
  if (woke) game.happened({ kind: "woke", character });
  return { character, boxes, woke };
}

export function requireAlive(character: Character): void {
  if (character.diedAt !== null) refuse(`${nameOf(character)} is dead.`);
}

export function requireTracks(character: Character): void {
  if (character.edition === "cortex") {
    refuse(
      `${nameOf(character)} has a Cortex Prime sheet, where harm is a complication and not a track.`,
    );
  }
}
