import { z } from "zod";
import type { Spirit } from "../rules/spirit";
import type { Offer } from "../store/offers";
import type { Game, Reactions } from "./game";
import { type OfferKind, openOffer } from "./offers";
import { looseSpiritsOf } from "./spirits";

/** The GM decides what becomes of one spirit whose master has died. */
export const orphanOffer: OfferKind<null> = { name: "orphan", data: z.null() };

/** The same for all of one master's at once. Its hidden spirits have one of their own. */
export const allOrphansOffer: OfferKind<null> = { name: "all-orphans", data: z.null() };

/** Matches the offers of one kind that are for the same master, and just as secret. */
function beside({ characterId, hidden }: Offer, kind: OfferKind<null>): Partial<Offer> {
  return { kind: kind.name, characterId, hidden };
}

export function orphansBeside(game: Game, offer: Offer): Offer[] {
  return game.offers.where(beside(offer, orphanOffer));
}

export function countBeside(game: Game, offer: Offer): number {
  return game.offers.count(beside(offer, orphanOffer));
}

/** Lets the offers' spirits do what their own kind does. */
export function leaveToThemselves(game: Game, offers: Offer[]): Spirit[] {
  return offers.map(({ id, spiritId }) => {
    const spirit = game.spirits.get(spiritId);
    game.offers.remove({ id });
    game.happened({ kind: "left-to-itself", spirit });
    return spirit;
  });
}

/** These run after every kind's own, which may have freed the spirit or sent it away. */
export const orphanReactions: Reactions = {
  "past-saving": (game, { character }) => looseSpiritsOf(game, character),
  uncontrolled(game, event) {
    const spirit = game.spirits.find(event.spirit.id);
    if (!event.orphaned || spirit?.state !== "uncontrolled") return;
    const character = game.characters.find(event.masterId);
    const opening = { waitsOn: "gm", character, hidden: spirit.hidden, data: null } as const;
    const offer = openOffer(game, orphanOffer, { ...opening, spirit });
    if (countBeside(game, offer) < 2) return;
    // Opened anew each time, so that it comes after those that it gathers.
    game.offers.remove(beside(offer, allOrphansOffer));
    openOffer(game, allOrphansOffer, opening);
  },
};
