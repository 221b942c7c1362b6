import { type Card, extended } from "../../src/cards/card";
import { luckNote } from "../../src/cards/odds/figures";
import { classicTestOf } from "../../src/editions/classic/actions/roll";
import { classicRollOddsCard } from "../../src/editions/classic/cards/odds";
import { classicRollOdds } from "../../src/editions/classic/odds/tests";
import { extendedOddsCard, sr5RollOddsCard } from "../../src/editions/sr5/cards/odds";
import { extendedOdds, hitOdds } from "../../src/editions/sr5/odds";
import type { Game } from "../../src/game/game";
import { editionOf } from "../../src/game/rolls/free-roll";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { isCharacter, type Roller } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { parsePool } from "../../src/rules/rolls/pool";
import { weighPool } from "../../src/subjects/cortex/actions/odds";
import { cortexOddsCard } from "../../src/subjects/cortex/cards/odds";
import { command } from "../../src/table/define/command";
import { text } from "../../src/table/define/option";
import { parseSum } from "../../src/text/sum";
import { difficultyOption } from "../cortex/options";
import { isTest, readNotation, rollOptions } from "../roll";
import { familyOfRoll, readSr5Roll, type Sr5RollInput } from "../sr5/roll";

const { label: _label, secret: _secret, blind: _blind, as, ...options } = rollOptions;

export const roll = command({
  name: "roll",
  description: "The chance of each number of successes, and of a botch, a glitch or a hitch",
  options: {
    ...options,
    pool: text("A number of dice, ratings such as conjuring+2, or a Cortex pool: d8 2d6", 300),
    difficulty: difficultyOption(
      "Cortex: a number to beat, or the dice that roll it: 7, 2d8, hard",
    ),
    as,
  },
  secret: true,
  weight: () => "odds",
  run({ game }, { as, difficulty, ...given }) {
    const { roller: by, input: typed } = readNotation(game, as, given);
    const edition = difficulty === undefined ? editionOf(game, by) : "cortex";
    if (difficulty === undefined && !isTest(typed) && parseSum(typed.pool, edition))
      refuse(
        "I have odds for pools, and none for dice that are added up. Give a number of dice, with tn: or threshold:.",
      );
    const family = familyOfRoll(typed, edition);
    if (family === "cortex") return cortexOddsCard(weighPool(game, by, typed.pool, difficulty));
    if (difficulty !== undefined)
      refuse("difficulty: is for a Cortex Prime pool, and goes with no option of SR1, SR3 or SR5.");
    const input = { ...typed, pool: parsePool(typed.pool) };
    const ways: Record<ShadowrunFamily, () => Card> = {
      classic: () =>
        classicRollOddsCard(classicRollOdds(game.play, classicTestOf(game, by, input))),
      sr5: () => sr5Card(game, by, input),
    };
    return extended(ways[family](), { notes: [isCharacter(by) && luckNote(by, input.edge)] });
  },
});

function sr5Card(game: Game, by: Roller, input: Sr5RollInput): Card {
  const { test, threshold } = readSr5Roll(game, by, input);
  const odds = hitOdds(game.play, { ...test, threshold });
  return input.extended && threshold
    ? extendedOddsCard(odds, threshold, extendedOdds(game.play, test, threshold))
    : sr5RollOddsCard(odds);
}
