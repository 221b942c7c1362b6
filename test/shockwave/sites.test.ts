import { readingAt } from "../../src/game/sites";
import { sitesTable } from "../../src/store/tables/roster";
import { HOUR } from "../../src/text/time";
import { dead, living, RICH } from "./support";

const sites = (table) => table.game().rows(sitesTable);
const reading = (table, name = "Docks") => readingAt(table.game(), sites(table).where({ name })[0]);
const countAt = (table, name) => reading(table, name).count;

async function docksAfter(options) {
  const table = await dead(RICH, ":as GM", "/site set name:Docks background:1");
  await table.play(`/shockwave ${options} site:docks release:true`, ":as GM");
  return table;
}

test("a 10D wave on count 1 gives 4 until hour 10, 3 until hour 30 and 2 until hour 70", async () => {
  const table = await docksAfter("power:4 level:3");
  expect((await table.play("/site show name:Docks")).text.split("\n").slice(1, 5)).toEqual([
    "Background count 4",
    "Falls to 3 in 10 hours, on 1 Jan 2050, 22:00",
    "Falls to 2 in 1 day 6 hours, on 2 Jan 2050, 18:00",
    "Falls to 1 in 2 days 22 hours, on 4 Jan 2050, 10:00",
  ]);
  const counts = [];
  for (const by of ["9h 59m", "1m", "19h 59m", "1m", "39h 59m", "1m", "1y"]) {
    await table.play(`/clock advance by:"${by}"`);
    counts.push(countAt(table));
  }
  expect(counts).toEqual([4, 3, 3, 2, 2, 1, 1]);
});

test.each([
  ["level:0", 1],
  ["level:1", 2],
  ["level:2", 3],
  ["level:3 power:-6", 1],
])("a wave of %s that hurts nobody leaves a count of %i", async (options, count) => {
  expect(countAt(await docksAfter(options))).toBe(count);
});

test("waves at one site add up, and fade separately", async () => {
  const table = await docksAfter("level:2");
  await table.play(
    "/clock advance by:2h",
    '/character create name:Kin conjuring:6 magic:6 ratings:"grade 5, wil 6, int 6, sorcery 6, kp 2"',
    "/character die",
    "/shockwave level:1 site:Docks release:true",
  );
  const { count, steps } = reading(table);
  expect(count).toBe(4);
  expect(steps.map(({ at, count }) => [(at - table.game().now) / HOUR, count])).toEqual([
    [4, 3],
    [8, 2],
    [16, 1],
  ]);
});

test("the clock lists each step, tells of it, and keeps it through a change of date", async () => {
  const table = await docksAfter("level:1");
  await table.play('/clock set to:"5 May 2061 10:00"');
  expect((await table.play("/clock show")).text).toContain("16:00 Docks loses a point");
  expect((await table.play("/clock advance by:next")).text).toContain("count at Docks falls to 1");
});

test("/site set changes the usual level under a wave that lingers", async () => {
  const table = await docksAfter("level:1");
  await table.play("/site set name:DOCKS background:3");
  expect(countAt(table)).toBe(4);
});

test("a wave at a new site, or at none, is tracked from 0", async () => {
  const [named, unnamed] = [await dead(), await dead()];
  await named.play("/shockwave level:1 site:Roof release:true");
  await unnamed.play("/shockwave level:1 release:true");
  expect([countAt(named, "Roof"), countAt(unnamed, "Where Mara died")]).toEqual([1, 1]);
});

test("deleting a site takes its steps off the clock", async () => {
  const table = await docksAfter("level:3");
  await table.play("/site delete name:Docks");
  expect(table.game().timers.count()).toBe(0);
  expect(sites(table).count()).toBe(0);
});

test("only the GM sets a site, and players do not see a hidden one", async () => {
  const table = await living(":as GM", "/site set name:Docks background:1");
  expect((await table.play("/site set name:Lair background:5 hidden:true")).private).toBe(true);
  expect((await table.play("/site list")).private).toBe(true);
  expect(await table.refusal(":as Ann", "/site set name:Docks background:0")).toContain(
    "Only the GM",
  );
  expect(await table.refusal("/site show name:Lair")).toContain("Did you mean Docks?");
  expect((await table.play("/site list")).text).toBe(
    "The campaign has 1 site\nDocks · Background count 1",
  );
});

test("a new site that a Light wave names can be shown, with no count", async () => {
  const table = await dead(RICH);
  await table.play("/shockwave site:Pier release:true");
  expect((await table.play("/site show name:Pier")).text).toContain("count 0");
});
