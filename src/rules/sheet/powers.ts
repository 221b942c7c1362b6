import { z } from "zod";
import { fold } from "../../text/words";
import { LIMITS } from "../limits";
import type { Details } from "../records/fields";
import { nameText, slot } from "../records/fields";
import type { SheetList } from "./lists";

/** A sheet keeps its qualities, adept powers, metamagics, ware and critter powers in one list. */

export const sheetPowerSchema = z.object({
  name: nameText,
  /** It is 1 for a power that has no levels. */
  level: z.int().min(1).max(LIMITS.rating),
  /** What it is for, such as an Improved Ability's skill. */
  detail: nameText.nullable(),
  /** How many of its levels an imported sheet's ratings and bonuses have in them already. */
  counted: z.int().min(0).max(LIMITS.rating).optional(),
  /** The rolls that name it, if an import could not apply it and its name does not tell them. */
  bearsOn: nameText.optional(),
});
export type SheetPower = z.infer<typeof sheetPowerSchema>;

const MOST_POWERS = 150;

export const powersSlot = slot("qualities", z.array(sheetPowerSchema).max(MOST_POWERS), []);

/** The form in which two spellings of a power's name are compared. */
export function powerId(name: string): string {
  return fold(name)
    .replace(/armour/g, "armor")
    .replace(/defence/g, "defense")
    .replace(/centring/g, "centering")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Two powers with one key are the same power. */
export function powerKey({ name, detail }: Pick<SheetPower, "name" | "detail">): string {
  return `${powerId(name)}|${powerId(detail ?? "")}`;
}

/** A sheet's powers, in the form that `relisted` takes. */
export const POWERS: SheetList<SheetPower> = { slot: powersSlot, key: powerKey, most: MOST_POWERS };

type Holder = { details?: Details } | undefined;

export function powersOf(holder: Holder): SheetPower[] {
  return powersSlot.of({ details: holder?.details ?? {} });
}

export function powersNamed(holder: Holder, name: string): SheetPower[] {
  const id = powerId(name);
  return powersOf(holder).filter((power) => powerId(power.name) === id);
}

/** The level at which a sheet has a power. It is 0 if the sheet lacks it, or if there is no sheet. */
export function powerLevel(holder: Holder, name: string): number {
  return Math.max(0, ...powersNamed(holder, name).map(({ level }) => level));
}
