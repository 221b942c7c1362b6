import type { Parts } from "../../../dice/parts";
import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import { forceTn, holdBack, type Modifiers } from "../../../editions/classic/rules/conjuring";
import {
  type Drain,
  type DrainCode,
  oweDrain,
  resistDrain,
} from "../../../editions/classic/rules/drain";
import { rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import type { Costs } from "../../../rules/magic/costs";
import { currentForce, type Spirit, summoningTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, focusDice, isShaman } from "../../../rules/sheet/character";
import { MINUTE } from "../../../text/time";
import type { Reflector } from "../state";

export interface AdvisorInput extends Modifiers {
  force: number;
  hold: number;
}

export function reflectorOf(mage: Character): Reflector {
  return isShaman(mage) ? "water" : "glass";
}

export function advisorCosts(force: number): Costs {
  return { nuyen: 2_500 * force };
}

export function advisorRitualSeconds(force: number): number {
  return force * 5 * MINUTE;
}

/** Only a focus of the mage's own tradition helps. */
export function advisorFocus(play: Play, mage: Character): number {
  return focusDice(play.foci(mage), "advisor", isShaman(mage) ? "shaman" : "hermetic");
}

/** The dice that are left to conjure with, once some are held for Drain. */
export function advisorPool(
  play: Play,
  mage: Character,
  { bonus, hold }: Pick<AdvisorInput, "bonus" | "hold">,
): Parts {
  const { conjuring } = play.ratings(mage, ["conjuring"]);
  return holdBack(mage, { Conjuring: conjuring, focus: advisorFocus(play, mage), bonus }, hold);
}

export function advisorDrain(force: number, charisma: number): DrainCode {
  const level = force > 2 * charisma ? "Serious" : force > charisma ? "Moderate" : "Light";
  return { power: force, level, staging: 2, track: "stun" };
}

/** A toxic shaman to whom water means nothing has no reflector. */
export function requireReflector(play: Play, mage: Character, waterMatters?: boolean): void {
  if (mage.tradition !== "toxic shaman") {
    if (waterMatters !== undefined) refuse("water-matters: is for a toxic shaman. Leave it out.");
    return;
  }
  const matters =
    waterMatters ??
    play.ask({
      name: "whether water matters",
      of: mage,
      prompt: `${nameOf(mage)} is a toxic shaman. Does water matter to their totem?`,
      buttons: [
        { label: "Yes, water matters", answer: true },
        { label: "No", answer: false },
      ],
    });
  if (matters) return;
  play.forbid(
    "the need for a reflector",
    `A toxic shaman to whom water means nothing cannot summon an Advisor, even over clear water.`,
  );
}

/** Each success is a service. A failure drains all the same. */
export function conjureAdvisor(
  play: Play,
  mage: Character,
  input: AdvisorInput,
): { conjuring: ClassicRoll; drain: Drain } {
  const { charisma } = play.ratings(mage, ["charisma"]);
  const code = advisorDrain(input.force, charisma);
  oweDrain(play, "Drain", mage, code, { held: input.hold });
  const conjuring = rollTest(play, {
    label: "Conjuring",
    about: summoningTopics({ kind: "advisor" }),
    by: mage,
    pool: advisorPool(play, mage, input),
    tn: forceTn(input.force, input),
  });

  return { conjuring, drain: resistDrain(play, "Drain", mage, code, { held: input.hold }) };
}

/** Whether an uncontrolled Advisor goes, or stays to make trouble. */
export function lingers(play: Play, by: Spirit): { roll: PlainRoll; stays: boolean } {
  const force = currentForce(by);
  const stakes = `above ${force} it leaves`;
  const roll = rollTotal(play, { label: "Uncontrolled", by, count: 2, stakes });
  return { roll, stays: roll.total <= force };
}

export function advisorRatings(spirit: Spirit): Record<string, number> {
  const force = currentForce(spirit);
  return {
    intelligence: force + 3,
    willpower: force,
    charisma: Math.max(1, Math.floor(force / 2)),
  };
}
