import type { Card } from "../../src/cards/card";
import { draw, NOBODY } from "../../src/cards/message";
import { newsLines } from "../../src/cards/news";
import { spiritCard } from "../../src/cards/spirit";
import { seededDice } from "../../src/dice/source";
import { advanceClock, timerKindOf } from "../../src/game/clock";
import type { Game } from "../../src/game/game";
import { LIMITS } from "../../src/rules/limits";
import { Refusal, refuse } from "../../src/rules/refusal";
import { ANY_GM } from "../../src/rules/secrets";
import { YEAR } from "../../src/rules/time";
import type { Context } from "../../src/table/command";
import { declarationOf } from "../../src/table/offer";
import { Asked, blankTape, TapedReferee } from "../../src/table/tape";
import { awaited } from "../../src/table/waiting";
import { characterCard } from "../character/sheet";
import { dossierOf } from "../spirit/dossier";

const MOST_ADVANCES = 20;

/**
 * Rows that each fit their schema may still make no sense together. So a campaign from a file has
 * every card drawn and its clock run down, and then all of that is taken back.
 */
export function rehearse({ game: real, catalogue, visit }: Context): void {
  const referee = new TapedReferee(blankTape(), seededDice("rehearsal"), null);
  const game = real.with({ referee, member: { ...real.member, isGm: true } });
  const show = (card: Card) => draw(card, ANY_GM, card.controls ?? [], NOBODY);

  const tryEverything = () => {
    for (const character of game.characters.where())
      attempt(character.name, () => show(characterCard(game, character)));
    for (const spirit of game.spirits.where())
      attempt(spirit.name, () => show(spiritCard(dossierOf(game, spirit))));
    attempt("an offer or a question", () => {
      for (const offer of game.offers.where())
        declarationOf(catalogue.offers, offer).kind.data.parse(offer.data);
      for (const offer of game.offers.where())
        declarationOf(catalogue.offers, offer).lapses?.({ game, offer });
      for (const item of awaited({ game, catalogue, visit })) show(item.card());
    });
    attempt("a timer", () => runDown(game));
  };
  game.store.savepoint(tryEverything, () => false);
}

function runDown(game: Game): void {
  for (const timer of game.timers.where()) timerKindOf(timer).data.parse(timer.data);
  const end = game.now + LIMITS.advanceYears * YEAR;
  for (let advances = 0; advances < MOST_ADVANCES && advanceClock(game, end).rest; ) advances++;
  newsLines(game.reports);
}

function attempt(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    // A rule that says no, or asks, is a rule that works.
    if (!(error instanceof Refusal || error instanceof Asked))
      refuse(`That file is damaged: what it says of ${what} cannot be played.`);
  }
}
