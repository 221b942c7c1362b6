import type { Bonus } from "../rules/bonuses";
import type { Character } from "../rules/character";
import { withRatings } from "../rules/ratings";
import { BONUSES, relisted, respelled } from "../rules/sheet-lists";
import type { StatLine } from "../rules/stat-line";
import type { TraditionChoice } from "../rules/tradition";
import { chosenTradition, traditionSlot } from "../rules/tradition";
import { rewriteSheet } from "./characters";
import type { Game } from "./game";

/** Changes to a sheet as they are typed. */

/** A skill that is taken off takes its specializations with it. */
export function applyStatLine(game: Game, { id }: Character, line: StatLine): Character {
  const character = game.characters.get(id);
  const ratings = withRatings(character.ratings, line.ratings);
  const isOrphaned = (bonus: Bonus) => bonus.specialization && line.ratings.get(bonus.on) === null;
  const details = {
    ...relisted(character, BONUSES, line.specializations, isOrphaned),
    ...respelled(character, ratings, line.spellings),
  };
  return rewriteSheet(game, character, { ratings, details });
}

export function setTradition(game: Game, character: Character, choice: TraditionChoice): Character {
  if ([choice.tradition, choice.drain, choice.spirits].every((part) => part === undefined))
    return character;
  const { tradition, own } = chosenTradition(character, choice);
  return rewriteSheet(game, character, { tradition, details: traditionSlot.holding(own) });
}
