import { existsSync, renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { refuse } from "../../rules/refusal";
import { copyDatabase } from "./copy";
import { isLocked, requireContent, SIDE_FILES, Store } from "./store";

function using<T>(db: Database.Database, use: (db: Database.Database) => T): T {
  try {
    return use(db);
  } finally {
    db.close();
  }
}

export function requireDatabase(live: string): void {
  if (!existsSync(live))
    refuse(`There is no database at ${live}. Run this in the bot's folder, or set DATABASE_PATH.`);
  requireContent(live);
}

/** Copies the database while the bot runs. It migrates nothing, since the bot may be an older release. */
export function backUp(live: string, file: string): void {
  requireDatabase(live);
  if (existsSync(file))
    refuse(`${file} exists already. Choose another name, so that nothing is overwritten.`);
  using(new Database(live), (db) => copyDatabase(db, file));
}

/** Puts a backup in the database's place. Gives where the database that it replaces is kept, if there was one. */
export function restore(live: string, file: string): string | null {
  if (!existsSync(file)) refuse(`There is no file at ${file}.`);
  const draft = `${live}.restoring`;
  try {
    using(new Database(file, { readonly: true }), (backup) => {
      if (!isSound(backup))
        refuse(`${file} is not a whole Spiritbinder backup, so nothing was changed.`);
      copyDatabase(backup, draft);
    });
    const lastIds = lastIdsOf(live);
    using(new Store(draft).db, (db) => {
      // These were on their way when the backup was made, and have long been shown.
      db.exec("DELETE FROM outbox WHERE route <> 'held'");
      // Buttons from after the backup are still in the chat, and must never meet a new row of their id.
      for (const { name, seq } of lastIds) {
        const raised = db
          .prepare("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?")
          .run(seq, name);
        if (raised.changes === 0)
          db.prepare("INSERT INTO sqlite_sequence VALUES (?, ?)").run(name, seq);
      }
    });
    const kept = existsSync(live) ? `${live}.replaced-${Date.now()}` : null;
    for (const side of SIDE_FILES.filter((side) => existsSync(live + side))) {
      if (kept) renameSync(live + side, kept + side);
      else rmSync(live + side);
    }
    renameSync(draft, live);
    return kept;
  } finally {
    rmSync(draft, { force: true });
  }
}

function isSound(db: Database.Database): boolean {
  try {
    db.prepare("SELECT guild_id FROM campaigns").get();
    return db.pragma("quick_check", { simple: true }) === "ok";
  } catch {
    return false;
  }
}

/** Refuses if the bot has the database open. One that is damaged past reading gives no ids. */
function lastIdsOf(live: string): { name: string; seq: number }[] {
  if (!existsSync(live)) return [];
  return using(new Database(live, { timeout: 0 }), (db) => {
    try {
      db.pragma("locking_mode = EXCLUSIVE");
      db.exec("BEGIN EXCLUSIVE; COMMIT");
      return db
        .prepare<[], { name: string; seq: number }>("SELECT name, seq FROM sqlite_sequence")
        .all();
    } catch (error) {
      if (isLocked(error)) refuse("The bot is running. Stop it, then restore.");
      return [];
    }
  });
}
