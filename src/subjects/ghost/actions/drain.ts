import { type Drain, resistDrain } from "../../../editions/classic/rules/drain";
import { suffer } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { Spirit } from "../../../rules/magic/spirit";
import { type Character, isPastSaving } from "../../../rules/sheet/character";
import { drainDueLines } from "../cards/news";
import { ghostOf, type OwedDrain, owedDrainSchema } from "../state";

/** Drain that fell due while the clock ran, or while the summoner might yet be saved from death. */
export const owedDrainOffer: OfferKind<OwedDrain> = { name: "ghost-drain", data: owedDrainSchema };

export function payDrain(game: Game, mage: Character, { code, held }: OwedDrain): Drain {
  const drain = resistDrain(game.play, "Drain", mage, code, { held });
  suffer(game, mage, drain);
  return drain;
}

/** Call with a ghost as it was before it left, however it did: its summoner now faces the Drain. */
export function collectDrain(game: Game, spirit: Spirit): void {
  const { vessel } = ghostOf(spirit);
  const mage = game.characters.find(spirit.hostId);
  if (vessel?.kind !== "self" || !vessel.owed || !mage || isPastSaving(mage)) return;
  if (game.play.mayAsk && mage.diedAt === null)
    game.report(mage, drainDueLines(mage, payDrain(game, mage, vessel.owed)));
  else openOffer(game, owedDrainOffer, { waitsOn: mage, character: mage, data: vessel.owed });
}
