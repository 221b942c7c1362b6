import { z } from "zod";
import { spendEdge } from "../../../editions/sr5/actions/edge";
import { readyForDrain } from "../../../editions/sr5/actions/mage";
import { isMundane } from "../../../editions/sr5/rules/pools";
import { type BanishingLoss, banishedBy, isBound } from "../../../editions/sr5/rules/spirit";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { defeat } from "../../../game/beings/harm";
import { suffer } from "../../../game/beings/health";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { closeOffers, contesting, type OfferKind, openOffer } from "../../../game/offers";
import { removeSpirit, setLoose } from "../../../game/roster/spirits";
import { currentForce, isFreeSpirit, type Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";
import { banishing, type Conjuration, conjure, requireMagic } from "../rules";

/** The spirit is still here, and the banisher may try again. */
export const banishAgainOffer: OfferKind<{ bonus: number }> = {
  name: "banish-again",
  data: z.object({ bonus: z.int() }),
  optional: true,
};

export interface Banishment extends Conjuration {
  mage: Character;
  /** The spirit as the test leaves it, even if it is off the roster. */
  spirit: Spirit;
  taken: BanishingLoss;
  offer: Offer | null;
}

/** The dice that a bound spirit has from its master. */
export function masterMagicOf(game: Game, spirit: Spirit): number {
  const master = isBound(spirit) ? game.characters.find(spirit.masterId) : undefined;
  return master && !isMundane(master, "binding") ? game.play.ratings(master, ["magic"]).magic : 0;
}

export function banishSpirit(
  game: Game,
  character: Character,
  foe: Spirit,
  effort: Effort,
): Banishment {
  const { play } = game;
  requirePresent(game, game.involve(foe));
  requireMagic(play, game.involve(character));
  const mage = readyForDrain(game, character, foe);
  const hidden = isBound(foe) && game.characters.find(foe.masterId)?.hidden === true;
  const backing = { magic: masterMagicOf(game, foe), hidden };

  const target = { ...foe, force: currentForce(foe) };
  const result = conjure(play, banishing(play, mage, target, backing, effort));
  const taken = banishedBy(result.netHits, foe);
  const spirit = wearDown(game, foe, taken);
  suffer(game, mage, result.drain);

  closeOffers(game, banishAgainOffer, { characterId: mage.id, spiritId: foe.id });
  const opening = { ...contesting(game, mage, spirit), data: { bonus: effort.bonus } };
  const isOver = taken.gone || result.drain.knockedOut;
  return {
    ...result,
    mage,
    spirit,
    taken,
    offer: isOver ? null : openOffer(game, banishAgainOffer, opening),
  };
}

function wearDown(game: Game, before: Spirit, { services, edge, gone }: BanishingLoss): Spirit {
  const left = before.services === null ? null : before.services - services;
  const spirit = game.spirits.update(before.id, { services: left });
  if (!isFreeSpirit(spirit)) return gone ? removeSpirit(game, spirit, "departed") : spirit;
  spendEdge(game, spirit, edge);
  if (left === 0 || gone) setLoose(game, spirit, "free");
  if (gone) defeat(game, spirit);
  return game.spirits.get(spirit.id);
}
