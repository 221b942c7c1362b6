import { z } from "zod";
import { sum } from "../../dice/parts";
import { fold } from "../../text/words";
import type { Wounds } from "../harm/wounds";
import { LIMITS } from "../limits";
import type { PowerHolder } from "../qualities";
import { powerModifiersOf } from "../qualities";
import type { Details } from "../records/fields";
import { nameText, slot } from "../records/fields";
import { powersNamed } from "./powers";

/** A change that is always on a sheet, such as from a mentor, a quality or a specialization. */
export const bonusSchema = z.object({
  /** What a roll calls it. */
  name: nameText,
  amount: z.int().min(-LIMITS.rating).max(LIMITS.rating),
  /** In lower case: a rating, a set of skills, a kind of test, or one of `MEASURES`. */
  on: nameText,
  /** What the test has to be about, if it is not always on. */
  when: nameText.nullable(),
  /** A test takes only the best of these. */
  specialization: z.boolean(),
});
export type Bonus = z.infer<typeof bonusSchema>;

export const bonusesSlot = slot("bonuses", z.array(bonusSchema).max(LIMITS.bonuses), []);

/** What a bonus can change besides a pool. */
export const MEASURES = [
  "physical boxes",
  "stun boxes",
  "overflow boxes",
  "ignored boxes",
  "wound tolerance",
  "mental limit",
  "social limit",
  "physical limit",
  "initiative",
  "drain value",
] as const;
type Measure = (typeof MEASURES)[number];

/** What a sheet's bonuses and powers add to a measure. It is 0 for anyone with no sheet. */
export function bonusTo(
  { details = {}, edition, ratings = {} }: Partial<PowerHolder>,
  measure: Measure,
): number {
  const bonuses = bonusesSlot.of({ details }).filter(({ on, when }) => on === measure && !when);
  // A bonus with a power's name is that power, entered by hand.
  const isApart = ({ name }: { name: string }) =>
    !bonuses.some((bonus) => fold(bonus.name) === fold(name));
  const isFiled = (name: string) => powersNamed({ details }, name).some(({ counted }) => counted);
  const powers = edition
    ? powerModifiersOf({ details, edition, ratings }, (row) => isApart(row) || isFiled(row.name))
    : [];
  return sum([
    ...bonuses.map(({ amount }) => amount),
    ...powers.map(({ selects, changes }) => (selects.rating === measure && changes.rating) || 0),
  ]);
}

/** The boxes that hinder their owner, who may ignore some of each track. */
export function feltWounds(wounded: Wounds & { details?: Details }): Wounds {
  const felt = (boxes: number) => boxes && Math.max(0, boxes - bonusTo(wounded, "ignored boxes"));
  return { stun: felt(wounded.stun), physical: felt(wounded.physical) };
}

/** Two bonuses with one key are the same bonus. */
export function bonusKey({ name, on, when }: Bonus): string {
  return fold([name, on, when].join("|"));
}

export const SPECIALIZATION_DICE = 2;

export function specialization(skill: string, name: string, amount = SPECIALIZATION_DICE): Bonus {
  return { name, amount, on: skill, when: name, specialization: true };
}
