import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { refuse } from "../../rules/refusal";
import { keepPrivate } from "./copy";
import { MIGRATIONS, migrate } from "./migrate";

export const IN_MEMORY = ":memory:";
/** The endings of the files that make up a database. */
export const SIDE_FILES = ["", "-wal", "-shm"];

/** Another shard may be migrating. */
const OPENING_WAIT_MS = 30_000;
/** Waiting for a lock holds the whole process, so any longer wait is left to `WriteQueue`. */
const LOCK_WAIT_MS = 100;

// By code, since under jest SQLite's errors are not instances of Error.
function hasCode(error: unknown, code: RegExp): boolean {
  return code.test(String((error as { code?: unknown } | null)?.code));
}

export function isLocked(error: unknown): boolean {
  return hasCode(error, /^SQLITE_BUSY/);
}

export function isUnwritable(error: unknown): boolean {
  return hasCode(error, /^SQLITE_(FULL|IOERR|READONLY)/);
}

/** The messages of SQLite and the system do not say which file they mean, or what it is for. */
export function openStore(path: string): Store {
  try {
    return new Store(path);
  } catch (error) {
    if (isLocked(error))
      refuse(`The database ${path} is locked by another program. Close that first.`);
    if (!hasCode(error, /^(SQLITE_|E[A-Z]+$)/)) throw error;
    return refuse(
      `The database ${path} cannot be opened (${(error as Error).message}). It must be a Spiritbinder database, or a new file, in a folder that can be written to.`,
    );
  }
}

/** SQLite would take an empty file for a new database, so ours is never empty, even at first. */
export function requireContent(path: string): void {
  if (statSync(path).size > 0) return;
  refuse(
    `The database ${path} is empty (0 bytes), so something has cut it short. Put a backup in its place ` +
      "with `spiritbinder restore FILE`, or delete the file to start afresh.",
  );
}

function ensureFile(path: string): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    const blank = new Database(IN_MEMORY);
    // An action changes a few bytes in each of many indexes, and whole pages are what is written.
    blank.exec("PRAGMA page_size = 1024; PRAGMA user_version = 0");
    try {
      // SQLite gives its side files the mode of the database.
      writeFileSync(path, blank.serialize(), { flag: "wx", mode: 0o600, flush: true });
    } catch (error) {
      // Another shard may have made it meanwhile.
      if (!hasCode(error, /^EEXIST$/)) throw error;
    } finally {
      blank.close();
    }
  }
  requireContent(path);
}

/** One open database. */
export class Store {
  readonly db: Database.Database;
  /** The number of its newest migration. */
  readonly format: number;
  /** Something has been erased that the write-ahead log may still hold. */
  needsWipe = false;
  private step: number | null = null;
  private readonly statements = new Map<string, Database.Statement>();
  /** The answers to queries since the open transaction last wrote, and the count of `writes` then. */
  private readonly answers = new Map<string, unknown[]>();
  private answeredAt = 0;

  /** Opens a file, or in memory a new database or the bytes of one. */
  constructor(source: string | Buffer, migrations = MIGRATIONS) {
    const path = typeof source === "string" ? source : IN_MEMORY;
    if (path !== IN_MEMORY) ensureFile(path);
    this.db = new Database(source, { timeout: OPENING_WAIT_MS });
    try {
      this.db.pragma("journal_mode = WAL");
      if (path !== IN_MEMORY) for (const side of SIDE_FILES) keepPrivate(path + side);
      this.db.pragma("synchronous = FULL");
      // The 4 MB that SQLite would allow the log, were its pages of the usual size.
      this.db.pragma("wal_autocheckpoint = 4000");
      // In KB. The system caches the file too, and a commit that has split a page goes through all of this cache.
      this.db.pragma("cache_size = -400");
      this.db.pragma("foreign_keys = ON");
      // What a member or a GM deletes must not linger in the file's free pages.
      this.db.pragma("secure_delete = ON");
      // Every savepoint keeps the pages that it changes, which would otherwise go to a file.
      this.db.pragma("temp_store = MEMORY");
      migrate(this.db, migrations);
      this.db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
      this.format = this.db.pragma("user_version", { simple: true }) as number;
      this.db.function("current_step", () => this.step);
    } catch (error) {
      this.db.close();
      throw error;
    }
  }

  /** A prepared statement, kept for the next use. */
  sql(text: string): Database.Statement {
    let statement = this.statements.get(text);
    if (!statement) {
      statement = this.db.prepare(text);
      this.statements.set(text, statement);
    }
    return statement;
  }

  /**
   * A query's rows, as `make` gives them. Rules ask the same thing many times, so a transaction gets the
   * same rows again until it writes anything or leaves a savepoint. Nobody may change them.
   */
  read<Row>(query: string, values: unknown[], make: (stored: unknown[]) => Row): Row[] {
    const fresh = () => (this.sql(query).raw().all(values) as unknown[][]).map(make);
    if (!this.db.inTransaction) return fresh();
    const writes = this.writes();
    if (writes !== this.answeredAt) this.answers.clear();
    this.answeredAt = writes;
    const key = query + JSON.stringify(values);
    const rows = (this.answers.get(key) as Row[] | undefined) ?? fresh();
    this.answers.set(key, rows);
    return [...rows];
  }

  /** Runs `work` in the one write transaction, and commits only if it returns and `keep` agrees. */
  transaction<T>(work: () => T, keep: (result: T) => boolean = () => true): T {
    this.sql("BEGIN IMMEDIATE").run();
    let kept = false;
    try {
      const result = work();
      if (keep(result)) {
        this.sql("COMMIT").run();
        kept = true;
      }
      return result;
    } finally {
      if (!kept) this.takeBack("ROLLBACK");
      this.answers.clear();
    }
  }

  /** Runs `work` inside the transaction, and keeps what it wrote only if it returns and `keep` agrees. */
  savepoint<T>(work: () => T, keep: (result: T) => boolean = () => true): T {
    this.sql("SAVEPOINT work").run();
    let kept = false;
    try {
      const result = work();
      kept = keep(result);
      return result;
    } finally {
      if (!kept) this.takeBack("ROLLBACK TO work");
      if (this.db.inTransaction) this.sql("RELEASE work").run();
      this.answers.clear();
    }
  }

  /** After some errors, such as a full disk, SQLite has rolled back by itself. */
  private takeBack(rollback: string): void {
    if (this.db.inTransaction) this.sql(rollback).run();
  }

  /** Runs `work` with what it writes noted under an undo step, or with null under none. */
  recordingAs<T>(step: number | null, work: () => T): T {
    const outer = this.step;
    this.step = step;
    try {
      return work();
    } finally {
      this.step = outer;
    }
  }

  /** Rows written since the database was opened, to tell whether an action wrote any. */
  writes(): number {
    return this.sql("SELECT total_changes()").pluck().get() as number;
  }

  /** Empties the write-ahead log into the file. Gives false if another process or a full disk is in the way. */
  wipe(): boolean {
    try {
      return this.db.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
    } catch (error) {
      if (isLocked(error) || isUnwritable(error)) return false;
      throw error;
    }
  }

  close(): void {
    this.db.close();
  }
}
