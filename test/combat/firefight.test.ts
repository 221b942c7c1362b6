import { total } from "../../src/dice/parts";
import { fives } from "../sr5/table";
import { hits } from "../support/scenario";
import { loggedArena } from "./full-rolls";
import { pools, sheet, tests } from "./table";

/** Every number here comes from a sheet or a condition: no command has bonus: or tn-mod:. */

const START = '/combat start who:"Razor, Ash, Monk, Guard"';

test("SR3: a Combat Turn with a smartlinked burst, cover, a grenade and a staff against a knife", async () => {
  const table = await loggedArena(
    sheet("Razor", "sr3", "smg 5"),
    "/character weapon name:Ingram damage:7M skill:smg sight:smartlink recoil:3",
    sheet("Ash", "sr3", "throwing weapons 4"),
    '/character weapon name:Egg damage:10S skill:"throwing weapons" blast:1',
    sheet("Monk", "sr3", "pole arms 4"),
    '/character weapon name:Staff damage:"(STR+2)M stun" skill:"pole arms" reach:2',
    sheet("Sentry", "sr3", "armor 5/3"),
    sheet("Guard", "sr3", "edged weapons 4, armor 5/3"),
    '/character weapon name:Knife damage:"(STR)L" skill:"edged weapons"',
    "/combat defend how:none as:Guard",
    "/combat defend how:none as:Monk",
    ":dice 5 / 4 / 3 / 2",
    START,
    '/condition who:Sentry name:"partial cover"',
  );

  // Medium range 5, less 2 for the smartlink, and 4 more for the cover. The burst makes 7M into 10S.
  const burst = await table.play(
    ":dice 9,7,5,3,1 / 5,5,5,5",
    "/attack as:Razor target:Sentry range:medium burst:3",
  );
  expect([tests(burst), table.wounds("Sentry")]).toEqual([
    [
      [5, 7, 2],
      [4, 5, 4],
    ],
    [0, 3],
  ]);

  await table.play("/combat next");
  const grenade = await table.play(
    `:dice 5,4,2,1 / 6 / ${hits(4, 4)} / ${hits(4, 4)}`,
    '/attack as:Ash target:"Sentry 1m, Guard 4m"',
  );
  expect(grenade.rolls.map(({ target }) => target)).toEqual([4, null, 4, 2]);
  expect([table.wounds("Sentry"), table.wounds("Guard")]).toEqual([
    [0, 6],
    [0, 3],
  ]);

  // The staff's Reach takes 2 off Monk's TN, and the Guard's Moderate wound adds 2 to his own.
  await table.play("/combat next");
  const staff = await table.play(":dice 3,2,1,1 / 5,4,2,1 / 3,3,2,1", ":click Attack Guard");
  expect([tests(staff), table.wounds("Guard")]).toEqual([
    [
      [4, 2, 2],
      [4, 6, 0],
      [4, 3, 2],
    ],
    [3, 3],
  ]);

  await table.play("/combat next");
  const knife = await table.play(":dice 5,4,2,1 / 1,1,1,2 / 5,5,5,5", ":click Attack Monk");
  expect(tests(knife).slice(0, 2)).toEqual([
    [4, 8, 0],
    [4, 2, 1],
  ]);
  await table.play("/combat next");
  expect(table.combat().turn).toBe(2);
});

test("SR5: a Combat Turn with a smartlinked burst, cover, a grenade and a staff against a knife", async () => {
  const slow = "reaction 2, intuition 2";
  const table = await loggedArena(
    sheet("Razor", "sr5", `${slow}, automatics 5`),
    "/character weapon name:Ingram damage:8P skill:automatics accuracy:4 sight:smartlink recoil:2 ammo:apds",
    sheet("Ash", "sr5", `${slow}, throwing weapons 2`),
    '/character weapon name:Egg damage:"16P AP-2" skill:"throwing weapons" blast:2',
    sheet("Monk", "sr5", `${slow}, clubs 4`),
    '/character weapon name:Staff damage:"(STR+3)P" skill:clubs accuracy:6 reach:2',
    sheet("Sentry", "sr5", "armor 12"),
    sheet("Guard", "sr5", `${slow}, blades 4, armor 9`),
    '/character weapon name:Knife damage:"(STR+1)P AP-1" skill:blades accuracy:5',
    ":dice 6 / 5 / 4 / 3",
    START,
    '/condition who:Sentry name:"good cover"',
  );

  // The attack is 9 dice, 2 more for the smartlink, and 1 fewer each for range and recoil.
  // The defense is 8 dice, 4 more for the cover, and 5 fewer for the burst.
  const burst = await table.play(
    `:dice ${fives(3, 9)} / ${fives(1, 7)} / ${fives(8, 12)}`,
    "/attack as:Razor target:Sentry range:medium burst:6",
  );
  expect([pools(burst), total(burst.rolls[0].limit), table.wounds("Sentry")]).toEqual([
    [9, 7, 12],
    6,
    [0, 2],
  ]);

  await table.play("/combat next");
  const grenade = await table.play(
    `:dice 6,5,4,3,2,1 / 5 / ${fives(7, 14)} / ${fives(4, 11)}`,
    '/attack as:Ash target:"Sentry, Guard 2m"',
  );
  expect([pools(grenade), table.wounds("Sentry"), table.wounds("Guard")]).toEqual([
    [6, 1, 14, 11],
    [0, 5],
    [2, 0],
  ]);

  await table.play("/combat next");
  const staff = await table.play(
    `:dice ${fives(2, 8)} / 1,2 / ${fives(7, 13)}`,
    ":click Attack Guard",
  );
  expect([pools(staff), table.wounds("Guard")]).toEqual([
    [8, 2, 13],
    [2, 2],
  ]);

  await table.play("/combat next");
  const knife = await table.play(`:dice ${fives(1, 8)} / ${fives(2, 6)}`, ":click Attack Monk");
  expect([pools(knife), table.wounds("Monk")]).toEqual([
    [8, 6],
    [0, 0],
  ]);
  await table.play("/combat next");
  expect(table.combat().turn).toBe(2);
});

test.each([
  ["the worse of range and light counts alone", "dim light", "medium", 5],
  ["two that tie go a row further", "dim light", "long", 2],
])("SR5: %s", async (_, light, range, dice) => {
  const table = await loggedArena(
    sheet("Mark", "sr5"),
    sheet("Vex", "sr5", "pistols 4"),
    "/character weapon name:Gun damage:8P skill:pistols",
    `/condition who:Vex name:"${light}"`,
  );
  expect(pools(await table.play(`/attack target:Mark range:${range}`))[0]).toBe(dice);
});

test("SR3: APDS halves hardened armor 10, so 9M is resisted against 4, and plain rounds do nothing", async () => {
  const table = await loggedArena(
    sheet("Drake", "sr3", "hardened armor 10"),
    sheet("Razor", "sr3", "pistols 1"),
    "/character weapon name:Gun damage:9M skill:pistols",
  );
  expect((await table.play(":dice 5", "/attack target:Drake")).rolls).toHaveLength(1);
  await table.play("/character weapon name:Gun ammo:apds");
  expect(tests(await table.play(":dice 5 / 5,4,2,1", "/attack target:Drake"))[1]).toEqual([
    4, 4, 2,
  ]);
});

test("SR5: Reach 1 against a prone, unarmed defender of 7 dice leaves 4", async () => {
  const table = await loggedArena(
    sheet("Mark", "sr5", "reaction 3"),
    sheet("Vex", "sr5", "blades 4"),
    "/character weapon name:Sword damage:7P skill:blades reach:1",
    "/condition who:Mark name:prone",
  );
  expect(pools(await table.play("/attack target:Mark"))[1]).toBe(4);
});
