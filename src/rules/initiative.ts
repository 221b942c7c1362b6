import type { Parts } from "../dice/parts";
import { bonusTo } from "./bonuses";
import type { Character } from "./character";
import { currentRating } from "./character";
import type { Play } from "./play";

/** What a character's initiative dice are added to, in the flesh and before wounds. */
export function initiativeBase(play: Play, character: Character): Parts {
  const has = (rating: string) => currentRating(character, rating) !== undefined;
  const bonus = bonusTo(character, "initiative");
  if (has("initiative"))
    return { Initiative: play.ratings(character, ["initiative"]).initiative, bonus };
  if (character.edition !== "sr5") return { Reaction: classicReaction(play, character), bonus };
  const { reaction, intuition } = play.ratings(character, ["reaction", "intuition"]);
  return { Reaction: reaction, Intuition: intuition, bonus };
}

export function classicReaction(play: Play, character: Character): number {
  if (currentRating(character, "reaction") !== undefined)
    return play.ratings(character, ["reaction"]).reaction;
  const { quickness, intelligence } = play.ratings(character, ["quickness", "intelligence"]);
  return Math.floor((quickness + intelligence) / 2);
}
