import { z } from "zod";
import type { ClassicRoll } from "../../../dice/roll";
import { stageDown, WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { FreeRoll } from "../../../game/pools";
import { poolOf, victimIn, victimOf, woundedIn } from "../../../game/pools";
import type { Character } from "../../../rules/character";
import { isSpirit, type Roller } from "../../../rules/play";
import type { Spirit } from "../../../rules/spirit";
import type { Offer } from "../../../store/offers";
import { rollTest, type Test } from "../rules/tests";
import { woundModifier } from "../sheet";

/** Damage that a resistance test left, which its roller can put on the sheet with a click. */
export const damageOffer: OfferKind<{ level: WoundLevel }> = {
  name: "damage",
  data: z.object({ level: z.enum(WOUND_LEVELS) }),
};

/** An SR1 or SR3 test of the table's own. With neither a TN nor a damage code it is open. */
export function classicTestOf(game: Game, by: Roller, order: FreeRoll): Test {
  const { damage } = order;
  const tn = order.tn ?? damage?.power;
  // Wounds never hinder a resistance test.
  const wounds = damage ? 0 : woundModifier(woundedIn(game, by, "classic"));
  const armor = isSpirit(by) ? game.play.rulesOf(by).autoSuccesses?.(by) : 0;
  return {
    label: order.label ?? (damage ? "Resistance" : "Roll"),
    by,
    pool: poolOf(game, by, order.pool),
    tn: tn === undefined ? undefined : { "": tn, wounds },
    resists: damage && { ...damage, harm: "damage", ...(armor && { raisedBy: -armor }) },
    // A member with no sheet is rolling for a character all the same.
    botches: !isSpirit(by),
  };
}

export interface ClassicRollResult {
  roll: ClassicRoll;
  /** To take the damage that is left, if any is. */
  offer: Offer | null;
}

export function rollClassicTest(game: Game, by: Roller, order: FreeRoll): ClassicRollResult {
  const roll = rollTest(game.play, classicTestOf(game, by, order));
  const level = roll.resists && stageDown(roll.resists, roll.successes);
  const classic = victimIn(game, by, "classic");
  return { roll, offer: classic && level ? offerDamage(game, classic, level) : null };
}

function offerDamage(game: Game, victim: Character | Spirit, level: WoundLevel): Offer {
  return openOffer(game, damageOffer, { ...victimOf(game, victim), data: { level } });
}
