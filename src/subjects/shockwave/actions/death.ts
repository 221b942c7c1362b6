import { z } from "zod";
import { setWounds } from "../../../game/beings/health";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { actFor, DiceWaiting } from "../../../game/rights";
import { setRatings } from "../../../game/roster/characters";
import { setDetailsOf } from "../../../game/roster/who";
import { trackSizes } from "../../../rules/harm/wounds";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import {
  type Character,
  deathSlot,
  isPastSaving,
  requireFamily,
} from "../../../rules/sheet/character";
import { questionsTable } from "../../../store/tables/questions";
import { waveTargetsTable } from "../../../store/tables/wave-targets";
import { SUCCESS_TEST } from "../rules/blast";
import { isInitiate, planSchema, type WavePlan } from "../rules/plan";

type WaveOffer = Offer<WavePlan | null>;

/**
 * Stays open from an initiate's death until the wave is settled, and holds the plan once there is
 * one. So the player and the GM can fill in their forms at the same time.
 */
export const waveOffer: OfferKind<WavePlan | null> = {
  name: "shockwave",
  data: planSchema.nullable(),
};

/** Opened anew at each change, so that only a plan which is on the card can be released from it. */
export const releaseOffer: OfferKind<null> = {
  name: "shockwave-release",
  data: z.null(),
  optional: true,
};

export function waveOfferOf(game: Game, mage: Character): WaveOffer | undefined {
  return offersOf(game, waveOffer, { characterId: mage.id })[0];
}

function offerWave(game: Game, character: Character): WaveOffer {
  const { hidden } = character;
  return openOffer(game, waveOffer, { waitsOn: character, character, hidden, data: null });
}

/** The wave that the member may now shape or settle. */
export function pendingWave(game: Game, mage: Character): WaveOffer {
  actFor(game, mage);
  game.concealIf(mage.hidden);
  requireUnreleased(game, mage);
  return waveOfferOf(game, mage) ?? offerLateWave(game, mage);
}

/** Offers the wave late, for an initiate whose Grade was not on the sheet when they died. */
function offerLateWave(game: Game, mage: Character): WaveOffer {
  requireFamily(mage, "classic");
  if (mage.diedAt === null)
    refuse(
      `${nameOf(mage)} is alive, and a Shockwave comes only at death: ${clickable("/character die")}.`,
    );
  if (deathSlot.of(mage)?.waveSettled)
    refuse(`${nameOf(mage)}'s Shockwave has been released or waived already.`);
  if (game.play.ratings(mage, ["grade"]).grade < 1)
    refuse(`Only an initiate has a Shockwave, and ${nameOf(mage)} has Grade 0.`);
  return offerWave(game, mage);
}

/** A release that waits on an answer has dice on the table, and its plan must not move under them. */
function requireUnreleased(game: Game, mage: Character): void {
  const open = game
    .rows(questionsTable)
    .where({ kind: "question", actorId: mage.id })
    .find(({ tape }) => tape.rolls.some(({ label }) => label === SUCCESS_TEST));
  if (!open) return;
  if (!canSee(game.member, { hidden: open.hidden, knownTo: open.waitsOn }))
    refuse("The wave is released, and is waiting on an answer.");
  throw new DiceWaiting(`The wave is released, and is waiting on this: ${open.prompt.text}`, open);
}

function closeWave(game: Game, { id }: Character): void {
  closeOffers(game, waveOffer, { characterId: id });
  closeOffers(game, releaseOffer, { characterId: id });
  game.rows(waveTargetsTable).remove({ mageId: id });
}

function record(game: Game, { id }: Character, death: ReturnType<typeof deathSlot.of>): Character {
  const character = game.characters.get(id);
  return setDetailsOf(game, character, deathSlot.holding({ ...deathSlot.of(character), ...death }));
}

function makeFinal(game: Game, dead: Character): void {
  game.happened({ kind: "past-saving", character: record(game, dead, { pastSaving: true }) });
}

/** The wave is released or waived. */
export function settleWave(game: Game, mage: Character): void {
  closeWave(game, mage);
  makeFinal(game, record(game, mage, { waveSettled: true }));
}

export function waive(game: Game, mage: Character): void {
  pendingWave(game, mage);
  settleWave(game, mage);
}

/** The magician lives after all, barely, and pays with all their Karma. */
export function handOfGod(game: Game, mage: Character): Character {
  pendingWave(game, mage);
  if (isPastSaving(mage) || game.spirits.count({ deceasedId: mage.id }) > 0)
    refuse(`It is too late for ${nameOf(mage)} to live. Release the wave, or waive it.`);
  if (deathSlot.of(mage)?.handOfGod) {
    game.play.forbid(
      "the one Hand of God in a lifetime",
      `${nameOf(mage)} has had the Hand of God once already. Release the wave, or waive it.`,
    );
  }
  closeWave(game, mage);
  record(game, mage, { handOfGod: true });
  const burnt = ["karma", "karma pool"].filter((rating) => rating in mage.ratings);
  setRatings(
    game,
    mage,
    burnt.map((rating) => [rating, 0]),
  );
  setWounds(game, mage, { physical: trackSizes(mage).physical });
  const character = game.characters.update(mage.id, { diedAt: null, luckSpent: 0 });
  game.happened({ kind: "knocked-out", character });
  return character;
}

export const deathReactions: Reactions = {
  died(game, { character }) {
    if (isInitiate(character)) offerWave(game, character);
    else makeFinal(game, character);
  },
};
