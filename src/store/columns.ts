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

/**
 * One loop for every table's rows is several times slower than a function for each, so those are written here.
 * They are made of the schemas' keys alone, and never of data.
 */
function compiled<From, To>(parameter: string, result: string): (from: From) => To {
  return new Function(parameter, `return ${result}`) as (from: From) => To;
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
  const fields = columns.map(
    (column, at) => `${column.key}: ${converted("outOf", column, `values[${at}]`)}`,
  );
  return compiled("values", `{ ${tag ? [`tag: "${tag}"`, ...fields] : fields} }`);
}
