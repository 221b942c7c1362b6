import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings } from "../../src/settings";
import { parsePairs } from "../../src/terminal/line";
import { upload } from "../../src/terminal/upload";

const folder = mkdtempSync(join(tmpdir(), "spiritbinder-input-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  "name:Bob, force:2",
  'name:"Bob", force:2',
  'force:2, name:"Bob",',
  'name:"Bob",force:2',
])("a comma between options is no part of a value: %s", (typed) => {
  expect(parsePairs(typed, ["name", "force"], "/x")).toEqual({ name: "Bob", force: "2" });
});

test("a path may have the escapes of a file dragged into the terminal", async () => {
  writeFileSync(join(folder, "My (old) mage"), "sheet");
  const file = upload(join(folder, "My (old) mage").replace(/[ ()\\]/g, "\\$&"));
  expect(String(await file.read())).toBe("sheet");
});

test.each([
  ["a folder", folder],
  ["too long", "x".repeat(5_000)],
  ["impossible", "a\0b"],
])("a path that is %s is refused", (_, path) => {
  expect(() => upload(path)).toThrow("There is no file at");
});

test.each(["utf8", "utf16le"])("a .env saved as %s with a BOM gives its settings", (encoding) => {
  const path = join(folder, ".env");
  writeFileSync(path, "\uFEFFDATABASE_PATH=café.db\r\nLOG_LEVEL = Debug\r\n", encoding);
  expect(readSettings({}, path)).toEqual({ DATABASE_PATH: "café.db", LOG_LEVEL: "debug" });
});
