import Database from "better-sqlite3";

function columnsOf(db: Database.Database, table: string, except: string[]): string[] {
  return db
    .prepare<[string], string>("SELECT name FROM pragma_table_info(?)")
    .pluck()
    .all(table)
    .filter((name) => !except.includes(name));
}

/** Repeats the first roll's entry, with its dice and its mentions. `changes` are SQL for the entry's columns. */
export function padJournal(path: string, rows: number, changes: Record<string, string> = {}): void {
  const db = new Database(path);
  const first = db.prepare("SELECT min(entry_id) FROM rolls").pluck().get();
  const entry = columnsOf(db, "journal", ["id", "interaction_id"]);
  db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})
    INSERT INTO journal (interaction_id, ${entry})
      SELECT '0' || (1000000000000000000 + i), ${entry.map((name) => changes[name] ?? name)} FROM n, journal WHERE id = ${first}`);
  for (const table of ["rolls", "mentions"]) {
    const names = columnsOf(db, table, ["id", "entry_id"]);
    db.exec(`INSERT INTO ${table} (entry_id, ${names})
      SELECT journal.id, ${names.map((name) => `${table}.${name}`)} FROM journal, ${table}
      WHERE entry_id = ${first} AND interaction_id LIKE '0%'`);
  }
  db.pragma("wal_checkpoint(TRUNCATE)");
  db.close();
}

/** Copies a table's newest row so many times. `changes` are SQL, in which `i` counts the copies. */
export function repeatRow(
  path: string,
  table: string,
  times: number,
  changes: Record<string, string>,
): void {
  const db = new Database(path);
  const names = columnsOf(db, table, ["id"]);
  db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${times})
    INSERT INTO ${table} (${names}) SELECT ${names.map((name) => changes[name] ?? name)}
    FROM n, ${table} WHERE id = (SELECT max(id) FROM ${table})`);
  db.close();
}

/** Copies the one open deadline, each copy with its offer and in a guild of its own, until there are so many. */
export function spreadDeadline(path: string, total: number): void {
  const copies = total - 1;
  repeatRow(path, "campaigns", copies, { guild_id: "'9' || i" });
  const inOwnCampaign = { campaign_id: "campaign_id + i" };
  repeatRow(path, "offers", copies, inOwnCampaign);
  repeatRow(path, "deadlines", copies, { ...inOwnCampaign, offer_id: "offer_id + i" });
  const db = new Database(path);
  const open = db.prepare("SELECT count(*) FROM deadlines WHERE wake_at IS NOT NULL").pluck().get();
  db.pragma("wal_checkpoint(TRUNCATE)");
  db.close();
  if (open !== total) throw new Error(`${open} deadlines are open, and not ${total}`);
}
