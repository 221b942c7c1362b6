import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename } from "node:path";
import { refuse } from "../rules/refusal";
import type { Upload } from "../table/request";
import { clean, clip } from "../text/words";

/** The file at a path, which may be as a shell writes it when a file is dragged in: `~/My\ Mage.chum5`. */
export function upload(typed: string): Upload {
  const shown = clip(clean(typed), 200);
  const unescaped = typed.replace(/\\(.)/g, "$1").replace(/^~(?=\/)/, homedir);
  const path =
    [typed, unescaped].find((one) => existsSync(one) && statSync(one).isFile()) ??
    refuse(`There is no file at ${shown}.`);
  return {
    name: basename(path),
    size: statSync(path).size,
    read: () => readFile(path).catch(() => refuse(`The file at ${shown} cannot be opened.`)),
  };
}
