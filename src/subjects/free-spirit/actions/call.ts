import { z } from "zod";
import { readyToAct } from "../../../game/beings/readiness";
import { requireInBody } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { between, closeOffers, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";
import { calledAwayLines } from "../cards/news";
import { requireCopy } from "./copies";
import { isExiled } from "./exile";
import { drawOut, type FreeVessel, vesselOf } from "./vessel";

/** The GM says whether a spirit that is away answers. */
export const awayCallOffer: OfferKind<null> = { name: "call-away", data: z.null() };

/** The GM says whether a spirit that must travel gets there before its summoner moves. */
export const travelOffer: OfferKind<null> = { name: "call-travel", data: z.null() };

/** The spirit has come, and may be bound. */
export const arrivedOffer: OfferKind<null> = {
  name: "call-answered",
  data: z.null(),
  optional: true,
};

export interface SpiritCall {
  summoner: Character;
  spirit: Spirit;
  answer: "unknown" | "travels" | "comes";
  /** The one that it travels in, or had to leave. */
  vessel: FreeVessel | null;
  offer: Offer;
}

export function hasArrived(game: Game, summoner: Character, spirit: Spirit): boolean {
  return offersOf(game, arrivedOffer, { characterId: summoner.id, spiritId: spirit.id }).length > 0;
}

function open(game: Game, kind: OfferKind<null>, character: Character, spirit: Spirit): Offer {
  for (const earlier of [awayCallOffer, travelOffer])
    closeOffers(game, earlier, { characterId: character.id, spiritId: spirit.id });
  // It can be beside only one summoner.
  if (kind === arrivedOffer) closeOffers(game, arrivedOffer, { spiritId: spirit.id });
  const opening = { ...between(game, character, spirit), data: null };
  return openOffer(game, kind, kind === arrivedOffer ? opening : { ...opening, waitsOn: "gm" });
}

export function call(game: Game, character: Character, spirit: Spirit): SpiritCall {
  requireInBody(game, character);
  const summoner = readyToAct(game, character);
  requireCopy(game, summoner, spirit);
  if (spirit.disruptedUntil === null) return answerCall(game, summoner, spirit);
  game.report(spirit, calledAwayLines(spirit, isExiled(game, spirit), game.now), { hidden: true });
  const offer = open(game, awayCallOffer, summoner, spirit);
  return { summoner, spirit, answer: "unknown", vessel: null, offer };
}

/** What a spirit that is in the world does when it is called. */
export function answerCall(game: Game, summoner: Character, spirit: Spirit): SpiritCall {
  const vessel = vesselOf(game, spirit);
  if (vessel?.hold !== "inhabiting") return arrive(game, summoner, spirit);
  return {
    summoner,
    spirit,
    answer: "travels",
    vessel,
    offer: open(game, travelOffer, summoner, spirit),
  };
}

export function arrive(game: Game, summoner: Character, spirit: Spirit): SpiritCall {
  const vessel = drawOut(game, spirit);
  return {
    summoner,
    spirit,
    answer: "comes",
    vessel,
    offer: open(game, arrivedOffer, summoner, spirit),
  };
}
