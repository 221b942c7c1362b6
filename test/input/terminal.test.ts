import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "../../src/settings";
import { parsePairs } from "../../src/terminal/line";
import { upload } from "../../src/terminal/upload";
import { scratchFolder } from "../support/standin";

test.each([
  "name:Bob, force:2",
  'name:"Bob", force:2',
  'force:2, name:"Bob",',
  'name:"Bob",force:2',
])("a comma between options is no part of a value: %s", (typed) => {
  expect(parsePairs(typed, ["name", "force"], "/x")).toEqual({ name: "Bob", force: "2" });
});

test("a path may have the escapes of a file dragged into the terminal", async () => {
  const path = join(scratchFolder(), "My (old) mage");
  writeFileSync(path, "sheet");
  const file = upload(path.replace(/[ ()\\]/g, "\\$&"));
  expect(String(await file.read())).toBe("sheet");
});

test.each([
  ["a folder", __dirname],
  ["too long", "x".repeat(5_000)],
  ["impossible", "a\0b"],
])("a path that is %s is refused", (_, path) => {
  expect(() => upload(path)).toThrow("There is no file at");
});

test.each(["utf8", "utf16le"])("a .env saved as %s with a BOM gives its settings", (encoding) => {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, "\uFEFFDATABASE_PATH=café.db\r\nLOG_LEVEL = Debug\r\n", encoding);
  expect(readSettings({}, path)).toEqual({ DATABASE_PATH: "café.db", LOG_LEVEL: "debug" });
});
