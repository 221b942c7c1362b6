import { z } from "zod";
import { compiled } from "../rules/compiled";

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

const same = (value: string) => value;

/** The code that takes a value which is not null into its column, and out again. */
const CONVERSIONS = {
  value: { into: same, outOf: same },
  flag: { into: (value) => `Number(${value})`, outOf: (value) => `${value} === 1` },
  json: { into: (value) => `JSON.stringify(${value})`, outOf: (value) => `JSON.parse(${value})` },
} satisfies Record<Column["storedAs"], Record<string, typeof same>>;

function converted(way: "into" | "outOf", { storedAs }: Column, value: string): string {
  return `${value} === null ? null : ${CONVERSIONS[storedAs][way](value)}`;
}

/** The code for a row, given that of each field. */
function rowOf(
  columns: Column[],
  tag: string | undefined,
  field: (column: Column, at: number) => string,
): string {
  const fields = columns.map((column, at) => `${column.key}: ${field(column, at)}`);
  return `{ ${tag ? [`tag: "${tag}"`, ...fields] : fields} }`;
}

/** Gives these columns' values as SQL takes them, without a check. */
export function lister(columns: Column[]): (fields: object) => unknown[] {
  const values = columns.map((column) => converted("into", column, `fields.${column.key}`));
  return compiled("fields", `[${values}]`);
}

/** Gives the values to store for these columns. Each is checked on the way in, so reading checks nothing. */
export function encoder(columns: Column[]): (fields: object) => unknown[] {
  const shape = Object.fromEntries(columns.map(({ key, schema }) => [key, schema]));
  const schema = z.compile(z.object(shape));
  const list = lister(columns);
  return (fields) => list(schema.parse(fields));
}

/** Makes rows of values that are in the order of `columns`. */
export function decoder<Row>(columns: Column[], tag?: string): (values: unknown[]) => Row {
  return compiled(
    "values",
    rowOf(columns, tag, (column, at) => converted("outOf", column, `values[${at}]`)),
  );
}

/** Makes the same rows of the fields that were just stored, and their new id. */
export function assembler<Row>(
  columns: Column[],
  tag?: string,
): (fields: object, id: number) => Row {
  return compiled(
    "fields, id",
    rowOf(columns, tag, ({ key }) => (key === "id" ? key : `fields.${key}`)),
  );
}
