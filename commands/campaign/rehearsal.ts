import type { Card } from "../../src/cards/card";
import { draw, NOBODY } from "../../src/cards/message";
import { newsLines } from "../../src/cards/news";
import { spiritCard } from "../../src/cards/spirit";
import { liveDice } from "../../src/dice/source";
import { payDebts } from "../../src/game/aftermath";
import { scratchEntry } from "../../src/game/campaign/import";
import { fire, timerKindOf } from "../../src/game/clock";
import { debtsOf } from "../../src/game/debts";
import type { Game } from "../../src/game/game";
import { Pins } from "../../src/game/pins";
import { Refusal, refuse } from "../../src/rules/refusal";
import { ANY_GM } from "../../src/rules/secrets";
import type { Context } from "../../src/table/command";
import { declarationOf } from "../../src/table/offer";
import { Asked, blankTape, TapedReferee } from "../../src/table/tape";
import { awaitedOffer, awaitedQuestion } from "../../src/table/waiting";
import { characterCard } from "../character/sheet";
import { dossierOf } from "../spirit/dossier";

/**
 * Rows that each fit their schema may still make no sense together. So a campaign from a file has every
 * card drawn and every timer fired, a step for each, and each is then taken back.
 */
export function* rehearse({ game: staged, catalogue, visit }: Context): Generator<void> {
  const show = (card: Card) => draw(card, ANY_GM, card.controls ?? [], NOBODY);
  const entry = scratchEntry(staged);

  function* each<Row extends { id: number }>(
    rows: { pluck(keys: ["id"]): { id: number }[]; get(id: number): Row },
    what: string,
    work: (game: Game, row: Row) => unknown,
  ) {
    for (const { id } of rows.pluck(["id"])) {
      const pins = new Pins();
      const referee = new TapedReferee(blankTape(), pins, liveDice, null);
      const game = staged.with({ referee, pins, entryId: entry.id });
      const row = rows.get(id);
      game.store.savepoint(
        () => attempt("name" in row ? String(row.name) : what, () => work(game, row)),
        () => false,
      );
      yield;
    }
  }

  yield* each(staged.characters, "a character", (game, character) =>
    show(characterCard(game, character)),
  );
  yield* each(staged.spirits, "a spirit", (game, spirit) =>
    show(spiritCard(dossierOf(game, spirit))),
  );
  yield* each(staged.offers, "an offer or a question", (game, offer) => {
    const { kind, lapses } = declarationOf(catalogue.offers, offer);
    kind.data.parse(offer.data);
    lapses?.({ game, offer });
    show(awaitedOffer({ game, catalogue, visit }, offer).card());
  });
  yield* each(staged.questions, "an offer or a question", (game, question) => {
    show(awaitedQuestion(question).card());
    payDebts(game, debtsOf(game, question));
  });
  yield* each(staged.timers, "a timer", (game, timer) => {
    timerKindOf(timer).data.parse(timer.data);
    fire(game, timer);
    newsLines(game.reports);
  });
  entry.remove();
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
