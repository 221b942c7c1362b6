import { z } from "zod";
import type { Spirit } from "../../rules/magic/spirit";
import type { Offer } from "../../rules/records/offer";
import type { EventOf, GameEvent } from "../events";
import type { Game, Reactions } from "../game";
import { type NewOffer, type OfferKind, openOffer } from "../offers";
import { looseSpiritsOf } from "../roster/spirits";

/** More orphans than this get no message each, and are picked from a menu. */
const MOST_POSTED = 3;

/** The GM decides what becomes of one spirit whose master has died. */
export const orphanOffer: OfferKind<{ quiet: boolean }> = {
  name: "orphan",
  data: z.object({ quiet: z.boolean() }),
};

/** Makes one offer for all of a master's orphaned spirits. Its hidden spirits get an offer of their own. */
export const allOrphansOffer: OfferKind<null> = { name: "all-orphans", data: z.null() };

/** Matches the orphans' offers that are for the same master, and just as secret. */
function beside({ characterId, hidden }: Offer): Partial<Offer> {
  return { kind: orphanOffer.name, characterId, hidden };
}

export function orphansBeside(game: Game, offer: Offer): Offer[] {
  return game.offers.where(beside(offer));
}

export function countBeside(game: Game, offer: Offer): number {
  return game.offers.count(beside(offer));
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
  "past-saving": (game, { character }) => looseSpiritsOf(game, character.id),
  uncontrolled(game, event) {
    if (!event.orphaned) return;
    const spirit = game.spirits.find(event.spirit.id);
    const character = game.characters.find(event.masterId);
    const opening = { waitsOn: "gm", character, hidden: event.spirit.hidden } as const;
    if (spirit?.state === "uncontrolled")
      openOffer(game, orphanOffer, { ...opening, spirit, data: { quiet: true } });
    if (!game.events.some((next) => isFellowOrphan(event, next))) gather(game, opening);
  },
};

function isFellowOrphan({ masterId, spirit }: EventOf<"uncontrolled">, next: GameEvent): boolean {
  return (
    next.kind === "uncontrolled" &&
    next.masterId === masterId &&
    next.spirit.hidden === spirit.hidden
  );
}

/** Once the last of a master's orphans has its offer: a few are posted, and several get one for all. */
function gather(game: Game, opening: Omit<NewOffer<null>, "data">): void {
  const group = { characterId: opening.character?.id ?? null, hidden: opening.hidden };
  const orphans = game.offers.pluck(["id"], { ...group, kind: orphanOffer.name });
  if (orphans.length <= MOST_POSTED)
    for (const { id } of orphans) game.offers.update(id, { data: { quiet: false } });
  if (orphans.length < 2) return;
  // Opened anew, so that it comes after those that it gathers.
  game.offers.remove({ ...group, kind: allOrphansOffer.name });
  openOffer(game, allOrphansOffer, { ...opening, data: null });
}
