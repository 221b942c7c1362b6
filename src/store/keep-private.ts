import { chmodSync, statSync } from "node:fs";

/** Makes a file its owner's alone, however it came to be there. */
export function keepPrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // It is missing, or is not ours to change: someone else's, or mounted read-only.
  }
}
