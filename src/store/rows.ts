import { z } from "zod";
import { cached } from "./cached";
import type { Store } from "./store";

export interface Column {
  key: string;
  name: string;
  schema: z.ZodType;
  storedAs: "value" | "flag" | "json";
}

/** A SQL table and the schema of its rows. A key `forceLost` is the column `force_lost`. */
export interface TableOf<Row> {
  name: string;
  schema: z.ZodType<Row>;
  columns: Column[];
  /** Reads every column, and is ready for a WHERE. */
  select: string;
  /** The statements that `Rows` has worded for it, by their shape. */
  worded: Map<string, string>;
  /** Put on each row as it is read, and not stored. */
  tag?: string;
}

/** A row of any table, for what works on them all alike. */
export type AnyRow = { id: number } & Record<string, unknown>;
export type AnyTable = TableOf<AnyRow>;

export function defineTable<Shape extends z.ZodRawShape>(
  name: string,
  schema: z.ZodObject<Shape>,
): TableOf<z.infer<z.ZodObject<Shape>>> {
  const columns = Object.entries(schema.shape).map(([key, field]) => ({
    key,
    name: columnName(key),
    schema: field as z.ZodType,
    storedAs: storageOf(field as z.ZodType),
  }));
  const select = `SELECT ${columnList(columns)} FROM ${name}`;
  return { name, schema, columns, select, worded: new Map() };
}

export function columnName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** For a table whose rows travel beside those of another, and must be told from them. */
export function tagged<Tag extends string, Row>(
  tag: Tag,
  table: TableOf<Row>,
): TableOf<Row & { tag: Tag }> {
  return { ...table, tag, worded: new Map() } as TableOf<Row & { tag: Tag }>;
}

function storageOf(field: z.ZodType): Column["storedAs"] {
  const inner = field instanceof z.ZodNullable ? field.unwrap() : field;
  if (inner instanceof z.ZodBoolean) return "flag";
  const isValue = [z.ZodString, z.ZodNumber, z.ZodEnum].some((type) => inner instanceof type);
  return isValue ? "value" : "json";
}

/** Every value is checked against its schema on the way in, so reading checks nothing. */
function encode(column: Column, value: unknown): unknown {
  return encodeChecked(column, column.schema.parse(value));
}

export function encodeChecked({ storedAs }: Column, checked: unknown): unknown {
  if (checked === null || storedAs === "value") return checked;
  return storedAs === "flag" ? Number(checked) : JSON.stringify(checked);
}

/** `values` are in the order of `columns`. */
function decode<Row>({ columns, tag }: Pick<AnyTable, "columns" | "tag">, values: unknown[]): Row {
  const row: Record<string, unknown> = tag ? { tag } : {};
  columns.forEach(({ key, storedAs }, index) => {
    const value = values[index];
    if (value === null || storedAs === "value") row[key] = value;
    else row[key] = storedAs === "flag" ? value === 1 : JSON.parse(value as string);
  });
  return row as Row;
}

/** A row from `SELECT *`. */
export function decodeRow<Row>(table: TableOf<Row>, stored: unknown): Row {
  return decode(
    table,
    table.columns.map(({ name }) => (stored as Record<string, unknown>)[name]),
  );
}

export function columnList(columns: Column[]): string {
  return columns.map(({ name }) => `"${name}"`).join();
}

/** The column and value that confine every statement to one campaign, or one guild. */
type Owner = readonly [column: string, value: number | string];

/** The rows of one table within one scope. Matches are by equality, and results come oldest first. */
export class Rows<Row extends { id: number }> {
  constructor(
    private readonly store: Store,
    readonly table: TableOf<Row>,
    private readonly scope: Owner,
  ) {}

  find(id: number | null): Row | undefined {
    return id ? this.select(null, { id } as Partial<Row>)[0] : undefined;
  }

  /** A row that must exist. */
  get(id: number | null): Row {
    const row = this.find(id);
    if (!row) throw new Error(`${this.table.name} has no row ${id}`);
    return row;
  }

  where(match: Partial<Row> = {}): Row[] {
    return [...this.select(null, match)];
  }

  /** Only some columns, for when there may be thousands of rows. */
  pluck<Key extends keyof Row>(keys: Key[], match: Partial<Row> = {}): Pick<Row, Key>[] {
    return [...this.select(keys as string[], match)];
  }

  /** The values that a column of plain values has. */
  distinct<Key extends keyof Row & string>(key: Key): Row[Key][] {
    const [query, values] = this.matching(
      `distinct ${key}`,
      {},
      (condition) =>
        `SELECT DISTINCT "${columnName(key)}" FROM ${this.table.name} WHERE ${condition}`,
    );
    return [...this.store.read(query, values, ([value]) => value as Row[Key])];
  }

  count(match: Partial<Row> = {}): number {
    const [query, values] = this.matching(
      "count",
      match,
      (condition) => `SELECT count(*) FROM ${this.table.name} WHERE ${condition}`,
    );
    return this.store.read(query, values, ([count]) => count)[0] as number;
  }

  add(fields: Omit<Row, "id" | "tag">): Row {
    return this.write(
      this.table.columns.filter(({ key }) => key !== "id"),
      fields,
    );
  }

  /** Adds a row whose id is settled already. */
  insert(row: Row): void {
    this.write(this.table.columns, row);
  }

  private write(columns: Column[], fields: Omit<Row, "id" | "tag">): Row {
    const values = columns.map((column) =>
      encode(column, fields[column.key as keyof typeof fields]),
    );
    const query = this.worded(`insert ${columns.length}`, () => {
      const names = [this.scope[0], ...columns.map(({ name }) => `"${name}"`)];
      return `INSERT INTO ${this.table.name} (${names}) VALUES (${names.map(() => "?")})`;
    });
    const { lastInsertRowid } = this.store.sql(query).run(this.scope[1], ...values);
    const { tag } = this.table;
    return { ...fields, ...(tag && { tag }), id: Number(lastInsertRowid) } as unknown as Row;
  }

  /** Changes the given fields, skipping those that are undefined, and gives the row as it now stands. */
  update(id: number, changes: Partial<Omit<Row, "id">>): Row {
    const fields: Record<string, unknown> = changes;
    const columns = this.table.columns.filter(({ key }) => fields[key] !== undefined);
    const values = columns.map((column) => encode(column, fields[column.key]));
    if (columns.length === 0) return this.get(id);
    const assignments = columns.map(({ name }) => `"${name}" = ?`);
    this.store
      .sql(`UPDATE ${this.table.name} SET ${assignments} WHERE id = ? AND ${this.scope[0]} = ?`)
      .run(...values, id, this.scope[1]);
    return this.get(id);
  }

  remove(match: Partial<Row>): void {
    const [query, values] = this.matching(
      "delete",
      match,
      (condition) => `DELETE FROM ${this.table.name} WHERE ${condition}`,
    );
    this.store.sql(query).run(values);
  }

  /** With no `keys`, whole rows. */
  private select(keys: string[] | null, match: Partial<Row>): readonly Row[] {
    const { name, tag, columns: all } = this.table;
    const columns = keys ? all.filter(({ key }) => keys.includes(key)) : all;
    const [query, values] = this.matching(
      `select ${keys}`,
      match,
      (condition) => `SELECT ${columnList(columns)} FROM ${name} WHERE ${condition} ORDER BY +id`,
    );
    return this.store.read(query, values, (row) => decode<Row>({ columns, tag }, row));
  }

  /** The statement that `word` makes of a match's condition, and its values. */
  private matching(
    verb: string,
    match: Record<string, unknown>,
    word: (condition: string) => string,
  ): [string, unknown[]] {
    const tests = [this.scope[0]];
    const values: unknown[] = [this.scope[1]];
    for (const [key, value] of Object.entries(match)) {
      const column = this.table.columns.find((one) => one.key === key);
      // It would match every row.
      if (value === undefined) throw new Error(`A match on ${this.table.name} holds undefined`);
      if (!column) continue;
      tests.push(column.name);
      values.push(encodeChecked(column, value));
    }
    const query = this.worded(`${verb} ${tests}`, () =>
      word(tests.map((name) => `"${name}" IS ?`).join(" AND ")),
    );
    return [query, values];
  }

  /** Wording a statement takes longer than running it, so each shape is worded once. */
  private worded(shape: string, word: () => string): string {
    return cached(this.table.worded, `${this.scope[0]} ${shape}`, word);
  }
}

export function campaignRows<Row extends { id: number }>(
  store: Store,
  table: TableOf<Row>,
  campaignId: number,
): Rows<Row> {
  return new Rows(store, table, ["campaign_id", campaignId]);
}
