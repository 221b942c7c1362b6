import { z } from "zod";
import type { CortexRoll } from "../../../dice/roll";
import type { Game } from "../../../game/game";
import { requireAlive } from "../../../game/health";
import { type OfferKind, offersOf, openOffer } from "../../../game/offers";
import type { Character } from "../../../rules/character";
import { tally } from "../../../rules/fields";
import type { Roller } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Offer } from "../../../store/offers";
import { costOf, type Result, resultOf, type Side, sideSchema } from "../rules/attempt";
import { readDifficulty } from "../rules/notation";
import { cortexOf } from "../rules/sheet";
import type { Contender } from "../rules/test";
import { rollAnswer, rollAttempt } from "../rules/test";
import { conclude, type Opponent, type Outcome, payFor, pointsDebt } from "./effects";
import { asCharacter, type CortexOrder, complicationsHere, payerOf, prepare } from "./prepare";

export interface CortexRollResult {
  outcome: Outcome;
  rolls: CortexRoll[];
  /** Whether the difficulty was a number, with no dice for complications to join. */
  fixed: boolean;
}

/** Builds the pool. The Edge Points that it takes are owed from then on. */
function commit(game: Game, by: Roller, order: CortexOrder, rival?: Character): Contender {
  const contender = prepare(game, by, order, rival);
  const payer = payerOf(contender.by);
  if (payer) game.play.ledger.owe(payer, pointsDebt, costOf(contender.attempt, { failed: true }));
  return contender;
}

/** A roll against a difficulty, or against nothing. */
export function rollAgainstDifficulty(
  game: Game,
  by: Roller,
  order: CortexOrder,
  typed?: string,
): CortexRollResult {
  const difficulty =
    typed === undefined ? null : readDifficulty(typed, complicationsHere(game, asCharacter(by)));
  const contender = commit(game, by, order);
  const { result, rolls, opposingEffect } = rollAttempt(game.play, contender, difficulty);
  const outcome = conclude(game, contender.by, result, { opponent: { effect: opposingEffect } });
  return { outcome, rolls, fixed: !Array.isArray(difficulty) };
}

export interface Challenge {
  side: Side;
  /** The Edge Points taken for it so far. */
  paid: number;
}

/** A roll that its `rival` has yet to answer. */
export const contestOffer: OfferKind<Challenge> = {
  name: "cortex contest",
  data: z.object({ side: sideSchema, paid: tally }),
};

export function contestBetween(game: Game, challenger: Character, rival: Character) {
  return offersOf(game, contestOffer, { characterId: challenger.id, rivalId: rival.id }).find(
    ({ channelId }) => channelId === game.channelId,
  );
}

export function contestants(game: Game, { characterId, rivalId }: Offer<Challenge>) {
  return { challenger: game.characters.get(characterId), rival: game.characters.get(rivalId) };
}

export interface ChallengeResult {
  outcome: Outcome;
  rolls: CortexRoll[];
  rival: Character;
  offer: Offer<Challenge>;
}

export function challenge(
  game: Game,
  by: Character,
  rival: Character,
  order: CortexOrder,
): ChallengeResult {
  if (by.id === rival.id) refuse(`${nameOf(by)} cannot be on both sides of a contest.`);
  requireAlive(by);
  requireAlive(rival);
  if (contestBetween(game, by, rival)) {
    game.play.forbid(
      "the wait for an answer",
      `${nameOf(rival)} has yet to answer ${nameOf(by)}'s last roll. Wait for that, or withdraw it.`,
    );
  }
  const { result, rolls } = rollAttempt(game.play, commit(game, by, order, rival), null);
  const payment = payFor(game, by, costOf(result.side));
  const data = { side: result.side, paid: payment.paid };
  const offer = openOffer(game, contestOffer, { waitsOn: rival, character: by, rival, data });
  return { outcome: { by, result, ...payment }, rolls, rival, offer };
}

export interface CortexContest {
  challenge: Outcome;
  answer: Outcome;
  rolls: CortexRoll[];
}

export function answer(game: Game, offer: Offer<Challenge>, order: CortexOrder): CortexContest {
  const { challenger, rival } = contestants(game, offer);
  const { side, paid } = offer.data;
  game.offers.remove({ id: offer.id });
  const points = cortexOf(challenger).points + paid;
  const defender = commit(game, rival, order, challenger);
  const rolled = rollAnswer(game.play, { by: challenger, points, attempt: side }, defender);
  const opponent = (character: Character, { effect, side }: Result): Opponent => ({
    character,
    effect,
    complication: side.complication,
  });
  return {
    rolls: rolled.rolls,
    challenge: conclude(game, challenger, rolled.challenge, {
      opponent: opponent(rival, rolled.answer),
      paid,
    }),
    answer: conclude(game, rival, rolled.answer, {
      opponent: opponent(challenger, rolled.challenge),
    }),
  };
}

/** Ends a contest with no answer: the challenge has its way if the rival gives in, and fails if withdrawn. */
export function concede(game: Game, offer: Offer<Challenge>, { givesIn }: { givesIn: boolean }) {
  const { challenger, rival } = contestants(game, offer);
  const result = resultOf(offer.data.side, null);
  return conclude(
    game,
    challenger,
    { ...result, success: result.success && givesIn },
    { opponent: { character: rival }, paid: offer.data.paid },
  );
}
