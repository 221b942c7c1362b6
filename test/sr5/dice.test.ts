import fc from "fast-check";
import { seededDice } from "../../src/dice/source";
import { rerollMisses, rollSr5 } from "../../src/dice/sr5";
import { scenario } from "../support/scenario";
import { logged } from "../support/state";
import { dice, withMara } from "./table";

describe("a test", () => {
  test("counts each 5 and 6 as a hit, up to the limit", async () => {
    const rolled = await (await withMara()).play(":dice 6,5,5,4,1", "/roll pool:5 limit:2");
    expect(rolled.rolls).toEqual([
      { label: "Roll", dice: [6, 5, 5, 4, 1], target: 5, successes: 2 },
    ]);
    expect(rolled.text).toContain("3 before the limit");
  });

  test.each([
    ["6,5,5,2", "Mara succeeds with 1 net hit"],
    ["6,5,2,2", "Mara succeeds with 0 net hits"],
    ["6,2,2,2", "Mara fails with 1 hit"],
  ])("succeeds when its hits reach the threshold: %s", async (faces, title) => {
    const rolled = await (await withMara()).play(`:dice ${faces}`, "/roll pool:4 threshold:2");
    expect(rolled.title).toBe(title);
  });

  test.each([
    ["1,1,5,2", false, false],
    ["1,1,1,5", true, false],
    ["1,1,1,4", true, true],
  ])(
    "glitches on more than half ones, critically with no hits: %s",
    async (faces, glitch, critical) => {
      const table = await withMara();
      const { title } = await table.play(`:dice ${faces}`, "/roll pool:4");
      expect(logged(table, "Roll")).toMatchObject({ glitch, hits: critical ? 0 : 1 });
      expect([title.includes("glitch"), title.includes("critical")]).toEqual([glitch, critical]);
    },
  );

  test.each([
    ["mental", 6],
    ["social", 7],
    ["astral", 7],
    ["physical", 4],
  ])("takes the %s limit from the sheet, rounded up", async (limit, value) => {
    const table = await withMara("charisma 5, essence 4.5, strength 2, reaction 3");
    const rolled = await table.play(dice([9, 9]), `/roll pool:9 limit:${limit}`);
    expect(rolled.rolls[0].successes).toBe(value);
  });

  test("asks for Essence only if it could decide the Astral limit", async () => {
    const table = await withMara("essence none");
    expect((await table.play("/roll pool:9 limit:astral")).rolls).toHaveLength(1);
    await table.play('/character set ratings:"charisma 6"');
    expect((await table.play("/roll pool:9 limit:astral")).text).toContain("needs Mara's Essence");
  });

  test("defaults to the attribute - 1 with a skill of 0", async () => {
    const rolled = await (await withMara("computer 0")).play("/roll pool:computer+logic");
    expect(rolled.rolls[0].dice).toHaveLength(3);
  });

  test("is SR5 with no sheet if it has an SR5 option, and classic with a TN", async () => {
    expect((await scenario().play("/roll pool:4 limit:3")).rolls[0].target).toBe(5);
    const table = await withMara();
    expect((await table.play("/roll pool:4 tn:3")).rolls[0].target).toBe(3);
    expect(await table.refusal("/roll pool:4 tn:3 limit:2")).toContain("Leave one of them out");
  });
});

describe("Edge", () => {
  test("Push the Limit adds Edge dice, explodes sixes, lifts the limit and costs a point", async () => {
    const table = await withMara("edge 2");
    const rolled = await table.play(":dice 17,6,7,2", "/roll pool:2 limit:1 edge:push");
    expect(rolled.rolls[0].successes).toBe(5);
    expect(table.character("Mara").luckSpent).toBe(1);
  });

  test("dice added by exploding sixes do not count towards a glitch", async () => {
    const table = await withMara("edge 2");
    await table.play(":dice 7,7,1,1", "/roll pool:2 edge:true");
    expect(logged(table, "Roll")).toMatchObject({ successes: 2, glitch: false });
  });

  test("a pushed test takes no second point, and adds the whole attribute however much is spent", async () => {
    const table = await withMara("edge 3");
    await table.play("/roll pool:1 edge:push");
    const failed = await table.play(dice([0, 4]), "/roll pool:1 edge:push");
    expect(failed).toMatchObject({ rolls: [{ successes: 0, dice: { length: 4 } }], buttons: [] });
    expect(table.character("Mara").luckSpent).toBe(2);
  });

  test("Second Chance rerolls the misses, keeps the limit and the glitch, and costs a point", async () => {
    const table = await withMara("edge 2");
    await table.play(":dice 1,1,1,5", "/roll pool:4 limit:3 threshold:2");
    const rerolled = await table.play(":dice 5,5,6", ":click Second Chance");
    expect(rerolled.title).toBe("Mara succeeds with 1 net hit, and a glitch");
    expect(table.character("Mara").luckSpent).toBe(1);
  });

  test("Edge is offered after any test that it could improve", async () => {
    const table = await withMara("edge 2");
    expect((await table.play(dice([1, 4]), "/roll pool:4")).buttons).toEqual([
      "Second Chance",
      "Push the Limit",
    ]);
    expect((await table.play(dice([2, 4]), "/roll pool:4 limit:2")).buttons).toEqual([
      "Push the Limit",
    ]);
    expect((await table.play(dice([2, 4]), "/roll pool:4 damage:2P")).buttons).toEqual([]);
    expect((await table.play(dice([0, 4]), "/roll pool:4 edge:none")).buttons).toEqual([]);
    expect(table.character("Mara").luckSpent).toBe(0);
  });

  test("pushing after the roll lifts the limit and adds Edge dice, and a test takes one point only", async () => {
    const table = await withMara("edge 2");
    await table.play(dice([3, 4]), "/roll pool:4 limit:2");
    const pushed = await table.play(":dice 11,2", ":click Push the Limit");
    expect(pushed.rolls).toMatchObject([{ dice: [11, 2], successes: 5 }]);
    expect([pushed.buttons, table.character("Mara").luckSpent]).toEqual([[], 1]);
    await table.refusal(":click Second Chance");
  });

  test("a player may have Second Chance offered always or never, or take it in advance", async () => {
    const table = await withMara("edge 2");
    await table.play("/character edit rerolls:never");
    expect((await table.play(dice([0, 4]), "/roll pool:4")).buttons).toEqual([]);
    const ahead = await table.play(dice([1, 4], [2, 3]), '/roll pool:4 edge:"Second Chance"');
    expect(ahead.title).toBe("Mara gets 3 hits");
    await table.play("/character edit rerolls:always");
    expect((await table.play(dice([3, 4]), "/roll pool:4")).buttons).toContain("Second Chance");
  });

  test.each([0, 3])(
    "a Second Chance on a blind roll costs its point however the dice fall: %i hits",
    async (count) => {
      const table = await withMara("edge 2");
      await table.play(dice([count, 3]), "/roll pool:3 blind:true edge:second");
      expect(table.character("Mara").luckSpent).toBe(1);
    },
  );

  test("spent Edge cannot be used until the GM refreshes it", async () => {
    const table = await withMara("edge 1");
    const push = "/roll pool:3 edge:push";
    expect(await table.refusal(push, push)).toContain("no Edge left");
    await table.play(":as GM", "/character refresh", ":as Mara");
    expect((await table.play(push)).rolls[0].dice).toHaveLength(4);
  });

  test("someone with no sheet pushes the limit by giving their Edge", async () => {
    const table = scenario();
    expect((await table.play("/roll pool:3 edge:4")).rolls[0].dice).toHaveLength(7);
    expect(await table.refusal("/roll pool:3 edge:push")).toContain("such as edge:3");
  });

  test("a Second Chance never loses a hit, passes the limit or changes a glitch", () => {
    const size = fc.integer({ min: 1, max: 20 });
    const property = fc.property(fc.string(), size, size, (seed, pool, limit) => {
      const source = seededDice(seed);
      const first = rollSr5(source, { label: "", pool: { pool }, limit: { limit } });
      const second = rerollMisses(source, "", first);
      expect(second.dice).toHaveLength(pool - first.hits);
      expect(second.successes).toBeGreaterThanOrEqual(first.successes);
      expect(second.successes).toBeLessThanOrEqual(limit);
      expect(second.glitch).toBe(first.glitch);
    });
    fc.assert(property, { seed: 5 });
  });
});

describe("an extended test", () => {
  const EXTENDED = "/roll pool:4 limit:2 threshold:5 extended:true";

  test("loses a die with each roll, and the limit applies to each", async () => {
    const rolled = await (await withMara()).play(dice([4, 4], [3, 3], [1, 2]), EXTENDED);
    expect(rolled.rolls.map(({ successes }) => successes)).toEqual([2, 2, 1]);
    expect(rolled.title).toContain("succeeds");
  });

  test("fails when its dice run out", async () => {
    const rolled = await (await withMara()).play(dice([1, 4], [1, 3], [1, 2], [1, 1]), EXTENDED);
    expect(rolled.rolls).toHaveLength(4);
    expect(rolled.title).toContain("fails");
  });

  test("keeps its dice without the house rule extended-drop", async () => {
    const table = await withMara();
    table.setHouseRules({ extendedDrop: false });
    const rolled = await table.play(dice([2, 4], [2, 4], [2, 4]), EXTENDED);
    expect(rolled.rolls.map((roll) => roll.dice.length)).toEqual([4, 4, 4]);
    expect(rolled.title).toContain("succeeds");
  });

  test("fails as a whole on a critical glitch", async () => {
    const rolled = await (await withMara()).play(":dice 5,5,2,2 / 1,1,2", EXTENDED);
    expect(rolled.rolls).toHaveLength(2);
    expect(rolled.title).toMatch(/fails.*critical/);
  });

  test("offers the GM a 1d6 loss of hits for a glitch, and rolls on if that leaves it short", async () => {
    const table = await withMara();
    await table.play(":dice 5,5,2,2 / 1,1,5 / 5,5", EXTENDED);
    expect(await table.refusal(":click Lose 1d6 hits")).toContain("Only the GM");
    const paid = await table.play(":as GM", ":dice 3 / 5", ":click Lose 1d6 hits");
    expect(paid.title).toContain("fails");
    expect(paid.text).toContain("3 of 5 hits");
  });
});
