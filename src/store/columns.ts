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

export function encodeChecked({ storedAs }: Column, checked: unknown): unknown {
  if (checked === null || storedAs === "value") return checked;
  return storedAs === "flag" ? Number(checked) : JSON.stringify(checked);
}

/** Gives the values to store for these columns. Each is checked on the way in, so reading checks nothing. */
export function encoder(columns: Column[]): (fields: object) => unknown[] {
  const shape = Object.fromEntries(columns.map(({ key, schema }) => [key, schema]));
  const schema = z.compile(z.object(shape));
  return (fields) => {
    const checked = schema.parse(fields);
    return columns.map((column) => encodeChecked(column, checked[column.key]));
  };
}

/** Makes rows of values that are in the order of `columns`. */
export function decoder<Row>(columns: Column[], tag?: string): (values: unknown[]) => Row {
  // A copy of this is laid out for quick access, as an object that gains its keys one by one is not.
  const blank = Object.fromEntries([
    ...(tag ? [["tag", tag]] : []),
    ...columns.map(({ key }) => [key, null]),
  ]);
  return (values) => {
    const row = { ...blank };
    columns.forEach(({ key, storedAs }, index) => {
      const value = values[index];
      if (value === null) return;
      if (storedAs === "value") row[key] = value;
      else row[key] = storedAs === "flag" ? value === 1 : JSON.parse(value as string);
    });
    return row;
  };
}
