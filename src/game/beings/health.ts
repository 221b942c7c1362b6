import { editionRules } from "../../editions";
import { type Injury, isConscious, type Track, type Wounds } from "../../rules/harm/wounds";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { WrongEdition } from "../../rules/sheet/character";
import type { Game } from "../game";

/** A ghost magician and its sheet have one pair of tracks, so these two write to both. */
export function setWounds(game: Game, { id }: Character, wounds: Partial<Wounds>): Character {
  for (const ghost of game.spirits.where({ sheetId: id })) game.spirits.update(ghost.id, wounds);
  return game.characters.update(id, wounds);
}

export function setSpiritWounds(game: Game, { id }: Spirit, wounds: Partial<Wounds>): Spirit {
  const spirit = game.spirits.update(id, wounds);
  const before = game.characters.find(spirit.sheetId);
  if (!before) return spirit;
  const character = game.characters.update(before.id, wounds);
  if (isConscious(before) !== isConscious(character))
    game.happened({ kind: isConscious(before) ? "knocked-out" : "woke", character });
  return spirit;
}

/** Writes an injury to the sheet, and records the knock-out or death that it brings. */
export function suffer(game: Game, victim: Character, injury: Injury): Character {
  const body = game.play.bodyOf(victim);
  if (isCharacter(body) && body.id !== victim.id) {
    suffer(game, body, injury);
    return game.characters.get(victim.id);
  }
  const character = setWounds(game, victim, injury.after);
  if (injury.boxes > 0) game.happened({ kind: "wounded", character, injury });
  if (injury.died) return die(game, character, injury.knockedOut);
  if (injury.knockedOut) game.happened({ kind: "knocked-out", character });
  return character;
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
  const character = setWounds(game, before, { [track]: before[track] - boxes });
  const woke = !isConscious(before) && isConscious(character);
  game.happened({ kind: "healed", character });
  if (woke) game.happened({ kind: "woke", character });
  return { character, boxes, woke };
}

export function requireAlive(character: Character): void {
  if (character.diedAt !== null) refuse(`${nameOf(character)} is dead.`);
}

export function requireTracks(character: Character): void {
  if (!editionRules(character).hasTracks) {
    throw new WrongEdition(
      `${nameOf(character)} has a Cortex Prime sheet, where harm is a complication and not a track.`,
      character.edition,
    );
  }
}
