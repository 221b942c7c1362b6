/** Deletes compiled files whose source is gone. A stale `tables.js` would be loaded in place of `tables/index.js`. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const DIST = join(__dirname, "..");

for (const file of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
  const source = join(DIST, "..", file.replace(/\.js$/, ".ts"));
  if (file.endsWith(".js") && !existsSync(source)) rmSync(join(DIST, file));
}
