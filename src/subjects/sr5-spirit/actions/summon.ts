import { z } from "zod";
import { setSr5 } from "../../../editions/sr5/actions/edge";
import { readyForDrain } from "../../../editions/sr5/actions/mage";
import { isBound } from "../../../editions/sr5/rules/spirit";
import { followsOf, type Sr5Type } from "../../../editions/sr5/state";
import { pay } from "../../../game/characters";
import { requirePresent } from "../../../game/disruption";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { between, closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { holdRitual, type Ritual } from "../../../game/ritual";
import { requireRosterRoom } from "../../../game/room";
import { addSpirit, servantsOf, setExpiry } from "../../../game/spirits";
import { type Character, requireFamily } from "../../../rules/character";
import { type Costs, requireFunds } from "../../../rules/costs";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { currentForce, isFree, type Spirit } from "../../../rules/spirit";
import { requireBindingRoom } from "../../../rules/spirit-limits";
import { HOUR, nextSunriseOrSunset } from "../../../rules/time";
import { capitalize } from "../../../rules/words";
import type { Offer } from "../../../store/offers";
import {
  binding,
  bindingCosts,
  type Conjuration,
  conjure,
  type Effort,
  requireForceInReach,
  requireMagic,
  servicesFromBinding,
  summoning,
} from "../rules";

/** The summoner may go on to bind the spirit. */
export const bindOffer: OfferKind<null> = { name: "bind", data: z.null(), optional: true };

export interface Sr5Summoning extends Effort {
  force: number;
  type: Sr5Type;
  name?: string;
}

export interface Summoned extends Conjuration {
  mage: Character;
  order: Sr5Summoning;
  /** Null if nothing came. */
  spirit: Spirit | null;
  offer: Offer | null;
}

export interface Bound extends Conjuration {
  mage: Character;
  spirit: Spirit;
  wasBound: boolean;
  costs: Costs;
  ritual: Ritual;
}

export function usualName(type: string): string {
  return followsOf(type) ? `Spirit of ${capitalize(type)}` : `${capitalize(type)} Spirit`;
}

function requireNoUnbound(game: Game, mage: Character): void {
  const other = servantsOf(game, mage).find((one) => one.kind === "spirit" && !isBound(one));
  if (!other) return;
  game.play.forbid(
    "the limit of one unbound spirit",
    `${nameOf(mage)} can have one unbound spirit at a time, and has ${nameOf(other)}. ` +
      "Use /spirit bind or /spirit release first.",
  );
}

export function summonSpirit(game: Game, character: Character, order: Sr5Summoning): Summoned {
  const { play } = game;
  const { force, type, name = usualName(type) } = order;
  requireRosterRoom(game, "spirits", character.hidden);
  requireNoUnbound(game, character);
  requireForceInReach(play, character, force);
  const mage = readyForDrain(game, character);
  const result = conjure(play, summoning(play, mage, { name, force, hidden: mage.hidden }, order));
  suffer(game, mage, result.drain);
  if (result.netHits === 0) return { ...result, mage, order, spirit: null, offer: null };

  const spirit = addSpirit(game, mage, {
    name,
    kind: "spirit",
    type,
    force,
    services: result.netHits,
    expiresAt: nextSunriseOrSunset(game.now, game.campaign),
    details: { sr5: { bound: false, edgeSpent: 0 } },
  });
  const offer = result.drain.knockedOut
    ? null
    : openOffer(game, bindOffer, { ...between(mage, spirit), data: null });
  return { ...result, mage, order, spirit, offer };
}

/** Its master binds an SR5 spirit, or binds it again for more services. */
export function bindSpirit(game: Game, before: Spirit, effort: Effort): Bound {
  const { play } = game;
  const master = requireBindable(game, before);
  const wasBound = isBound(before);
  const force = currentForce(before);
  const costs = bindingCosts(force);
  requirePresent(game, before);
  requireMagic(play, master);
  if (!wasBound) requireBindingRoom(play, master, servantsOf(game, master));
  requireFunds(play, master, costs);
  const mage = readyForDrain(game, master);

  const result = conjure(play, binding(play, mage, { ...before, force }, effort));
  const ritual = holdRitual(game, force * HOUR);
  pay(game, mage, costs);
  suffer(game, mage, result.drain);
  closeOffers(game, bindOffer, { spiritId: before.id });
  if (result.netHits > 0) {
    setExpiry(game, setSr5(game, before, { bound: true }), null);
    const services = (before.services ?? 0) + servicesFromBinding(result.netHits);
    game.spirits.update(before.id, { services });
  }
  return { ...result, mage, spirit: game.spirits.get(before.id), wasBound, costs, ritual };
}

function requireBindable(game: Game, spirit: Spirit): Character {
  const name = nameOf(spirit);
  if (isFree(spirit)) refuse(`${name} is a free spirit, and takes its formula: /free-spirit bind.`);
  if (spirit.kind !== "spirit")
    refuse(`Only an SR5 spirit is bound this way, and ${name} is not one.`);
  const master =
    game.characters.find(spirit.masterId) ?? refuse(`${name} has no summoner to bind it.`);
  requireFamily(master, "sr5");
  return game.involve(master);
}
