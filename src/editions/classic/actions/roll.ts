import { z } from "zod";
import type { ClassicRoll } from "../../../dice/roll";
import type { DamageCode } from "../../../dice/staging";
import { stageDown, WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { FreeRoll } from "../../../game/rolls/free-roll";
import { freeRollTraits, victimIn, victimOf } from "../../../game/rolls/free-roll";
import { typedPool } from "../../../game/rolls/typed-pool";
import type { Damage } from "../../../rules/harm/damage";
import { parseDealtDamage } from "../../../rules/harm/damage";
import type { Track } from "../../../rules/harm/wounds";
import { TRACKS } from "../../../rules/harm/wounds";
import { isSpirit, type Roller } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { rollTest, type Test } from "../rules/tests";

/** Damage that a resistance test left, which its roller can put on the sheet with a click. */
export const damageOffer: OfferKind<{ level: WoundLevel; track?: Track }> = {
  name: "damage",
  data: z.object({ level: z.enum(WOUND_LEVELS), track: z.enum(TRACKS).optional() }),
};

/** An SR1 or SR3 test of the table's own. With neither a TN nor a damage code it is open. */
export function classicTestOf(game: Game, by: Roller, input: FreeRoll): Test {
  const dealt = input.damage === undefined ? undefined : parseDealtDamage(input.damage, "classic");
  const damage = dealt && resistedCode(dealt);
  const { defaulting, ...typed } = typedPool(game, by, input.pool, "classic");
  const tn = input.tn ?? damage?.power;

  const armor = isSpirit(by) ? game.play.rulesOf(by).autoSuccesses?.(by) : 0;
  return {
    label: input.label ?? (typed.isDrain ? "Drain" : damage ? "Resistance" : "Roll"),
    by,
    ...typed,
    ...freeRollTraits(input, typed, dealt),
    pool: { ...typed.pool, ...input.situation?.dice },
    tn: tn === undefined ? undefined : { "": tn, defaulting },
    resists: damage && {
      ...damage,
      harm: typed.isDrain ? "Drain" : "damage",
      ...(armor && { raisedBy: -armor }),
    },
    // A member with no sheet is rolling for a character all the same.
    botches: !isSpirit(by),
  };
}

/** 10S-5 is a Power of 10 against 5 points of armor. */
function resistedCode({
  amount,
  ap,
  level,
  staging,
  track,
}: Damage): DamageCode & { track?: Track } {
  const power = ap ? Math.max(2, amount + ap) : amount;
  return { power, level: level ?? "Light", staging, track: track ?? undefined };
}

export interface ClassicRollResult {
  roll: ClassicRoll;
  /** To take the damage that is left, if any is. */
  offer: Offer | null;
}

export function rollClassicTest(game: Game, by: Roller, input: FreeRoll): ClassicRollResult {
  const roll = rollTest(game.play, classicTestOf(game, by, input));
  if (input.tn !== undefined && roll.successes > 0) input.situation?.succeeded?.();
  const level = roll.resists && stageDown(roll.resists, roll.successes);
  const classic = victimIn(game, by, "classic");
  if (!classic || !level) return { roll, offer: null };
  const data = { level, track: TRACKS.find((track) => track === roll.resists?.track) };
  return { roll, offer: openOffer(game, damageOffer, { ...victimOf(game, classic), data }) };
}
