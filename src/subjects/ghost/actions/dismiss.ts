import { z } from "zod";
import type { ClassicRoll } from "../../../dice/roll";
import type { Game } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { plays, voiceOf } from "../../../game/rights";
import { removeSpirit, setLoose } from "../../../game/roster/spirits";
import { LIMITS } from "../../../rules/limits";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { baseForce } from "../rules/ratings";
import { testSurvival } from "../rules/tests";
import { ghostOf } from "../state";
import { setRating } from "./afterlife";
import { changeGhost, requireLiving } from "./rows";

/** The ghost's player, or else the GM, is to say whether it wants to stay. */
export const wishOffer: OfferKind<null> = { name: "ghost-wish", data: z.null() };

/** A summoner whose ghost would not leave is to banish it, or give way. */
export const squatterOffer: OfferKind<null> = { name: "ghost-squatter", data: z.null() };

export interface Dismissal {
  spirit: Spirit;
  outcome: "undecided" | "gone" | "stays";
  /** Null unless it tried to stay. */
  roll: ClassicRoll | null;
  offer: Offer | null;
}

export function dismiss(game: Game, spirit: Spirit, stays: boolean | undefined): Dismissal {
  if (spirit.state === "free")
    refuse(`${nameOf(spirit)} is free, so nobody can dismiss it. It can still be banished.`);
  if (spirit.state === "bound" && !plays(game, game.characters.find(spirit.masterId)))
    refuse(`${nameOf(spirit)} is bound. Only its summoner or the GM can dismiss it.`);
  if (stays !== undefined) {
    if (!plays(game, voiceOf(game, spirit)))
      refuse(
        `Whether ${nameOf(spirit)} wants to stay is for its own player or the GM to say. Leave stays: out, and they are asked.`,
      );
    return depart(game, spirit, stays);
  }
  // It serves no longer, but nothing has slipped from control: there is no event to follow up.
  const unbound = game.spirits.update(spirit.id, { state: "uncontrolled", masterId: null });
  return { spirit: unbound, outcome: "undecided", roll: null, offer: askWish(game, unbound) };
}

export function askWish(game: Game, spirit: Spirit): Offer {
  closeOffers(game, wishOffer, { spiritId: spirit.id });
  const waitsOn = voiceOf(game, spirit) ?? "gm";
  return openOffer(game, wishOffer, { waitsOn, spirit, data: null });
}

export function depart(game: Game, before: Spirit, wantsToStay: boolean): Dismissal {
  const roll = wantsToStay
    ? testSurvival(game.play, "Staying", before, requireLiving(game, before, ["essence"]).essence)
    : null;
  if (!roll?.successes)
    return { spirit: removeSpirit(game, before, "released"), outcome: "gone", roll, offer: null };

  const force = baseForce(before);
  const bonus = Math.min(before.force + roll.successes, LIMITS.rating) - force;
  const spirit = setRating(game, setLoose(game, before, "free"), force, bonus);
  const host = game.characters.find(spirit.hostId);
  const offer = host
    ? openOffer(game, squatterOffer, { waitsOn: host, character: host, spirit, data: null })
    : null;
  return { spirit, outcome: "stays", roll, offer };
}

export function yieldBody(game: Game, spirit: Spirit): Spirit {
  const { vessel } = ghostOf(spirit);
  if (vessel?.kind !== "self") refuse(`${nameOf(spirit)} is not in a living body.`);
  if (vessel.yielded) refuse(`${nameOf(spirit)} has the use of that body already.`);
  return changeGhost(game, spirit, { vessel: { ...vessel, yielded: true } });
}
