import type { z } from "zod";
import { memoized } from "../rules/memo";
import { assembler, type Column, columnFor, decoder } from "./columns";
import type { Query } from "./readings";
import { type Matching, Statements } from "./statements";
import type { Store } from "./store";

/** A SQL table and the schema of its rows. A key `forceLost` is the column `force_lost`. */
export interface TableOf<Row> {
  name: string;
  schema: z.ZodType<Row>;
  columns: Column[];
  /** Makes a row of the values of all its columns. */
  decode(values: unknown[]): Row;
  /** Makes the same of the fields that were just stored. */
  assemble(fields: object, id: number): Row;
  statementsWithin(scopeColumn: string): Statements<Row>;
  /** Put on each row as it is read, and not stored. */
  tag?: string;
}

/** A row of any table, for what works on them all alike. */
export type AnyRow = { id: number } & Record<string, unknown>;
export type AnyTable = TableOf<AnyRow>;

function tableOf<Row>(
  name: string,
  schema: z.ZodType<Row>,
  columns: Column[],
  tag?: string,
): TableOf<Row> {
  const statementsWithin = memoized(
    (scope: string) => new Statements<Row>({ name, columns, tag }, scope),
  );
  const [decode, assemble] = [decoder<Row>(columns, tag), assembler<Row>(columns, tag)];
  return { name, schema, columns, decode, assemble, statementsWithin, tag };
}

export function defineTable<Shape extends z.ZodRawShape>(
  name: string,
  schema: z.ZodObject<Shape>,
): TableOf<z.infer<z.ZodObject<Shape>>> {
  const columns = Object.entries(schema.shape).map(([key, field]) =>
    columnFor(key, field as z.ZodType),
  );
  return tableOf(name, schema, columns);
}

/** For a table whose rows travel beside those of another, and must be told from them. */
export function tagged<Tag extends string, Row>(
  tag: Tag,
  { name, schema, columns }: TableOf<Row>,
): TableOf<Row & { tag: Tag }> {
  return tableOf(name, schema, columns, tag) as TableOf<Row & { tag: Tag }>;
}

/** A row from `SELECT *`. */
export function decodeRow<Row>({ columns, decode }: TableOf<Row>, stored: unknown): Row {
  return decode(columns.map(({ name }) => (stored as Record<string, unknown>)[name]));
}

/** The column and value that confine every statement to one campaign, or one guild. */
type Owner = readonly [column: string, value: number | string];

/** The rows of one table within one scope. Matches are by equality, and results come oldest first. */
export class Rows<Row extends { id: number }> {
  private readonly statements: Statements<Row>;
  private readonly scope: Owner[1];

  constructor(
    private readonly store: Store,
    readonly table: TableOf<Row>,
    owner: Owner,
  ) {
    this.statements = table.statementsWithin(owner[0]);
    this.scope = owner[1];
  }

  find(id: number | null): Row | undefined {
    return id ? this.store.read(this.statements.byId, [this.scope, id])[0] : undefined;
  }

  /** A row that must exist. */
  get(id: number | null): Row {
    const row = this.find(id);
    if (!row) throw new Error(`${this.table.name} has no row ${id}`);
    return row;
  }

  where(match: Partial<Row> = {}): Row[] {
    return this.read(this.statements.select(null, Object.keys(match)), match).slice();
  }

  /** Only some columns, for when there may be thousands of rows. */
  pluck<Key extends keyof Row>(keys: Key[], match: Partial<Row> = {}): Pick<Row, Key>[] {
    return this.read(this.statements.select(keys as string[], Object.keys(match)), match).slice();
  }

  /** The values that a column of plain values has. */
  distinct<Key extends keyof Row & string>(key: Key): Row[Key][] {
    return this.store.read(this.statements.distinct(key), [this.scope]).slice() as Row[Key][];
  }

  count(match: Partial<Row> = {}): number {
    return this.read(this.statements.count(Object.keys(match)), match)[0] ?? 0;
  }

  add(fields: Omit<Row, "id" | "tag">): Row {
    const { sql, encode } = this.statements.insert({ withId: false });
    const id = Number(this.store.sql(sql).run(this.scope, encode(fields)).lastInsertRowid);
    return this.table.assemble(fields, id);
  }

  /** Adds a row whose id is settled already. */
  insert(row: Row): void {
    const { sql, encode } = this.statements.insert({ withId: true });
    this.store.sql(sql).run(this.scope, encode(row));
  }

  /** For a row that was just added, and that nobody will change in place: finding it then takes no query. */
  remember(row: Row): void {
    this.store.foretell(this.statements.byId, [this.scope, row.id], [row]);
  }

  /** Like `set`, and gives the row as it now stands. */
  update(id: number, changes: Partial<Omit<Row, "id">>): Row {
    this.set(id, changes);
    return this.get(id);
  }

  /** Changes the given fields, skipping those that are undefined. */
  set(id: number, changes: Partial<Omit<Row, "id">>): void {
    const fields: Record<string, unknown> = changes;
    const write = this.statements.update(
      Object.keys(fields).filter((key) => fields[key] !== undefined),
    );
    if (write) this.store.sql(write.sql).run(write.encode(fields), this.scope, id);
  }

  remove(match: Partial<Row>): void {
    const { statement, list } = this.statements.delete(Object.keys(match));
    this.store.sql(statement).run(this.valuesOf(list, match));
  }

  private read<Value>(
    { statement, list }: Matching<Query<Value>>,
    match: Partial<Row>,
  ): readonly Value[] {
    return this.store.read(statement, this.valuesOf(list, match));
  }

  private valuesOf(list: Matching<unknown>["list"], match: Partial<Row>): unknown[] {
    // It would pass for null, or for a match on every row.
    if (Object.values(match).includes(undefined))
      throw new Error(`A match on ${this.table.name} holds undefined`);
    return [this.scope, ...list(match)];
  }
}

export function campaignRows<Row extends { id: number }>(
  store: Store,
  table: TableOf<Row>,
  campaignId: number,
): Rows<Row> {
  return new Rows(store, table, ["campaign_id", campaignId]);
}
