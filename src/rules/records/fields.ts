import { z } from "zod";
import { LIMITS } from "../limits";

/** The kinds of value that stored things share. */
export const rowId = z.int().positive();
export const discordId = z.string().regex(/^\d+$/);
export const nameText = z.string().min(1).max(LIMITS.name);
export const freeText = z.string().max(LIMITS.text);
export const tally = z.int().min(0);
/** In seconds, and well within what a `Date` can show. */
export const gameMoment = z.int().min(-1e12).max(1e12);

/** What only one subject keeps about a character or a spirit, by that subject's key. It holds no row ids. */
export const detailsSchema = z.record(z.string(), z.unknown());
export type Details = z.infer<typeof detailsSchema>;

/** One subject's part of `details`. */
export interface Slot<Value> {
  key: string;
  schema: z.ZodType;
  /** The blank for a row that has none. */
  of(row: { details: Details }): Value;
  /** Details in which it has this value, checked against its schema. Undefined takes it away. */
  holding(value: Value | undefined): Details;
}

export function slot<Value, Blank extends Value | undefined>(
  key: string,
  schema: z.ZodType<Value>,
  blank: Blank,
): Slot<Value | Blank> {
  return {
    key,
    schema,
    of: ({ details }) => (details[key] as Value | undefined) ?? blank,
    holding: (value) => ({ [key]: value === undefined ? undefined : schema.parse(value) }),
  };
}

/** The closed lists that both a subject and its table in the store go by. */

export const ASSET_KINDS = ["asset", "complication"] as const;
export const SPANS = ["scene", "session", "campaign"] as const;
export const TARGET_KINDS = ["bystander", "spirit", "spell", "ward", "focus"] as const;
