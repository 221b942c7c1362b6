import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import { LEVEL_BOXES } from "../../../dice/staging";
import { rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import { type Injury, injure } from "../../../rules/harm/wounds";
import type { Play } from "../../../rules/play";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import type { Character } from "../../../rules/sheet/character";

interface MagicLoss {
  roll: ClassicRoll | PlainRoll;
  /** A point of Magic is gone for good. */
  lostForGood: boolean;
}

export interface Collapse extends MagicLoss {
  injury: Injury;
}

/** What being brought to Magic 0 does to a banisher whose full Magic is `magic`. */
export function collapse(play: Play, mage: Character, magic: number): Collapse {
  return { injury: collapseInjury(play, mage), ...magicLoss(play, mage, magic) };
}

export function collapseInjury(play: Play, mage: Character): Injury {
  return injure(play, mage, "stun", LEVEL_BOXES.Deadly);
}

export function magicLossTest(magic: number) {
  return { pool: { Magic: magic }, tn: { Magic: magic }, ignores: [WOUNDS] };
}

export function magicLoss(play: Play, mage: Character, magic: number): MagicLoss {
  const name = { label: "Magic Loss", by: mage };
  if (play.houseRules.magicLoss) {
    const roll = rollTotal(play, { ...name, count: 2, stakes: `${magic} or less loses a point` });
    return { roll, lostForGood: roll.total <= magic };
  }
  const roll = rollTest(play, { ...name, ...magicLossTest(magic) });
  return { roll, lostForGood: roll.successes === 0 };
}
