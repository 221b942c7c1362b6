import type { ClassicRoll } from "../../../dice/roll";
import { forceTn, type Modifiers } from "../../../editions/classic/rules/conjuring";
import { rollTest } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit, spiritTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { type Exchange, exchange } from "../../banishing/rules/exchange";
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
    about: ["controlling", ...spiritTopics(elemental)],
    pool: conjuringDice(play, mage, { ...modifiers, kind: "elemental", type: elemental.type }),
    tn: forceTn(currentForce(elemental), modifiers),
  });
  return { rolls, conjuring, services: 1 + Math.floor(conjuring.successes / 2) };
}
