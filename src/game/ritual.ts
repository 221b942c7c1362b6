import { z } from "zod";
import { gameMoment } from "../rules/fields";
import type { Offer } from "../store/offers";
import type { Game } from "./game";
import { type OfferKind, openOffer } from "./offers";

export const advanceOffer: OfferKind<{ to: number }> = {
  name: "advance",
  data: z.object({ to: gameMoment }),
  optional: true,
};

/** Offers the GM a move of the clock to a fixed moment, so that rituals held side by side do not add up. */
export function offerAdvance(game: Game, to: number): Offer {
  return openOffer(game, advanceOffer, { waitsOn: "gm", data: { to } });
}

export interface Ritual {
  from: number;
  to: number;
  offer: Offer;
}

/** Makes the action a ritual, so that what follows from it, such as a rest, starts at its end. */
export function holdRitual(game: Game, seconds: number): Ritual {
  const to = game.now + seconds;
  game.ritualEnd = to;
  return { from: game.now, to, offer: offerAdvance(game, to) };
}
