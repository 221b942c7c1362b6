import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const ROOT = join(__dirname, "..");

/** Every import among the sources. One that brings only types runs no code. */
const IMPORTS = ["src", "commands"]
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((file) => `${top}/${file}`),
  )
  .filter((from) => from.endsWith(".ts"))
  .flatMap((from) =>
    [
      ...readFileSync(join(ROOT, from), "utf8").matchAll(
        /^(?:import|export) (type )?[^;]*? from "([^"]+)";/gm,
      ),
    ].map(([, onlyTypes, path]) => ({
      from,
      to: path.startsWith(".") ? relative(ROOT, join(ROOT, dirname(from), path)) : path,
      runs: !onlyTypes,
    })),
  );

const offenders = (isWrong) => IMPORTS.filter(isWrong).map(({ from, to }) => `${from} → ${to}`);
const CORE = /^src\/(table|cards|game|store|odds|rules|text|dice)\//;
const subjectOf = (path) => /^src\/subjects\/([\w-]+)(\/|$)/.exec(path)?.[1];

test("neither the core nor an edition imports a subject, not even its types", () => {
  expect(IMPORTS.length).toBeGreaterThan(2_000);
  expect(
    offenders(
      ({ from, to }) =>
        (CORE.test(from) || from.startsWith("src/editions/")) &&
        /^(src\/subjects|commands)/.test(to),
    ),
  ).toEqual([]);
});

test("the core knows the editions only by their two tables", () => {
  expect(
    offenders(({ from, to }) => CORE.test(from) && /^src\/editions\/(?!telling$)/.test(to)),
  ).toEqual([]);
});

test("subjects import each other one way only", () => {
  const edges = IMPORTS.map(({ from, to }) => [subjectOf(from), subjectOf(to)]).filter(
    ([a, b]) => a && b && a !== b,
  );
  const reaches = (from, goal, seen = new Set()) =>
    edges.some(
      ([a, b]) => a === from && !seen.has(b) && (b === goal || reaches(b, goal, seen.add(b))),
    );
  expect(edges).toContainEqual(["parasite", "banishing"]);
  expect([...new Set(edges.flat())].filter((subject) => reaches(subject, subject))).toEqual([]);
});

/** A file's floor, be it in the core, an edition or a subject. */
function floorOf(path) {
  const [, inner] = /^src\/(?:subjects|editions)\/[^/]+\/(\w+)/.exec(path) ?? [];
  const name = inner ?? /^(?:src\/)?([\w.@-]+)/.exec(path)[1];
  return (
    {
      actions: "game",
      index: "game",
      state: "rules",
      free: "rules",
      text: "rules",
      sheet: "rules",
      telling: "cards",
      basics: "rules",
      classic: "game",
      sr5: "game",
    }[name] ?? name
  );
}

const DISCORD = ["discord.js", "discord-api-types", "@discordjs"];
const DOORS = ["discord", "terminal"];
const ABOVE_GAME = [...DOORS, "commands", "table"];
test.each([
  ["dice", [...ABOVE_GAME, ...DISCORD, "game", "cards", "store", "odds", "sheets", "rules"]],
  ["rules", [...ABOVE_GAME, ...DISCORD, "game", "cards", "store", "odds", "sheets", "node"]],
  ["odds", [...ABOVE_GAME, ...DISCORD, "game", "cards", "store"]],
  ["sheets", [...ABOVE_GAME, ...DISCORD, "game", "cards", "store"]],
  ["store", [...ABOVE_GAME, ...DISCORD, "game", "cards", "odds", "sheets"]],
  ["cards", [...ABOVE_GAME, "game", "store"]],
  ["game", [...ABOVE_GAME, ...DISCORD, "better-sqlite3"]],
  ["table", [...DOORS, "commands", "better-sqlite3"]],
  ["commands", [...DOORS, "store", "better-sqlite3"]],
  ["discord", ["terminal", "commands", "game", "store", "dice", "better-sqlite3"]],
  ["terminal", ["discord", "commands", "game", "store", "better-sqlite3"]],
])("%s runs no code of a floor above it", (floor, barred) => {
  expect(
    offenders(
      ({ from, to, runs }) => runs && floorOf(from) === floor && barred.includes(floorOf(to)),
    ),
  ).toEqual([]);
});

test.each([
  ["dice", ["table", "game", "cards", "store", "rules"]],
  ["rules", ["table", "game", "cards", "store"]],
  ["store", ["table", "game", "cards"]],
  ["cards", ["table", "game", "store"]],
])("the core's %s takes no types from a floor above it", (floor, barred) => {
  expect(
    offenders(
      ({ from, to }) => CORE.test(from) && floorOf(from) === floor && barred.includes(floorOf(to)),
    ),
  ).toEqual([]);
});

test("an edition's name is rarely compared outside its own files", () => {
  const comparisons = [...new Set(IMPORTS.map(({ from }) => from))]
    .filter((file) => !/\b(classic|sr5|cortex)\b/.test(file))
    .flatMap((file) =>
      readFileSync(join(ROOT, file), "utf8")
        .split("\n")
        .filter((line) => /(===|!==|case) "(sr1|sr3|sr5|classic|cortex)"/.test(line))
        .map((line) => `${file}: ${line.trim()}`),
    );
  expect(comparisons.slice(20)).toEqual([]);
});
