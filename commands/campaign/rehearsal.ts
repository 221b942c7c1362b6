import { z } from "zod";
import type { Card } from "../../src/cards/card";
import { draw, NOBODY } from "../../src/cards/message/message";
import { spiritCard } from "../../src/cards/roster/spirit";
import { liveDice } from "../../src/dice/source";
import { effectKindOf, endEffect } from "../../src/game/beings/effects";
import { scratchEntry } from "../../src/game/campaign/import";
import { debtsOf, payDebts } from "../../src/game/debts";
import type { Game } from "../../src/game/game";
import { Pins } from "../../src/game/roster/pins";
import { characterCard, spiritSheetOf } from "../../src/game/roster/sheets";
import { fire, timerKindOf } from "../../src/game/time/clock";
import type { Spirit } from "../../src/rules/magic/spirit";
import { Refusal, refuse } from "../../src/rules/refusal";
import { ANY_GM } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import type { Context } from "../../src/table/define/command";
import { declarationOf } from "../../src/table/define/offer";
import { awaitedOffer, awaitedQuestion } from "../../src/table/questions/waiting";
import { blankTape, NeedsAnswer, TapedReferee } from "../../src/table/run/tape";

/**
 * Rows that each fit their schema may still make no sense together. So a campaign from a file has every
 * card drawn and every timer fired, a step for each, and each is then taken back.
 */
export function* rehearse({ game: staged, catalogue, caller }: Context): Generator<void> {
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

  yield* each(staged.effects, "an effect", (game, effect) => {
    effectKindOf(game, effect)?.data?.parse(effect.data);
    endEffect(game, effect);
  });
  yield* each(staged.characters, "a character", (game, character) => {
    checkDetails(game, character);
    show(characterCard(game, character));
  });
  yield* each(staged.spirits, "a spirit", (game, spirit) => {
    checkDetails(game, spirit);
    show(spiritCard(spiritSheetOf(game, spirit)));
  });
  yield* each(staged.offers, "an offer or a question", (game, offer) => {
    const { kind, lapses } = declarationOf(catalogue.offers, offer);
    kind.data.parse(offer.data);
    lapses?.({ game, offer });
    show(awaitedOffer({ game, catalogue, caller }, offer).card());
  });
  yield* each(staged.questions, "an offer or a question", (game, question) => {
    show(awaitedQuestion(question).card());
    payDebts(game, debtsOf(game, question));
  });
  yield* each(staged.timers, "a timer", (game, timer) => {
    timerKindOf(game, timer).data.parse(timer.data);
    fire(game, timer);
  });
  entry.remove();
}

function checkDetails({ rulebook }: Game, { details }: Character | Spirit): void {
  const slots = rulebook.subjects.flatMap((subject) => subject.slots ?? []);
  z.strictObject(
    Object.fromEntries(slots.map(({ key, schema }) => [key, schema.optional()])),
  ).parse(details);
}

function attempt(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    // A rule that says no, or asks, is a rule that works.
    if (!(error instanceof Refusal || error instanceof NeedsAnswer))
      refuse(`That file is damaged: what it says of ${what} cannot be played.`);
  }
}
