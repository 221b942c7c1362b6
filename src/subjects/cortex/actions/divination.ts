import { z } from "zod";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import { freeText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";

/** The questions that a diviner has yet to put. */
export const visionOffer: OfferKind<{ questions: number }> = {
  name: "vision",
  data: z.object({ questions: z.int().min(1) }),
  optional: true,
};

/** Offers the GM an omen that is still to be answered. */
export const omenOffer: OfferKind<{ question: string }> = {
  name: "omen",
  data: z.object({ question: freeText }),
};

export function openVision(game: Game, diviner: Character, questions: number) {
  return openOffer(game, visionOffer, {
    waitsOn: diviner,
    character: diviner,
    data: { questions },
  });
}

export function putQuestion(game: Game, vision: Offer<{ questions: number }>, question: string) {
  const diviner = game.characters.get(vision.characterId);
  const left = vision.data.questions - 1;
  return {
    diviner,
    omen: openOffer(game, omenOffer, { waitsOn: "gm", character: diviner, data: { question } }),
    rest: left > 0 ? openVision(game, diviner, left) : null,
  };
}
