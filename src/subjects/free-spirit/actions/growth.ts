import { z } from "zod";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { setDetailsOf } from "../../../game/roster/who";
import type { Spirit } from "../../../rules/magic/spirit";
import { MOST_ON_MENU } from "../../../rules/question";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { ATTRIBUTES, ratingLabel } from "../../../rules/sheet/ratings";
import { costOf, type Growth, grow, type SpiritTrait, traitNamed, traitsOf } from "../rules/growth";
import { picksLeft, powersOf, withPower } from "../rules/powers";

/** The GM has new powers to pick. */
export const powersOffer: OfferKind<null> = { name: "powers", data: z.null() };

export function offerPowers(game: Game, spirit: Spirit): Offer | null {
  closeOffers(game, powersOffer, { spiritId: spirit.id });
  if (picksLeft(freeOf(spirit)) === 0) return null;
  return openOffer(game, powersOffer, { waitsOn: "gm", spirit, data: null });
}

export interface PowerGain {
  spirit: Spirit;
  gained: string[];
  offer: Offer | null;
}

export function gainPowers(
  game: Game,
  before: Spirit,
  names: string[],
  isMetamagic = false,
): PowerGain {
  let spirit = before;
  for (const name of names)
    spirit = setDetailsOf(
      game,
      spirit,
      freeSlot.holding(withPower(game.play, spirit, name, isMetamagic)),
    );
  game.happened({ kind: "ratings-changed", who: spirit, isByEffect: false });
  const held = powersOf(freeOf(before));
  const gained = powersOf(freeOf(spirit)).filter((power) => !held.includes(power));
  return { spirit, gained, offer: offerPowers(game, spirit) };
}

interface Improvement {
  raise?: string;
  /** A skill's rating so far, if it dates from before the spirit was on the roster. */
  from?: number;
  to?: number;
}

export interface ImprovementResult extends Growth {
  spirit: Spirit;
  /** The attributes as the spirit will roll them now. */
  attributes: Record<string, number>;
  offer: Offer | null;
}

export function improve(
  game: Game,
  before: Spirit,
  { raise, from, to }: Improvement,
): ImprovementResult {
  const trait = raise === undefined ? askTrait(game, before) : traitNamed(before, raise);
  if (from !== undefined && from !== trait.rating && (trait.kind !== "skill" || trait.rating > 0))
    refuse(`${nameOf(before)} has ${ratingLabel(trait.name)} ${trait.rating}, so leave from: out.`);
  const growth = grow(game.play, before, { ...trait, rating: from ?? trait.rating }, to);
  game.spirits.update(before.id, { force: growth.force });
  const spirit = setDetailsOf(game, before, freeSlot.holding(growth.free));
  const bringsPower = trait.kind === "edge" || trait.kind === "grade";
  const being = beingOf(game, spirit);
  const attributes = being.ratings(being.statBlock.filter((name) => ATTRIBUTES.includes(name)));
  return { ...growth, spirit, attributes, offer: bringsPower ? offerPowers(game, spirit) : null };
}

function askTrait(game: Game, spirit: Spirit): SpiritTrait {
  return game.play.ask({
    name: "improvement",
    title: `${nameOf(spirit)} has ${freeOf(spirit).karma} Karma`,
    prompt: "What does it raise? For a new skill, name it with raise:.",
    buttons: [],
    menu: traitsOf(spirit)
      .slice(0, MOST_ON_MENU)
      .map((trait) => ({
        label: trait.kind === "grade" ? "Initiation" : ratingLabel(trait.name),
        hint: `${trait.rating} → ${trait.rating + 1}, for ${costOf(trait)} Karma`,
        answer: trait,
      })),
  });
}
