import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import type { Details } from "../../rules/records/fields";
import type { Character } from "../../rules/sheet/character";
import type { Rows } from "../../store/db/rows";
import type { Game } from "../game";

/** For rows that are about either a character or a spirit, and have a column for each. */

interface WhoColumns {
  characterId: number | null;
  spiritId: number | null;
}

/** The one column that names them, to find their rows by. */
export function columnNaming(who: Character | Spirit): Partial<WhoColumns> {
  return isCharacter(who) ? { characterId: who.id } : { spiritId: who.id };
}

/** Gives the character and spirit columns that point a row at someone. */
export function referenceTo(who: Character | Spirit): WhoColumns {
  return { characterId: null, spiritId: null, ...columnNaming(who) };
}

/** Gives the columns that point a new timer at someone. */
export function concerning(who: Character | Spirit): { character?: Character; spirit?: Spirit } {
  return isCharacter(who) ? { character: who } : { spirit: who };
}

export function isAbout({ characterId, spiritId }: WhoColumns, who: Character | Spirit): boolean {
  return (isCharacter(who) ? characterId : spiritId) === who.id;
}

export function whoIs(game: Game, { characterId, spiritId }: WhoColumns): Character | Spirit {
  return game.characters.find(characterId) ?? game.spirits.get(spiritId);
}

export function rosterOf(game: Game, { tag }: Character | Spirit) {
  return (tag === "character" ? game.characters : game.spirits) as Rows<Character | Spirit>;
}

/** Reads someone's row again, if they are still on the roster. */
export function refreshed<Who extends Character | Spirit>(game: Game, who: Who): Who | undefined {
  return rosterOf(game, who).find(who.id) as Who | undefined;
}

/** Replaces one subject's part of a character's or a spirit's details. */
export function setDetailsOf<Who extends Character | Spirit>(
  game: Game,
  who: Who,
  details: Details,
): Who {
  const rows = rosterOf(game, who);
  return rows.update(who.id, { details: { ...rows.get(who.id).details, ...details } }) as Who;
}
