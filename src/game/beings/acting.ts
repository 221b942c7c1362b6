import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { refuse } from "../../rules/refusal";
import { isUnseen, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Game } from "../game";
import { actFor, actForSpirit, plays } from "../rights";
import { type Being, beingOf } from "./being";
/** Checks that the member may act for the being that has this name, and gives that being. */
export function actForBeing(game: Game, who: Character | Spirit): Being {
  const being = beingOf(game, who);
  const { mind, self, host } = being;
  if (isCharacter(mind)) actFor(game, mind);
  else {
    const isOwn = plays(game, being.commander) || plays(game, game.characters.find(mind.masterId));
    if (host && !isOwn)
      refuse(
        `${nameOf(self)} is not in control of their own body. Only the GM, or whoever commands what is, can act for them.`,
      );
    actForSpirit(game, mind);
    // An unseen mind acts in the open, under its body's name.
    if (!isUnseen(mind)) game.involve(mind);
  }
  game.involve(self);
  return being;
}
