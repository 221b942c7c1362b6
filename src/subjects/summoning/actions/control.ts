import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { Game } from "../../../game/game";
import { requireRoom } from "../../../game/roster/spirits";
import { unhide } from "../../../game/secrecy/reveal";
import type { Spirit } from "../../../rules/magic/spirit";
import { clickable } from "../../../rules/refusal";
import { isOnlySeen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { squareUp } from "../../banishing/actions/round";
import { requireTradition } from "../rules/conjure";
import { type Bid, bidForControl } from "../rules/control";

export interface Takeover extends Bid {
  mage: Character;
  spirit: Spirit;
}

/** A mage bids for an uncontrolled elemental. */
export function takeControl(
  game: Game,
  character: Character,
  spirit: Spirit,
  modifiers: Modifiers,
): Takeover {
  const { play } = game;
  const mage = squareUp(game, character, spirit);
  requireTradition(play, mage, "elemental");
  if (spirit.summonerId === mage.id) {
    play.forbid(
      "the need for another mage",
      `${nameOf(spirit)} has broken free of ${nameOf(mage)}, and only another mage can take it over. ` +
        `Its summoner can still ${clickable("/banish")} it.`,
    );
  }
  requireRoom(game, mage, "elemental", { hasTerm: false });

  game.concealIf(mage.hidden);
  const bid = bidForControl(play, mage, spirit, modifiers);
  if (bid.services > 0) {
    game.spirits.update(spirit.id, { state: "bound", masterId: mage.id, services: bid.services });
    // Its new master has to know its numbers.
    if (isOnlySeen(spirit) && !mage.hidden) unhide(game, spirit);
  }
  return { ...bid, mage, spirit };
}
