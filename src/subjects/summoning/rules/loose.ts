import type { ClassicRoll } from "../../../dice/roll";
import { rollTest } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import { DAY } from "../../../text/time";
import { looseSlot } from "../state";

const FLEE_TN = 6;

/** How long one that fled or vanished can still be named, so that the GM can test it for freedom. */
export const LINGERS = DAY;

export interface Unleashing {
  roll: ClassicRoll;
  flees: boolean;
}

export function fleeOrRage(play: Play, elemental: Spirit): Unleashing {
  const roll = rollTest(play, {
    label: "Uncontrolled",
    by: elemental,
    pool: { Force: currentForce(elemental) },
    tn: { "": FLEE_TN },
    ignores: [WOUNDS],
  });
  return { roll, flees: roll.successes > 0 };
}

/** What it did on losing its master. That no longer counts once it is bound again, or free. */
export function looseFate(spirit: Spirit): ReturnType<typeof looseSlot.of> {
  return spirit.state === "uncontrolled" ? looseSlot.of(spirit) : undefined;
}

export function hasLeft(spirit: Spirit): boolean {
  const fate = looseFate(spirit);
  return fate === "fled" || fate === "vanished";
}
