import { fairnessOf, tallyFaces } from "../../src/dice/fairness";
import { scenario } from "../support/scenario";
import { ABBY, FIGHT, fileText } from "./support";

test("an entry gives who, the command as typed, the dice and the outcome, newest first", async () => {
  const table = scenario();
  await table.play(ABBY, ":dice 5,2", "/roll pool:2 tn:4", ":as GM");
  await table.play('/character set ratings:"cha 2" as:Abby');
  const { text } = await table.play(":as Bob", "/campaign log");
  expect(text).toMatch(
    /^The log of Main\nGM \/character set ratings:"cha 2" as:Abby\n→ Abby's sheet is updated.*Ann \/roll pool:2 tn:4\nRoll: ✓ 5 ✗ 2.*→ Abby gets 1 success/s,
  );
});

test("pages hold every entry once", async () => {
  const table = scenario();
  for (let n = 1; n <= 17; n++) await table.play(`/roll pool:1 label:n${n}`);
  const pages = [await table.play("/campaign log")];
  while (pages.at(-1).buttons.includes("Next page"))
    pages.push(await table.play(":click Next page"));
  const labels = pages.flatMap(({ text }) => text.match(/(?<=label:n)\d+/g).map(Number));
  expect(labels).toEqual(Array.from({ length: 17 }, (_, n) => 17 - n));
  expect(await table.refusal("/campaign log page:4")).toContain("no page 4");
});

test("a character's or a spirit's log follows it through a new name, and outlasts it", async () => {
  const table = scenario();
  await table.play(ABBY, FIGHT, ":as Bob", "/character create name:Dax", "/roll pool:2");
  await table.play(":as Ann", "/character edit name:Abigail");
  const abby = (await table.play("/campaign log character:abigail")).text;
  expect([abby.includes("/summon"), abby.includes("Dax")]).toEqual([true, false]);
  await table.play(":click Give up");
  const { text } = await table.play('/campaign log spirit:"Rabbit Parasite"');
  expect(text.match(/^Ann .*/gm)).toEqual(["Ann [Give up]", expect.stringContaining("/summon")]);
});

test("the Markdown file runs oldest first, and a name in it stays text", async () => {
  const table = scenario();
  await table.play('/character create name:"*Star* [x](y)"', ":dice 6,2", "/roll pool:2 tn:4");
  const said = await table.play("/campaign log file:true");
  expect([said.private, said.messages[0].files[0].name]).toEqual([true, "the-log-of-main.md"]);
  expect(fileText(said)).toMatch(
    /^# The log of Main.*\\\*Star\\\* \\\[x.*- \*\*Roll:\*\* ✓ \*\*6\*\* ✗ 2/s,
  );
  expect(fileText(said)).not.toMatch(/[\uFDD0-\uFDEF]/);
});

test("stats count each throw of an exploded die, beside what fair dice give", async () => {
  const table = scenario();
  await table.play(":dice 1,1,6,11,14", "/roll pool:5 tn:4");
  const { text } = await table.play("/campaign stats");
  expect(text).toContain("d6 8 dice. Fair dice give 1.3 of each face (16.7%)");
  expect(text.match(/\d+(?= times?)/g).map(Number)).toEqual([2, 1, 0, 0, 1, 4]);
});

test("each size of Cortex die is counted apart", () => {
  const tallies = tallyFaces([{ dice: [8, 4, 4], sides: [8, 4, 8] }]);
  expect([...tallies]).toEqual([
    [4, [0, 0, 0, 1]],
    [8, [0, 0, 0, 1, 0, 0, 0, 1]],
  ]);
});

test.each([
  [[9, 1, 1, 1, 1, 1], "too few"],
  [[18, 2, 10, 10, 10, 10], "ordinary"],
  [[19, 1, 10, 10, 10, 10], "unusual"],
])("faces that fell %j are %s", (counts, verdict) => {
  expect(fairnessOf(counts)).toBe(verdict);
});

test("a member in a logged command shows by name, not as a bare id", async () => {
  const { text } = await scenario().play("/campaign gm member:GM", "/campaign log");
  expect(text).toMatch(/\/campaign gm member:[A-Z]/);
});
