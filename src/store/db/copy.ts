import {
  chmodSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Database } from "better-sqlite3";

/** Writes a consistent copy that only its owner can read. It has its name only once it is whole. */
export function copyDatabase(db: Database, path: string): void {
  const draft = `${path}.partial-${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  removeDrafts(path);
  writeFileSync(draft, "", { mode: 0o600 });
  try {
    db.prepare("VACUUM INTO ?").run(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Removes what a kill has left of copies to this path. `ending` matches what their names add to it. */
export function removeDrafts(path: string, ending = ""): void {
  const [folder, name] = [dirname(path), basename(path)];
  const draft = new RegExp(`^${ending}\\.partial-\\d+(-journal)?$`);
  for (const file of readdirSync(folder))
    if (file.startsWith(name) && draft.test(file.slice(name.length)))
      rmSync(join(folder, file), { force: true });
}

/** Makes a file its owner's alone, however it came to be there. */
export function keepPrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // It is missing, or is not ours to change: someone else's, or mounted read-only.
  }
}
