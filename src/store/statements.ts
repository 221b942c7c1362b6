import { type Column, columnList, columnName, decoder, encoder, lister } from "./columns";
import { columnQuery, type Query } from "./readings";
import { Trie } from "./trie";

/** A statement that takes its scope, and then the values of a match. */
export interface Matching<Statement> {
  statement: Statement;
  list(match: object): unknown[];
}

interface Write {
  sql: string;
  encode(fields: object): unknown[];
}

/**
 * The SQL for one table, confined by one column. Wording a statement takes longer than running it, so each
 * is worded once, and filed under the keys that it matches or sets.
 */
export class Statements<Row> {
  readonly byId: Query<Row>;
  private readonly selects = new Trie<Matching<Query<Row>>>();
  private readonly counts = new Trie<Matching<Query<number>>>();
  private readonly distincts = new Trie<Query<unknown>>();
  private readonly deletes = new Trie<Matching<string>>();
  private readonly inserts = new Trie<Write>();
  private readonly updates = new Trie<Write | null>();

  constructor(
    private readonly table: { name: string; columns: Column[]; tag?: string },
    private readonly scope: string,
  ) {
    this.byId = this.select(null, ["id"]).statement;
  }

  /** With no `wanted`, of whole rows. */
  select(wanted: string[] | null, keys: string[]): Matching<Query<Row>> {
    const filed = this.selects.at(wanted?.join()).along(keys);
    filed.value ??= this.matching(keys, (rows) => {
      const { name, tag } = this.table;
      const columns = wanted ? this.columnsOf(wanted) : this.table.columns;
      const sql = `SELECT ${columnList(columns)} FROM ${rows} ORDER BY +id`;
      return { table: name, sql, make: decoder<Row>(columns, tag) };
    });
    return filed.value;
  }

  count(keys: string[]): Matching<Query<number>> {
    const filed = this.counts.along(keys);
    filed.value ??= this.matching(keys, (rows) =>
      columnQuery<number>(this.table.name, `SELECT count(*) FROM ${rows}`),
    );
    return filed.value;
  }

  distinct(key: string): Query<unknown> {
    const filed = this.distincts.at(key);
    filed.value ??= this.matching([], (rows) =>
      columnQuery(this.table.name, `SELECT DISTINCT "${columnName(key)}" FROM ${rows}`),
    ).statement;
    return filed.value;
  }

  delete(keys: string[]): Matching<string> {
    const filed = this.deletes.along(keys);
    filed.value ??= this.matching(keys, (rows) => `DELETE FROM ${rows}`);
    return filed.value;
  }

  /** It takes its scope, and then the values. */
  insert({ withId }: { withId: boolean }): Write {
    const filed = this.inserts.at(withId);
    if (!filed.value) {
      const columns = this.table.columns.filter(({ key }) => withId || key !== "id");
      const sql = `INSERT INTO ${this.table.name} (${this.scope}, ${columnList(columns)})
        VALUES (?, ${columns.map(() => "?")})`;
      filed.value = { sql, encode: encoder(columns) };
    }
    return filed.value;
  }

  /** It takes the values, its scope and an id. Null if no key is a column's. */
  update(keys: string[]): Write | null {
    const filed = this.updates.along(keys);
    if (filed.value === undefined) {
      const columns = this.columnsOf(keys);
      const assignments = columns.map(({ name }) => `"${name}" = ?`);
      const sql = `UPDATE ${this.table.name} SET ${assignments} WHERE ${this.scope} = ? AND id = ?`;
      filed.value = columns.length > 0 ? { sql, encode: encoder(columns) } : null;
    }
    return filed.value;
  }

  /** `word` is given the table with the condition on it. */
  private matching<Statement>(
    keys: string[],
    word: (rows: string) => Statement,
  ): Matching<Statement> {
    const columns = this.columnsOf(keys);
    const tests = [this.scope, ...columns.map(({ name }) => name)].map((name) => `"${name}" IS ?`);
    return {
      list: lister(columns),
      statement: word(`${this.table.name} WHERE ${tests.join(" AND ")}`),
    };
  }

  private columnsOf(keys: string[]): Column[] {
    return this.table.columns.filter(({ key }) => keys.includes(key));
  }
}
