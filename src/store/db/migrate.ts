import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { refuse } from "../../rules/refusal";
import { copyDatabase, removeDrafts } from "./copy";

export const MIGRATIONS = join(dirname(require.resolve("spiritbinder/package.json")), "migrations");

/** Brings the database up to the newest numbered `.sql` file, after copying it aside. */
export function migrate(db: Database.Database, folder: string): void {
  const steps = readdirSync(folder)
    .filter((file) => /^\d+-.+\.sql$/.test(file))
    .map((file) => ({ version: Number.parseInt(file, 10), file }))
    .sort((a, b) => a.version - b.version);
  const newest = steps.at(-1)?.version ?? 0;
  const version = () => db.pragma("user_version", { simple: true }) as number;

  const found = version();
  if (found > newest) {
    refuse(
      `${db.name} was written by a newer Spiritbinder (format ${found}; this one reads ${newest}). Upgrade to open it.`,
    );
  }
  if (found === newest) {
    removeHalfCopies(db);
    return;
  }

  db.transaction(() => {
    // Read again under the lock: another shard may have migrated meanwhile.
    const current = version();
    removeHalfCopies(db);
    if (current >= newest) return;
    if (current > 0 && !db.memory) copyAside(db.name, newest);
    for (const step of steps.filter((step) => step.version > current)) {
      db.exec(readFileSync(join(folder, step.file), "utf8"));
    }
    db.pragma(`user_version = ${newest}`);
  }).immediate();
}

/** A copy is only ever made under the lock, so one that is found half made was cut short by a kill. */
function removeHalfCopies(db: Database.Database): void {
  if (!db.memory) removeDrafts(db.name, "\\.before-\\d+");
}

/** It reads by a connection of its own, since the one that holds the lock cannot copy. */
function copyAside(path: string, version: number): void {
  const reader = new Database(path);
  try {
    copyDatabase(reader, `${path}.before-${version}`);
  } finally {
    reader.close();
  }
}
