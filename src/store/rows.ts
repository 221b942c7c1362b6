import { z } from "zod";
import type { Query } from "./readings";
import type { Store } from "./store";
import { Trie } from "./trie";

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
  /** The statements that `Rows` has worded for it, by their shape. */
  worded: Trie<unknown>;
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
  return { name, schema, columns, worded: new Trie() };
}

export function columnName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** For a table whose rows travel beside those of another, and must be told from them. */
export function tagged<Tag extends string, Row>(
  tag: Tag,
  table: TableOf<Row>,
): TableOf<Row & { tag: Tag }> {
  return { ...table, tag, worded: new Trie() } as TableOf<Row & { tag: Tag }>;
}

function storageOf(field: z.ZodType): Column["storedAs"] {
  const inner = field instanceof z.ZodNullable ? field.unwrap() : field;
  if (inner instanceof z.ZodBoolean) return "flag";
  const isValue = [z.ZodString, z.ZodNumber, z.ZodEnum].some((type) => inner instanceof type);
  return isValue ? "value" : "json";
}

export function encodeChecked({ storedAs }: Column, checked: unknown): unknown {
  if (checked === null || storedAs === "value") return checked;
  return storedAs === "flag" ? Number(checked) : JSON.stringify(checked);
}

/** Makes rows of values that are in the order of `columns`. */
function decoder<Row>({ columns, tag }: Pick<AnyTable, "columns" | "tag">): Query<Row>["make"] {
  // A copy of this is laid out for quick access, as an object that gains its keys one by one is not.
  const blank = Object.fromEntries([
    ...(tag ? [["tag", tag]] : []),
    ...columns.map(({ key }) => [key, null]),
  ]);
  return (values) => {
    const row = { ...blank };
    columns.forEach(({ key, storedAs }, index) => {
      const value = values[index];
      if (value === null || storedAs === "value") row[key] = value;
      else row[key] = storedAs === "flag" ? value === 1 : JSON.parse(value as string);
    });
    return row;
  };
}

/** Gives the values to store for these columns. Each is checked on the way in, so reading checks nothing. */
function encoder(columns: Column[]): (fields: object) => unknown[] {
  const schema = z.compile(
    z.object(Object.fromEntries(columns.map((one) => [one.key, one.schema]))),
  );
  return (fields) => {
    const checked = schema.parse(fields);
    return columns.map((column) => encodeChecked(column, checked[column.key]));
  };
}

/** A row from `SELECT *`. */
export function decodeRow<Row>(table: TableOf<Row>, stored: unknown): Row {
  const decode = once(table.worded.at("decoder"), () => decoder<Row>(table));
  return decode(table.columns.map(({ name }) => (stored as Record<string, unknown>)[name]));
}

function once<T>(place: Trie<unknown>, make: () => T): T {
  place.value ??= make();
  return place.value as T;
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
    return [
      ...this.read(this.shapes("distinct").at(key), {}, (condition) => ({
        sql: `SELECT DISTINCT "${columnName(key)}" FROM ${this.table.name} WHERE ${condition}`,
        make: ([value]) => value as Row[Key],
      })),
    ];
  }

  count(match: Partial<Row> = {}): number {
    return this.read(this.shapes("count"), match, (condition) => ({
      sql: `SELECT count(*) FROM ${this.table.name} WHERE ${condition}`,
      make: ([count]) => count,
    }))[0] as number;
  }

  add(fields: Omit<Row, "id" | "tag">): Row {
    const { tag } = this.table;
    const id = this.write(fields, { withId: false });
    return Object.assign({}, fields, tag && { tag }, { id }) as unknown as Row;
  }

  /** Adds a row whose id is settled already. */
  insert(row: Row): void {
    this.write(row, { withId: true });
  }

  private write(fields: object, { withId }: { withId: boolean }): number {
    const { sql, encode } = once(this.shapes("insert").at(withId), () => {
      const columns = this.table.columns.filter(({ key }) => withId || key !== "id");
      const sql = `INSERT INTO ${this.table.name} (${this.scope[0]}, ${columnList(columns)})
        VALUES (?, ${columns.map(() => "?")})`;
      return { sql, encode: encoder(columns) };
    });
    return Number(this.store.sql(sql).run(this.scope[1], encode(fields)).lastInsertRowid);
  }

  /** Changes the given fields, skipping those that are undefined, and gives the row as it now stands. */
  update(id: number, changes: Partial<Omit<Row, "id">>): Row {
    const fields: Record<string, unknown> = changes;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    const { sql, encode } = once(this.shapes("update").along(keys), () => {
      const columns = this.columnsOf(keys);
      const assignments = columns.map(({ name }) => `"${name}" = ?`);
      const sql = `UPDATE ${this.table.name} SET ${assignments} WHERE id = ? AND ${this.scope[0]} = ?`;
      return { sql: columns.length > 0 && sql, encode: encoder(columns) };
    });
    if (sql) this.store.sql(sql).run(encode(fields), id, this.scope[1]);
    return this.get(id);
  }

  remove(match: Partial<Row>): void {
    const [sql, values] = this.matching(
      this.shapes("delete"),
      match,
      (condition) => `DELETE FROM ${this.table.name} WHERE ${condition}`,
    );
    this.store.sql(sql).run(values);
  }

  /** With no `keys`, whole rows. */
  private select(keys: string[] | null, match: Partial<Row>): readonly Row[] {
    return this.read(this.shapes("select").at(keys?.join()), match, (condition) => {
      const { name, tag } = this.table;
      const columns = keys ? this.columnsOf(keys) : this.table.columns;
      return {
        sql: `SELECT ${columnList(columns)} FROM ${name} WHERE ${condition} ORDER BY +id`,
        make: decoder<Row>({ columns, tag }),
      };
    });
  }

  private read<Value>(
    shapes: Trie<unknown>,
    match: Partial<Row>,
    word: (condition: string) => Omit<Query<Value>, "table">,
  ): readonly Value[] {
    const [query, values] = this.matching(shapes, match, (condition) => ({
      table: this.table.name,
      ...word(condition),
    }));
    return this.store.read(query, values);
  }

  /** What `word` makes of a match's condition, and the values for it. */
  private matching<Worded>(
    shapes: Trie<unknown>,
    match: Record<string, unknown>,
    word: (condition: string) => Worded,
  ): [Worded, unknown[]] {
    // It would match every row.
    if (Object.values(match).includes(undefined))
      throw new Error(`A match on ${this.table.name} holds undefined`);
    const keys = Object.keys(match);
    const { columns, worded } = once(shapes.along(keys), () => {
      const columns = this.columnsOf(keys);
      const names = [this.scope[0], ...columns.map(({ name }) => name)];
      return { columns, worded: word(names.map((name) => `"${name}" IS ?`).join(" AND ")) };
    });
    const values: unknown[] = [this.scope[1]];
    for (const column of columns) values.push(encodeChecked(column, match[column.key]));
    return [worded, values];
  }

  private columnsOf(keys: string[]): Column[] {
    return this.table.columns.filter(({ key }) => keys.includes(key));
  }

  /** Wording a statement takes longer than running it, so each shape of each verb is worded once. */
  private shapes(verb: string): Trie<unknown> {
    return this.table.worded.at(this.scope[0]).at(verb);
  }
}

export function campaignRows<Row extends { id: number }>(
  store: Store,
  table: TableOf<Row>,
  campaignId: number,
): Rows<Row> {
  return new Rows(store, table, ["campaign_id", campaignId]);
}
