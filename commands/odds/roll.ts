import type { Card } from "../../src/cards/card";
import { luckNote } from "../../src/cards/odds/figures";
import { classicTestOf } from "../../src/editions/classic/actions/roll";
import { classicRollOddsCard } from "../../src/editions/classic/cards/odds";
import { classicRollOdds } from "../../src/editions/classic/odds/tests";
import { extendedOddsCard, sr5RollOddsCard } from "../../src/editions/sr5/cards/odds";
import { extendedOdds, hitOdds } from "../../src/editions/sr5/odds";
import type { Game } from "../../src/game/game";
import type { TypedRoll } from "../../src/game/pools";
import { editionOf } from "../../src/game/pools";
import { isCharacter, type Roller } from "../../src/rules/play";
import { parseDamageCode } from "../../src/rules/pool";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/command";
import { isCortexRoll, rollerOf, rollOptions } from "../roll";
import { isSr5Roll, readSr5Roll, type Sr5RollOrder } from "../sr5/roll";

const { label: _label, secret: _secret, blind: _blind, ...options } = rollOptions;

export const roll = command({
  name: "roll",
  description: "The chance of each number of successes, and of a botch or a glitch",
  options,
  secret: true,
  weight: () => "odds",
  run({ game, given }, { as, ...order }) {
    const by = rollerOf(game, as, { ...order, pool: String(given.pool) });
    const edition = editionOf(game, by);
    if (isCortexRoll(order, edition))
      refuse(
        "I have no odds for Cortex Prime dice. Give tn: for an SR1 or SR3 test, or threshold: for SR5.",
      );
    const card = isSr5Roll(order, edition)
      ? sr5Card(game, by, order)
      : classicCard(game, by, order);
    return { ...card, notes: [...(card.notes ?? []), isCharacter(by) && luckNote(by, order.edge)] };
  },
});

function classicCard(game: Game, by: Roller, order: TypedRoll): Card {
  const damage = order.damage === undefined ? undefined : parseDamageCode(order.damage);
  return classicRollOddsCard(
    classicRollOdds(game.play, classicTestOf(game, by, { ...order, damage })),
  );
}

function sr5Card(game: Game, by: Roller, order: Sr5RollOrder): Card {
  const { test, threshold } = readSr5Roll(game, by, order);
  const odds = hitOdds(game.play, { ...test, threshold });
  return order.extended && threshold
    ? extendedOddsCard(odds, threshold, extendedOdds(game.play, test, threshold))
    : sr5RollOddsCard(odds);
}
