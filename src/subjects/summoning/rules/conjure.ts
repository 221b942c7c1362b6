import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { forceTn, holdBack, type Modifiers } from "../../../editions/classic/rules/conjuring";
import {
  type Drain,
  type DrainCode,
  oweDrain,
  resistDrain,
} from "../../../editions/classic/rules/drain";
import { rollTest } from "../../../editions/classic/rules/tests";
import type { Costs } from "../../../rules/magic/costs";
import type { Domain, Element } from "../../../rules/magic/domains";
import type { TypeChoice } from "../../../rules/magic/own-types";
import { typeFields } from "../../../rules/magic/own-types";
import { summoningTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { clickable } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, focusDice, isShaman } from "../../../rules/sheet/character";
import { totemDice } from "../../../rules/sheet/totem";
import { HOUR } from "../../../text/time";

type SpiritChoice =
  ({ kind: "elemental" } & TypeChoice<Element>) | ({ kind: "nature" } & TypeChoice<Domain>);
export type SummoningInput = SpiritChoice & Modifiers & { force: number; hold: number };

export interface ServiceConjuring {
  conjuring: ClassicRoll;
  drain: Drain;
}

export function materials(force: number): Costs {
  return { nuyen: 1_000 * force };
}

export function ritualSeconds(force: number): number {
  return force * HOUR;
}

/** A sheet that names no tradition may call on either kind. */
export function requireTradition(play: Play, mage: Character, kind: SpiritChoice["kind"]): void {
  if (kind === "elemental" ? !isShaman(mage) : mage.tradition !== "hermetic") return;
  play.forbid(
    "the divide between traditions",
    `Elementals answer hermetics and nature spirits answer shamans, and ${nameOf(mage)} is a ` +
      `${mage.tradition}. If the sheet is wrong, use ${clickable("/character edit")}.`,
  );
}

/** The whole pool, before any dice are held. */
export function conjuringDice(
  play: Play,
  mage: Character,
  { kind, type, bonus }: { kind: SpiritChoice["kind"]; type: string | null; bonus: number },
): Parts {
  return {
    Conjuring: play.ratings(mage, ["conjuring"]).conjuring,
    totem: kind === "nature" ? totemDice(mage, type) : 0,
    focus: focusDice(play.foci(mage), kind, type),
    bonus,
  };
}

export function summoningDrain(
  force: number,
  { charisma, magic }: { charisma: number; magic: number },
): DrainCode {
  const code = { power: force, track: force > magic ? "physical" : "stun" } as const;
  if (force <= charisma / 2) return { ...code, level: "Light" };
  if (force <= charisma) return { ...code, level: "Moderate" };
  if (force <= charisma * 1.5) return { ...code, level: "Serious" };
  return { ...code, level: "Deadly" };
}

/** Each success is a service. Drain is owed even with none. */
export function conjure(play: Play, mage: Character, order: SummoningInput): ServiceConjuring {
  const code = summoningDrain(order.force, play.ratings(mage, ["charisma", "magic"]));
  oweDrain(play, "Drain", mage, code, { held: order.hold });
  const conjuring = rollTest(play, {
    label: "Conjuring",
    by: mage,
    about: summoningTopics({ ...order, ...typeFields(order) }),
    pool: holdBack(mage, conjuringDice(play, mage, order), order.hold),
    tn: forceTn(order.force, order),
  });
  return { conjuring, drain: resistDrain(play, "Drain", mage, code, { held: order.hold }) };
}
