import { seededDice } from "../../src/dice/source";
import { settle } from "../../src/game/events";
import { Pins } from "../../src/game/roster/pins";
import { isConscious } from "../../src/rules/harm/wounds";
import { rulebook } from "../../src/subjects";
import { blankTape, TapedReferee } from "../../src/table/run/tape";
import { scopeOf, viewOf } from "../../src/table/scope";

/** Plays a real action many times with seeded dice, each time from the same state. */
export function trials(table, times, action) {
  const { store, session } = table;
  const scope = scopeOf({ store, rulebook }, session.caller(), { create: true });
  const dice = seededDice("odds");
  const once = () => {
    const pins = new Pins();
    const game = viewOf(scope, 1).with({
      pins,
      referee: new TapedReferee(blankTape(), pins, dice, null),
    });
    const result = action(game);
    settle(game);
    return result;
  };
  return Array.from({ length: times }, () => store.transaction(once, () => false));
}

/** The mean of what happened lies within four standard errors of what the odds say. */
export function expectMean(name, values, expected) {
  const numbers = values.map(Number);
  const mean = numbers.reduce((a, b) => a + b) / numbers.length;
  const variance =
    typeof values[0] === "boolean"
      ? Math.abs(expected * (1 - expected))
      : numbers.reduce((total, value) => total + (value - mean) ** 2, 0) / numbers.length;
  const allowed = 4 * Math.sqrt(variance / numbers.length) + 1 / numbers.length;
  if (!(Math.abs(mean - expected) <= allowed))
    throw new Error(`${name}: play gave ${mean}, and the odds say ${expected} ± ${allowed}`);
}

/** How a character stands after a trial. */
export function fate(game, { id }) {
  const character = game.characters.get(id);
  const died = character.diedAt !== null;
  return { died, knockedOut: !died && !isConscious(character) };
}

export function levelOf(drain) {
  return [null, "Light", "Moderate", "Serious", "Deadly"].indexOf(drain?.level ?? null);
}

/** Each result has `gets`, `gain`, `levels` and a `fate`. */
export function expectSplitOdds(results, splitOdds) {
  const check = (name, read, expected) => expectMean(name, results.map(read), expected);
  for (const name of ["gets", "knockedOut", "died"])
    check(name, (one) => one[name], splitOdds[name]);
  check("standing", (one) => one.gets && !one.knockedOut && !one.died, splitOdds.standing);
  check("gain", (one) => (one.gets ? one.gain : 0), splitOdds.gain);
  splitOdds.drains.forEach((chances, test) => {
    for (const level of [0, 1, 2, 3, 4])
      check(
        `Drain ${test}, level ${level}`,
        (one) => one.levels[test] === level,
        chances[level] ?? 0,
      );
  });
}
