import type Database from "better-sqlite3";
import { Trie } from "./trie";

/** Past this many rows read, all are let go once the work under way is done. */
const MOST_KEPT = 2_000;

const WRITE = /^(INSERT|UPDATE|DELETE)(?: OR (\w+))?(?: INTO| FROM)? (\w+)/;

const WITH_DEPENDANTS = `WITH RECURSIVE reached(name) AS (VALUES (?) UNION
  SELECT child.name FROM reached, sqlite_schema child, pragma_foreign_key_list(child.name) link
  WHERE child.type = 'table' AND link."table" = reached.name) SELECT name FROM reached`;

/** A SELECT that reads one table, and what to make of each row that it gives. */
export interface Query<Row> {
  table: string;
  sql: string;
  make(values: unknown[]): Row;
}

/** A query of one column. */
export function columnQuery<Value>(table: string, sql: string): Query<Value> {
  return { table, sql, make: ([value]) => value as Value };
}

/** The tables that a statement may change: its own, and for one that deletes, all that hang on that. */
export function tablesWrittenBy(db: Database.Database, sql: string): string[] {
  const [, verb, onConflict, table] = WRITE.exec(sql) ?? [];
  if (!table) throw new Error(`It is not clear what this writes to: ${sql}`);
  const deletes = verb === "DELETE" || onConflict === "REPLACE";
  return deletes ? (db.prepare(WITH_DEPENDANTS).pluck().all(table) as string[]) : [table];
}

/** One query's statement, and its answers since its table last changed. */
interface Reader {
  statement: Database.Statement;
  answers: Trie<readonly unknown[]> | null;
}

/** The answers to queries, each kept until its table changes. Rules ask the same thing many times. */
export class Readings {
  private readonly readers = new Map<Query<unknown>, Reader>();
  /** Those that hold answers, by their table. */
  private readonly holding = new Map<string, Reader[]>();
  private size = 0;
  /** The tables that the open transaction has written to. */
  private uncommitted = new Set<string>();
  private version: unknown;

  constructor(private readonly db: Database.Database) {}

  /** Straight from the database. */
  fresh<Row>(query: Query<Row>, values: unknown[]): Row[] {
    return (this.readerOf(query).statement.all(values) as unknown[][]).map(query.make);
  }

  kept<Row>(query: Query<Row>, values: unknown[], foretold?: Row[]): readonly Row[] {
    const reader = this.readerOf(query);
    if (!reader.answers) {
      reader.answers = new Trie();
      this.holdersOf(query.table).push(reader);
    }
    const answer = reader.answers.along(values);
    if (!answer.value) {
      answer.value = foretold ?? this.fresh(query, values);
      this.size += 1 + answer.value.length;
    }
    return answer.value as Row[];
  }

  /** SQLite's `data_version` changes when another process commits, and does not say to which tables. */
  holdFor(version: unknown): void {
    if (version !== this.version) this.clear();
    this.version = version;
  }

  written(table: string): void {
    this.forget(table);
    this.uncommitted.add(table);
  }

  rolledBack(): void {
    for (const table of this.uncommitted) this.forget(table);
  }

  settled(): void {
    this.uncommitted = new Set();
  }

  trim(): void {
    if (this.size > MOST_KEPT) this.clear();
  }

  private readerOf(query: Query<unknown>): Reader {
    let reader = this.readers.get(query);
    if (!reader) {
      reader = { statement: this.db.prepare(query.sql).raw(), answers: null };
      this.readers.set(query, reader);
    }
    return reader;
  }

  private holdersOf(table: string): Reader[] {
    const holders = this.holding.get(table) ?? [];
    this.holding.set(table, holders);
    return holders;
  }

  private forget(table: string): void {
    const holders = this.holding.get(table);
    for (let reader = holders?.pop(); reader; reader = holders?.pop()) reader.answers = null;
  }

  private clear(): void {
    for (const table of this.holding.keys()) this.forget(table);
    this.size = 0;
  }
}
