import { z } from "zod";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { distinct } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { combatantsIn, combatHere } from "../actions/fighters";

/** The pause at the start of a Combat Turn, in which plans can be changed. The players owe its press together. */
export const goOnOffer: OfferKind<null> = { name: "go-on", data: z.null() };

/** The players' characters who fight in a channel's combat, or command someone who is known to. */
export function playersIn(game: Game, channelId: string): Character[] {
  const combat = combatHere(game, channelId);
  const commanders = (combat ? combatantsIn(game, combat) : [])
    .filter(({ hidden }) => !hidden)
    .flatMap((who) => beingOf(game, who).commander ?? []);
  return distinct(commanders.filter(({ ownerId }) => ownerId !== null));
}
