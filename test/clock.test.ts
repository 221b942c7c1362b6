import { momentText } from "../src/text/time";
import { scenario } from "./support/scenario";
import { clockOf } from "./support/state";

const watcher = (name, lasts) => `/spirit add kind:watcher force:1 name:${name} lasts:${lasts}`;

test.each([
  ["90m", "1 Jan 2050, 13:30"],
  ["1d 4h", "2 Jan 2050, 16:00"],
  ["dawn", "2 Jan 2050, 06:00"],
  ["Dusk", "1 Jan 2050, 18:00"],
])("a campaign starts at noon on 1 Jan 2050, and %s later it is %s", async (by, moment) => {
  const table = scenario();
  await table.play(`/clock advance by:${by}`);
  expect(clockOf(table)).toBe(moment);
});

test("only the GM moves the clock, and by ten years at most", async () => {
  const table = scenario();
  expect(await table.refusal("/clock advance by:11y")).toContain("10 years");
  expect(await table.refusal(":as Ann", "/clock advance by:1h")).toContain("Only the GM");
  expect(await table.refusal("/clock set to:18:00")).toContain("Only the GM");
  expect((await table.play("/clock show")).title).toBe("It is 1 Jan 2050, 12:00");
});

test("timers fire in order, each at its own moment, and `next` goes to the first", async () => {
  const table = scenario();
  await table.play(watcher("Late", "3h"), watcher("Soon", "1h"), watcher("Mid", "2h"));
  expect((await table.play("/clock show")).text).toMatch(/13:00 Soon.*\n14:00 Mid.*\n15:00 Late/);
  await table.play("/clock advance by:next");
  expect(clockOf(table)).toBe("1 Jan 2050, 13:00");
  expect((await table.play("/clock advance by:1d")).text).toMatch(
    /14:00\nMid leaves.*\n.*15:00\nLate leaves/,
  );
  expect(await table.refusal("/clock advance by:next")).toContain("Nothing is on the clock");
});

test("setting the clock passes no time: every term keeps what it has left", async () => {
  const table = scenario();
  await table.play(watcher("Blink", "2h"), '/clock set to:"14 Mar 2061 21:30"');
  expect(momentText(table.spirit("Blink").expiresAt)).toBe("14 Mar 2061, 23:30");
  await table.play("/clock advance by:2h");
  expect(table.spirits()).toEqual([]);
});

test("an advance stops after 500 to 5,000 firings, and offers to go on", async () => {
  const table = scenario();
  await table.play('/character create name:Ann ratings:"body 1, willpower 1"');
  const { timers } = table.game();
  const timer = {
    kind: "rest",
    hidden: false,
    characterId: table.character("Ann").id,
    spiritId: null,
    siteId: null,
    effectId: null,
    data: { heals: false },
  };
  for (let n = 1; n <= 5_060; n++) timers.add({ ...timer, dueAt: table.game().now + n });

  let said = await table.play("/clock advance by:2h");
  expect(said.buttons).toEqual(["Advance to 14:00"]);
  expect(5_060 - timers.count()).toBeGreaterThanOrEqual(500);
  expect(5_060 - timers.count()).toBeLessThanOrEqual(5_000);
  while (said.buttons.length > 0) said = await table.play(":click Advance");
  expect(clockOf(table)).toBe("1 Jan 2050, 14:00");
  expect(timers.count()).toBe(0);
});

test("a rating that a timer could not foresee is asked of the GM, and its dice stand", async () => {
  const table = scenario();
  await table.play(
    ":as Ann",
    "/character create name:Abby edition:sr1 conjuring:5 charisma:1 magic:1",
    ":dice 5,1,1,1,1 / 11 / 1,1 / 1",
    "/summon parasite force:2 target:rabbit",
    "/character damage track:physical boxes:6",
    "/character damage track:stun boxes:5",
  );
  const asked = await table.play(":as GM", ":dice 1,1 / 1", "/clock advance by:2d");
  expect([asked.private, asked.text]).toEqual([true, expect.stringContaining("Abby's Body")]);
  const advanced = await table.play(":form body:9");
  // The clock then stops for the first box of her bleeding.
  expect(clockOf(table)).toBe("2 Jan 2050, 12:00:27");
  expect([advanced.rolls, table.character("Abby").physical]).toEqual([[], 14]);
});

test("an advance that stops for a hidden spirit is shown to the GM alone", async () => {
  const table = scenario();
  await table.play(
    "/character create name:Zork npc:true charisma:4",
    "/spirit add kind:advisor force:2 name:Sage master:Zork services:1",
  );
  const said = await table.play(
    "/advisor ask question:Where?",
    "/advisor judge tn:2 answer:There",
    "/clock advance by:9d",
  );
  expect([clockOf(table), said.private, said.publicText]).toEqual(["3 Jan 2050, 12:00", true, ""]);
});
