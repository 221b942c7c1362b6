import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "better-sqlite3";

/** Writes a consistent copy that only its owner can read. It has its name only once it is whole. */
export function copyDatabase(db: Database, path: string): void {
  const draft = `${path}.partial-${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, "", { mode: 0o600 });
  try {
    db.prepare("VACUUM INTO ?").run(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
