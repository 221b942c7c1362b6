import type { z } from "zod";
import { type Column, columnFor, columnList, columnName, fromStored, toStored } from "./columns";
import type { Store } from "./store";

/** A SQL table and the schema of its rows. A key `forceLost` is the column `force_lost`. */
export interface TableOf<Row> {
  name: string;
  schema: z.ZodType<Row>;
  columns: Column[];
  /** Reads every column, and is ready for a WHERE. */
  select: string;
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
  const columns = Object.entries(schema.shape).map(([key, field]) =>
    columnFor(key, field as z.ZodType),
  );
  return { name, schema, columns, select: selectOf(name, columns) };
}

/** Tags each row with its table, for rows that are mixed with another table's. */
export function tagged<Tag extends string, Row>(
  tag: Tag,
  table: TableOf<Row>,
): TableOf<Row & { tag: Tag }> {
  return { ...table, tag } as TableOf<Row & { tag: Tag }>;
}

function selectOf(name: string, columns: Column[]): string {
  return `SELECT ${columnList(columns)} FROM ${name}`;
}

function rowOf<Row>(
  { columns, tag }: Pick<AnyTable, "columns" | "tag">,
  field: (column: Column, at: number) => unknown,
): Row {
  const row: Record<string, unknown> = tag ? { tag } : {};
  columns.forEach((column, at) => {
    row[column.key] = field(column, at);
  });
  return row as Row;
}

/** A row from `SELECT *`. */
export function decodeRow<Row>(table: TableOf<Row>, stored: unknown): Row {
  return rowOf(table, (column) =>
    fromStored(column, (stored as Record<string, unknown>)[column.name]),
  );
}

/** Every value is checked against its schema on the way in, so reading checks nothing. */
function encoded(columns: Column[], fields: Record<string, unknown>): unknown[] {
  return columns.map((column) => toStored(column, column.schema.parse(fields[column.key])));
}

/** The column and value that confine every statement to one campaign, or one guild. */
type Owner = readonly [column: string, value: number | string];

/** The rows of one table within one scope. Matches are by equality, and results come oldest first. */
export class Rows<Row extends { id: number }> {
  constructor(
    private readonly store: Store,
    readonly table: TableOf<Row>,
    private readonly owner: Owner,
  ) {}

  find(id: number | null): Row | undefined {
    return id ? this.where({ id } as Partial<Row>)[0] : undefined;
  }

  /** A row that must exist. */
  get(id: number | null): Row {
    const row = this.find(id);
    if (!row) throw new Error(`${this.table.name} has no row ${id}`);
    return row;
  }

  where(match: Partial<Row> = {}): Row[] {
    return this.select(this.table, match);
  }

  /** Only some columns, for when there may be thousands of rows. */
  pluck<Key extends keyof Row>(keys: Key[], match: Partial<Row> = {}): Pick<Row, Key>[] {
    const columns = this.table.columns.filter(({ key }) => keys.includes(key as Key));
    return this.select(
      { ...this.table, columns, select: selectOf(this.table.name, columns) },
      match,
    );
  }

  /** The values that a column of plain values has. */
  distinct<Key extends keyof Row & string>(key: Key): Row[Key][] {
    return this.column(`DISTINCT "${columnName(key)}"`, {}) as Row[Key][];
  }

  count(match: Partial<Row> = {}): number {
    return this.column("count(*)", match)[0] as number;
  }

  add(fields: Omit<Row, "id" | "tag">): Row {
    const id = this.write(
      this.table.columns.filter(({ key }) => key !== "id"),
      fields,
    );
    return rowOf(this.table, ({ key }) => (key === "id" ? id : fields[key as keyof typeof fields]));
  }

  /** Adds a row whose id is settled already. */
  insert(row: Row): void {
    this.write(this.table.columns, row);
  }

  /** Like `set`, and gives the row as it now stands. */
  update(id: number, changes: Partial<Omit<Row, "id">>): Row {
    this.set(id, changes);
    return this.get(id);
  }

  /** Changes the given fields, skipping those that are undefined. */
  set(id: number, changes: Partial<Omit<Row, "id">>): void {
    const fields: Record<string, unknown> = changes;
    const columns = this.table.columns.filter(({ key }) => fields[key] !== undefined);
    if (columns.length === 0) return;
    const assignments = columns.map(({ name }) => `"${name}" = ?`);
    const { condition, values } = this.matching({ id } as Partial<Row>);
    this.store
      .sql(`UPDATE ${this.table.name} SET ${assignments} WHERE ${condition}`)
      .run(encoded(columns, fields), values);
  }

  remove(match: Partial<Row>): void {
    const { condition, values } = this.matching(match);
    this.store.sql(`DELETE FROM ${this.table.name} WHERE ${condition}`).run(values);
  }

  /** Gives the new row's id. */
  private write(columns: Column[], fields: Record<string, unknown>): number {
    const [ownerColumn, ownerId] = this.owner;
    const insert = this.store.sql(
      `INSERT INTO ${this.table.name} (${ownerColumn}, ${columnList(columns)}) VALUES (?, ${columns.map(() => "?")})`,
    );
    return Number(insert.run(ownerId, encoded(columns, fields)).lastInsertRowid);
  }

  private select(table: TableOf<Row>, match: Partial<Row>): Row[] {
    const { condition, values } = this.matching(match);
    return this.store.read(`${table.select} WHERE ${condition} ORDER BY +id`, values, (stored) =>
      rowOf<Row>(table, (column, at) => fromStored(column, stored[at])),
    );
  }

  private column(expression: string, match: Partial<Row>): unknown[] {
    const { condition, values } = this.matching(match);
    const query = `SELECT ${expression} FROM ${this.table.name} WHERE ${condition}`;
    return this.store.read(query, values, ([value]) => value);
  }

  private matching(match: Record<string, unknown>): { condition: string; values: unknown[] } {
    // It would pass for null, or for a match on every row.
    if (Object.values(match).includes(undefined))
      throw new Error(`A match on ${this.table.name} holds undefined`);
    const [ownerColumn, ownerId] = this.owner;
    const columns = this.table.columns.filter(({ key }) => key in match);
    const names = [ownerColumn, ...columns.map(({ name }) => name)];
    return {
      condition: names.map((name) => `"${name}" IS ?`).join(" AND "),
      values: [ownerId, ...columns.map((column) => toStored(column, match[column.key]))],
    };
  }
}

export function campaignRows<Row extends { id: number }>(
  store: Store,
  table: TableOf<Row>,
  campaignId: number,
): Rows<Row> {
  return new Rows(store, table, ["campaign_id", campaignId]);
}
