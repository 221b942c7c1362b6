import type { Line } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { drainLines } from "../../../cards/roster/wounds";
import type { Drain } from "../../../editions/classic/rules/drain";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Fate } from "../actions/afterlife";
import { fateText } from "./fate";

export function drainDueLines(mage: Character, drain: Drain): Line[] {
  return [
    `The ghost has left ${nameOf(mage)}, who must now resist the summoning's Drain.`,
    ...drainLines(mage, drain),
  ];
}

export function collapseLines(fate: Fate): Line[] {
  return ["The corpse is at Body 0.", rollLine(fate.roll), `${fateText(fate)}.`];
}
