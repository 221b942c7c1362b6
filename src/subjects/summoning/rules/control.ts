import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import {
  CONJURER_RATINGS,
  forceTn,
  type Modifiers,
} from "../../../editions/classic/rules/conjuring";
import type { Drain } from "../../../editions/classic/rules/drain";
import { oweDrain, resistDrain } from "../../../editions/classic/rules/drain";
import { rollOpposed, rollTest } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit, spiritTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { type Exchange, exchange } from "../../banishing/rules/exchange";
import { conjuringDice, summoningDrain } from "./conjure";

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

const CONTROLLERS_DRAIN = "Controller's Drain";

export interface Tussle {
  challenge: ClassicRoll;
  /** Null if the controller is in no state to roll. */
  hold: ClassicRoll | null;
  outcome: "held" | "taken" | "lost";
  services: number;
  drains: { challenger: Drain; controller: Drain | null };
}

/** Two magicians contend for a bound spirit. The challenger's dice come first, in the test and in the Drain. */
export function contendForControl(
  play: Play,
  challenger: Character,
  controller: Character | null,
  spirit: Spirit & { kind: "elemental" | "nature" },
  modifiers: Modifiers,
): Tussle {
  const force = currentForce(spirit);
  const drainOf = (mage: Character) => summoningDrain(force, play.ratings(mage, CONJURER_RATINGS));
  const testOf = (mage: Character, label: string, effort: Modifiers, more: Parts = {}) => ({
    label,
    by: mage,
    about: ["controlling", ...spiritTopics(spirit)],
    pool: { ...conjuringDice(play, mage, { ...spirit, ...effort }), ...more },
    tn: forceTn(force, effort),
  });
  const [ourCode, theirCode] = [drainOf(challenger), controller && drainOf(controller)];
  const ours = testOf(challenger, "Taking control", modifiers);
  const theirs =
    controller &&
    testOf(
      controller,
      "Keeping control",
      { bonus: 0, tnMod: 0 },
      {
        Charisma:
          spirit.summonerId === controller.id ? play.ratings(controller, ["charisma"]).charisma : 0,
      },
    );

  oweDrain(play, "Drain", challenger, ourCode, {});
  const [challenge, hold] =
    theirs && total(play.build("classic", theirs).pool) > 0
      ? rollOpposed(play, ours, { ...theirs, isDefense: true })
      : [rollTest(play, ours), null];
  const held = hold?.successes ?? 0;
  const services = Math.max(0, challenge.successes - held);
  const outcome = services > 0 ? "taken" : held > 0 ? "held" : "lost";

  const isDrained = controller && theirCode && outcome !== "held";
  if (isDrained) oweDrain(play, CONTROLLERS_DRAIN, controller, theirCode, {});
  const drains = {
    challenger: resistDrain(play, "Drain", challenger, ourCode, {}),
    controller: isDrained ? resistDrain(play, CONTROLLERS_DRAIN, controller, theirCode, {}) : null,
  };
  return { challenge, hold, outcome, services, drains };
}
