import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TABLE_PAGES, withTables } from "../scripts/tables";
import { spellRows } from "../src/rules/magic/named-spells";
import { POWER_ROWS } from "../src/rules/qualities";
import { CONDITIONS } from "../src/subjects/conditions/rules";
import { POWER_RULES } from "../src/subjects/power/rules/lookup";
import { scenario } from "./support/scenario";

async function campaign(edition, ...lines) {
  const table = scenario();
  await table.play(`/campaign settings edition:${edition}`, ...lines, ":as Bob");
  const read = async (topic) => (await table.play(`/rules topic:"${topic}"`)).text;
  return { table, read };
}

test.each([
  ["sr3", "classic"],
  ["sr5", "sr5"],
])(
  "each %s spell, power, quality and condition is told in its row's words",
  async (edition, family) => {
    const { read } = await campaign(edition);
    const powers = Object.entries(POWER_RULES[family].powers).map(([name, row]) => ({
      name,
      ...row,
    }));
    for (const { name, summary } of [
      ...spellRows(family),
      ...POWER_ROWS[family],
      ...CONDITIONS,
      ...powers,
    ])
      expect(await read(name)).toContain(summary);
  },
);

test.each([
  ["PARASITES", "possesses a living body"],
  ["projection", "leaves their body"],
  ["what is a ward?", "astral wall"],
  ["banish", "drives a spirit away"],
  ["mana bolt", "Only Willpower resists"],
  ["apds", "Ballistic"],
  ["bear", "forest"],
  ["magic loss", "It is off in this campaign"],
  ["fire elemental", "Flame Aura"],
])("“%s” finds its topic", async (typed, words) => {
  expect(await (await campaign("sr3")).read(typed)).toContain(words);
});

test.each([
  ["sr1", "Every 2 successes"],
  ["sr5", "twice the spirit's hits"],
  ["cortex", "complication"],
])("Drain is explained as %s plays it", async (edition, words) => {
  expect(await (await campaign(edition)).read("drain")).toContain(words);
});

test("a topic of another edition says whose it is", async () => {
  expect(await (await campaign("sr3")).read("edge")).toContain("This rule is from SR5");
});

test("a misspelled topic is answered with the nearest", async () => {
  const { table } = await campaign("sr3");
  expect(await table.refusal("/rules topic:parasyte")).toContain("Did you mean Parasite");
});

test("a table's own type is a topic", async () => {
  const { read } = await campaign("sr5", "/spirit type name:ash like:fire powers:Fear");
  expect(await read("ash spirits")).toContain("It also has Fear");
});

test("a spirit's card explains its powers at its own Force", async () => {
  const { table } = await campaign("sr3", "/spirit add kind:nature type:swamp force:4 name:Mire");
  const { text } = await table.play("/spirit show spirit:Mire", ":click Explain");
  expect(text).toContain("twice the spirit's Force (8)");
});

test("a player learns no number or power of a seen spirit, and nothing of a hidden one", async () => {
  const { table } = await campaign(
    "sr3",
    "/spirit add kind:nature type:swamp force:7 name:Mire hidden:true",
  );
  const asked = "/rules topic:spirit spirit:Mire";
  expect(await table.refusal(asked)).toMatch(/no spirit/);
  await table.play(":as GM", "/spirit reveal spirit:Mire stats:false", ":as Bob");
  const { text } = await table.play(asked);
  expect(text).toContain("Only the GM knows");
  expect(text).not.toMatch(/7|Engulf/);
});

test("/help points to /rules for a topic", async () => {
  const { table } = await campaign("sr3");
  expect((await table.play("/help command:drain")).text).toContain("/rules topic:Drain");
  expect((await table.play(":click Explain the rule")).text).toContain("toll that magic takes");
});

test.each(TABLE_PAGES)(
  "the tables in %s are what the rows say; `npm run reference` writes them anew",
  (page) => {
    const text = readFileSync(join(__dirname, "..", page), "utf8").replaceAll("\r", "");
    expect(text).toContain("writes the table of");
    // Biome pads the cells once they are written.
    const unpadded = (markdown) => markdown.replace(/ *\| */g, "|").replace(/-{3,}/g, "---");
    expect(unpadded(text)).toBe(unpadded(withTables(text)));
  },
);
