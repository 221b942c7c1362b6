import { shapedFace, showing } from "../../cards/dice/faces";
import type { Telling } from "../../cards/dice/parts";
import { bold } from "../../cards/markup";
import type { Die } from "../../dice/cortex";
import {
  type CortexDice,
  dieText,
  handOf,
  highestTotal,
  liveDiceOf,
  namedDieText,
  type RolledDie,
} from "../../dice/cortex";
import { count } from "../../text/words";

export function tellCortex(roll: CortexDice): Telling {
  const hand = handOf(roll);
  return {
    setup: poolText(hand),
    faces: facesText(hand),
    result: resultText(roll, hand),
  };
}

/** Bare dice of one size that follow each other are written as one term: 2d6. */
export function poolText(hand: readonly Die[]): string {
  const terms: { die: Die; times: number }[] = [];
  for (const die of hand) {
    const last = terms.at(-1);
    if (last?.die.name === "" && die.name === "" && last.die.size === die.size) last.times++;
    else terms.push({ die, times: 1 });
  }
  return terms.map(({ die, times }) => `${times > 1 ? times : ""}${namedDieText(die)}`).join(" + ");
}

function facesText(hand: readonly RolledDie[]): string {
  return showing(
    hand.map(({ size, face }) => shapedFace(face, size)),
    hand.map(({ size, face }) => `${face > 1 ? bold(face) : 1} (${dieText(size)})`).join(", "),
  );
}

/** Empty if there are no hitches. */
function hitchText(hand: readonly RolledDie[], { mayBotch = true } = {}): string {
  const ones = hand.length - liveDiceOf(hand).length;
  if (ones === 0) return "";
  const botch = mayBotch && ones === hand.length ? ", a botch" : "";
  return bold(count(ones, "hitch", "hitches") + botch);
}

function resultText({ role }: CortexDice, hand: RolledDie[]): string {
  if (role === "difficulty") return `${highestTotal(hand)} to beat`;
  if (role === "late") return hitchText(hand, { mayBotch: false }) || "it stands";
  return hitchText(hand) || (hand.length > 0 ? "every die can count" : "nothing rolled");
}
