import { type Parts, total, withoutBonuses } from "../../../dice/parts";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { diceCount } from "../../../text/words";

/** What every SR1 and SR3 summoning needs of a sheet. */
export const CONJURER_RATINGS = ["conjuring", "charisma", "magic"] as const;

/** What the table knows and the bot cannot. */
export interface Modifiers {
  /** Extra dice. */
  bonus: number;
  tnMod: number;
}

/** The TN of an SR1 or SR3 test against a spirit's Force. */
export function forceTn(force: number, { tnMod }: Pick<Modifiers, "tnMod">): Parts {
  return { Force: force, modifier: tnMod };
}

/** What is left of the pool to conjure with, which must be at least one die. */
export function holdBack(mage: Character, pool: Parts, held: number): Parts {
  // Standing bonuses stay with the test that they are for.
  const dice = total(withoutBonuses(pool));
  if (dice < 1)
    refuse(
      `${nameOf(mage)} has no dice to conjure with. Set Conjuring with ${clickable("/character set")}.`,
    );
  if (held >= dice) {
    refuse(
      `At least one die must conjure. ${nameOf(mage)} has ${diceCount(dice)}, so hold at most ${dice - 1}.`,
    );
  }
  return { ...pool, held: -held };
}
