import type { Line } from "../../../cards/card";
import { bold, code } from "../../../cards/markup";
import type { OpposedTest } from "../../../editions/sr5/rules/tests";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { opposedLines } from "../../sr5-spirit/cards/conjure";
import { absenceText } from "./spirit";

export function calledAwayLines(spirit: Spirit, exiled: boolean, now: number): Line[] {
  return [`${bold(nameOf(spirit))} is being called. It is ${absenceText(spirit, exiled, now)}.`];
}

export function exileLines(
  banisher: Character,
  spirit: Spirit,
  opposed: OpposedTest,
  wasExiled: boolean,
  hasHiddenLife: boolean,
): Line[] {
  const failure = wasExiled ? "an earlier one has banished it for good" : "it can still return";
  return [
    ...opposedLines(opposed),
    opposed.netHits > 0
      ? `${nameOf(banisher)} ${bold("succeeds")}: ${nameOf(spirit)} is ${hasHiddenLife ? "gone, but its Hidden Life brings it back in a year and a day" : "gone for ever"}.`
      : `${nameOf(banisher)}'s attempt on ${nameOf(spirit)} ${bold("fails")}: ${failure}.`,
  ];
}

export function hiddenLifeLines(spirit: Spirit): Line[] {
  return [
    `${bold(nameOf(spirit))} is back in secret, by its Hidden Life. Tell the players with ${code("/spirit reveal")}.`,
  ];
}
