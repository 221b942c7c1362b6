import {
  type CortexDice,
  dieText,
  handOf,
  highestTotal,
  liveDiceOf,
  namedDieText,
  type RolledDie,
} from "../../dice/cortex";
import { count } from "../../rules/words";
import type { Telling } from "../classic-dice";
import { bold } from "../markup";

export function tellCortex(roll: CortexDice): Telling {
  const hand = handOf(roll);
  return {
    setup: hand.map(namedDieText).join(" + "),
    faces: facesText(hand),
    result: resultText(roll, hand),
  };
}

export function facesText(hand: readonly RolledDie[]): string {
  return hand.map(({ size, face }) => `${face > 1 ? bold(face) : 1} (${dieText(size)})`).join(", ");
}

function resultText({ role }: CortexDice, hand: RolledDie[]): string {
  if (role === "difficulty") return `${highestTotal(hand)} to beat`;
  const live = liveDiceOf(hand).length;
  const hitches = count(hand.length - live, "hitch", "hitches");
  if (role === "late") return live < hand.length ? hitches : "it stands";
  if (live === 0) return `${hitches}, ${bold("a botch")}`;
  return live < hand.length ? bold(hitches) : `${live} to choose from`;
}
