import { z } from "zod";
import type { Parts } from "../../../dice/parts";
import { partsSchema } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import {
  type DamageCode,
  LEVEL_BOXES,
  stageDown,
  WOUND_LEVELS,
  type WoundLevel,
} from "../../../dice/staging";
import { type Injury, injure, TRACKS, type Track } from "../../../rules/harm/wounds";
import type { Play } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import type { DebtKind } from "../../../rules/rolls/debts";
import { STAGED_DRAIN } from "../../../rules/rolls/topics";
import type { Character } from "../../../rules/sheet/character";
import { rollTest } from "./tests";

/** SR1 codes give their staging, and SR3 codes do not. */
export interface DrainCode extends DamageCode {
  track: Track;
}

export interface Drain extends Injury {
  roll: ClassicRoll;
  level: WoundLevel | null;
}

export function drainPool(charisma: number, extra: Parts): Parts {
  return { Charisma: charisma, ...extra };
}

/** The code's TN is at least 2 before any modifier. */
export function drainTn(code: DrainCode): Parts {
  return { Drain: Math.max(2, code.power) };
}

export function drainTopics({ staging }: Pick<DrainCode, "staging">): string[] {
  return staging === undefined ? [] : [STAGED_DRAIN];
}

function drainBoxes(code: DamageCode, successes: number): number {
  const level = stageDown(code, successes);
  return level ? LEVEL_BOXES[level] : 0;
}

export const drainDebt: DebtKind<{ label: string; code: DrainCode; extra: Parts }> = {
  name: "drain",
  data: z.object({
    label: z.string(),
    code: z.object({
      power: tally,
      level: z.enum(WOUND_LEVELS),
      staging: tally.optional(),
      track: z.enum(TRACKS),
    }),
    extra: partsSchema,
  }),
};

/** Call before the conjuring is rolled, for a Drain that comes however that goes. */
export function oweDrain(
  play: Play,
  label: string,
  mage: Character,
  code: DrainCode,
  extra: Parts,
): void {
  play.ledger.owe(mage, drainDebt, { label, code, extra }, label);
}

/** Resists SR1 or SR3 Drain with Charisma and the `extra` dice, such as those held back. */
export function resistDrain(
  play: Play,
  label: string,
  mage: Character,
  code: DrainCode,
  extra: Parts,
): Drain {
  const { charisma } = play.ratings(mage, ["charisma"]);
  oweDrain(play, label, mage, code, extra);
  const roll = play.ledger.covering(() =>
    rollTest(play, {
      label,
      by: mage,
      pool: drainPool(charisma, extra),
      tn: drainTn(code),
      about: drainTopics(code),
      resists: { ...code, power: Math.max(2, code.power), harm: "Drain" },
    }),
  );
  // The code on the tape stands, even if the sheet changed while a question was open.
  const rolled = roll.resists ?? code;
  const track = rolled.track === "physical" ? "physical" : "stun";
  const injury = injure(play, mage, track, drainBoxes(rolled, roll.successes));
  return { ...injury, roll, level: stageDown(rolled, roll.successes) };
}
