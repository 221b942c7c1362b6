import type { Die } from "../../../dice/cortex";
import type { CortexRoll } from "../../../dice/roll";
import type { Game } from "../../../game/game";
import type { Roller } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";
import { pointsFor } from "../rules/attempt";
import { readDifficulty } from "../rules/notation";
import type { Contender } from "../rules/test";
import { OPPOSITION, rollAttempt } from "../rules/test";
import { CORTEX_LIMITS } from "../state";
import { offerDrain, offerHitches } from "./consequences";
import { conclude, type Outcome, pointsDebt } from "./effects";
import { asCharacter, type CortexInput, complicationsHere, payerOf, prepare } from "./prepare";

export interface CortexRollResult {
  outcome: Outcome;
  rolls: CortexRoll[];
  /** The complications that had no difficulty dice to join. */
  unrolled: Die[];
  offers: (Offer | undefined)[];
}

/** Builds the pool. The Edge Points that it takes are owed from then on. */
export function commit(game: Game, by: Roller, input: CortexInput, rival?: Character): Contender {
  const contender = prepare(game, by, input, rival);
  const payer = payerOf(contender.by);
  if (payer)
    game.play.ledger.owe(payer, pointsDebt, pointsFor(contender.attempt, { failed: true }));
  return contender;
}

/** A roll against a difficulty, or against nothing. */
export function rollAgainstDifficulty(
  game: Game,
  by: Roller,
  input: CortexInput,
  typed?: string,
): CortexRollResult {
  const difficulty =
    typed === undefined ? null : readDifficulty(typed, complicationsHere(game, asCharacter(by)));
  const contender = commit(game, by, input);
  const { result, rolls, opposing } = rollAttempt(game.play, contender, difficulty);
  const roller = contender.by;
  const outcome = conclude(game, roller, result, {
    opponent: { effect: opposing?.effect },
    inSecret: game.secret && !roller.hidden,
  });
  const offers = [
    offerDrain(game, roller, result),
    offerHitches(game, roller, result.side.hand, OPPOSITION),
    opposing && offerHitches(game, OPPOSITION, opposing.hand, roller),
  ];
  const burdens = difficulty === null ? [] : contender.burdens.slice(0, CORTEX_LIMITS.buttons);
  return {
    outcome,
    rolls,
    unrolled: opposing ? [] : [...result.side.hindrances, ...burdens],
    offers,
  };
}
