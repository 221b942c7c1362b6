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
