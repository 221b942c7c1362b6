import { z } from "zod";

/** How the fields of a row go into SQL columns, and come back. */

export interface Column {
  key: string;
  name: string;
  schema: z.ZodType;
  storedAs: "value" | "flag" | "json";
}

export function columnName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function columnFor(key: string, schema: z.ZodType): Column {
  return { key, name: columnName(key), schema, storedAs: storageOf(schema) };
}

function storageOf(field: z.ZodType): Column["storedAs"] {
  const inner = field instanceof z.ZodNullable ? field.unwrap() : field;
  if (inner instanceof z.ZodBoolean) return "flag";
  const isValue = [z.ZodString, z.ZodNumber, z.ZodEnum].some((type) => inner instanceof type);
  return isValue ? "value" : "json";
}

export function columnList(columns: Column[]): string {
  return columns.map(({ name }) => `"${name}"`).join();
}

/** Gives a value that has passed its schema as SQL takes it. */
export function toStored({ storedAs }: Column, value: unknown): unknown {
  if (value === null || storedAs === "value") return value;
  return storedAs === "flag" ? Number(value) : JSON.stringify(value);
}

export function fromStored({ storedAs }: Column, stored: unknown): unknown {
  if (stored === null || storedAs === "value") return stored;
  return storedAs === "flag" ? stored === 1 : JSON.parse(stored as string);
}
