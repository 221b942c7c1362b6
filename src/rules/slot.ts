import { z } from "zod";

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
