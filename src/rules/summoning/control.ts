import type { ClassicRoll } from "../../dice/roll";
import { type Exchange, exchange } from "../banishing/exchange";
import type { Character } from "../character";
import { forceTn, type Modifiers } from "../conjuring";
import type { Play } from "../play";
import { currentForce, type Spirit } from "../spirit";
import { rollTest } from "../tests";
import { conjuringDice } from "./conjure";

export interface Bid {
  rolls: Exchange["rolls"];
  /** Null unless the mage won the exchange. */
  conjuring: ClassicRoll | null;
  services: number;
}

/** A bid for an uncontrolled elemental: one banishing exchange, which lowers nothing. */
export function bidForControl(
  play: Play,
  mage: Character,
  elemental: Spirit,
  modifiers: Modifiers,
): Bid {
  const { rolls, winner } = exchange(play, mage, elemental, modifiers);
  if (winner !== "banisher") return { rolls, conjuring: null, services: 0 };
  const conjuring = rollTest(play, {
    label: "Conjuring",
    by: mage,
    pool: conjuringDice(play, mage, { ...modifiers, kind: "elemental", type: elemental.type }),
    tn: forceTn(currentForce(elemental), mage, modifiers),
  });
  return { rolls, conjuring, services: 1 + Math.floor(conjuring.successes / 2) };
}
