import fc from "fast-check";
import { currentRating } from "../../src/rules/sheet/character";
import { BRICK, dice, setups, withCinder } from "../summoning/tables";
import { forceOf } from "../support/state";

const BANISH = "/banish spirit:Cinder";
const magic = (table) => currentRating(table.character("Mara"), "magic");
const contests = (table) => table.game().offers.where({ kind: "banishing" });

describe("Magic 0", () => {
  test("it deals ten Stun boxes with overflow, and full Magic is tested against full Magic", async () => {
    const table = await withCinder("magic 3");
    await table.play("/character damage track:stun boxes:2");
    const said = await table.play(dice([0, 6], [4, 4], [1, 3]), BANISH);
    expect(magic(table)).toBe(0);
    expect(setups(said).at(-1)).toEqual(["Magic Loss", 3, 3]);
    expect(table.character("Mara")).toMatchObject({ stun: 10, physical: 2, ratings: { magic: 3 } });
    expect(contests(table)).toEqual([]);
  });

  test("no successes lose a point for good, and the rest comes back", async () => {
    const table = await withCinder("magic 3");
    await table.play(dice([0, 6], [3, 4], [0, 3]), BANISH, ":as GM", "/clock advance by:1h");
    expect(magic(table)).toBe(1);
    await table.play("/clock advance by:1d");
    expect(table.character("Mara")).toMatchObject({ ratings: { magic: 2 } });
    expect(magic(table)).toBe(2);
  });

  test.each([
    ["2,2", 3],
    ["2,3", 4],
  ])(
    "under the house rule a point goes on 2d6 at or below Magic 4: %s leaves %i",
    async (faces, left) => {
      const table = await withCinder("magic 4");
      table.setHouseRules({ magicLoss: true });
      await table.play(`${dice([0, 6], [4, 4])} / ${faces}`, BANISH);
      expect(table.character("Mara").ratings.magic).toBe(left);
    },
  );

  test("the overflow can kill", async () => {
    const table = await withCinder("magic 1");
    await table.play(
      "/character damage track:stun boxes:9",
      "/character damage track:physical boxes:5",
    );
    await table.play(dice([0, 6], [1, 4], [1, 1]), BANISH);
    expect(table.character("Mara").diedAt).not.toBeNull();
    expect(table.game().timers.where()).toEqual([]);
  });

  test("a banisher whom the Hand of God saves recovers Magic after all", async () => {
    const table = await withCinder("magic 1, grade 1");
    await table.play(
      "/character damage track:stun boxes:9",
      "/character damage track:physical boxes:5",
    );
    await table.play(dice([0, 6], [1, 4], [1, 1]), BANISH, ":click Hand of God");
    await table.play(":as GM", "/clock advance by:1h");
    expect(magic(table)).toBe(1);
  });

  test("nobody can banish at Magic 0", async () => {
    const table = await withCinder("magic 0");
    expect(await table.refusal(BANISH)).toContain("has Magic 0");
  });
});

describe("recovery", () => {
  test("Force and Magic return a point an hour, counted from the contest's end", async () => {
    const table = await withCinder();
    await table.play(
      dice([2, 6], [0, 4]),
      BANISH,
      dice([0, 6], [2, 2]),
      ":click Continue",
      ":as GM",
    );
    const after = async (time) => {
      await table.play(`/clock advance by:${time}`);
      return [4 - table.spirit("Cinder").forceLost, magic(table)];
    };
    expect(await after("5h")).toEqual([2, 4]);
    await table.play(":click Break off");
    expect(await after("59m")).toEqual([2, 4]);
    expect(await after("1m")).toEqual([3, 5]);
    expect(await after("1h")).toEqual([4, 6]);
    expect(table.game().timers.where()).toEqual([]);
  });

  test("a new loss starts the hour again, and a contest that takes nothing does not", async () => {
    const table = await withCinder();
    const bout = (ours, force) =>
      table.play(
        dice([ours, 6], [0, force]),
        `${BANISH} as:Mara`,
        ":click Break off",
        "/clock advance by:30m",
      );
    await table.play(":as GM");
    await bout(1, 4);
    await bout(1, 3);
    expect(table.spirit("Cinder").forceLost).toBe(2);
    await bout(0, 2);
    expect(table.spirit("Cinder").forceLost).toBe(1);
  });
});

describe("several contests", () => {
  test("two run side by side in one channel", async () => {
    const table = await withCinder();
    await table.play(":as GM", "/spirit add kind:elemental force:5 name:Gale", ":as Mara");
    await table.play(
      dice([1, 6], [0, 4]),
      BANISH,
      BRICK,
      dice([2, 5], [0, 5]),
      "/banish spirit:Gale",
    );
    await table.play(dice([3, 5], [0, 3]), ":click Continue");
    expect(table.spirits()).toMatchObject([{ name: "Cinder", forceLost: 1 }]);
    await table.play(":as Mara", BANISH, dice([1, 6], [0, 3]), ":click Continue");
    expect(forceOf(table, "Cinder")).toBe(2);
  });

  test("two banishers wear down one Force, which recovers only when both have stopped", async () => {
    const table = await withCinder();
    await table.play(
      dice([1, 6], [0, 4]),
      BANISH,
      BRICK,
      dice([1, 5], [0, 3]),
      BANISH,
      ":click Break off",
    );
    await table.play(":as GM", "/clock advance by:3h");
    expect(table.spirit("Cinder").forceLost).toBe(2);
    await table.play(":as Brick", dice([2, 5], [0, 2]), BANISH);
    expect(contests(table)).toEqual([]);
  });
});

describe("interruptions", () => {
  test.each([
    ["is released", "/spirit release spirit:Cinder"],
    ["expires", "/spirit edit spirit:Cinder lasts:1m\n/clock advance by:1m"],
    ["is destroyed", "/spirit damage spirit:Cinder boxes:10"],
    [
      "does its last service",
      "/spirit edit spirit:Cinder master:Mara services:1\n/spirit service spirit:Cinder\n/spirit done spirit:Cinder",
    ],
    ["knocks the banisher out", "/character damage as:Mara track:stun boxes:10"],
  ])("a contest ends cleanly when the spirit %s", async (_, script) => {
    const table = await withCinder();
    await table.play(dice([0, 6], [1, 4]), BANISH, ":as GM");
    expect((await table.play(script)).text).toContain("is over");
    expect(contests(table)).toEqual([]);
    expect(await table.refusal(":click Continue")).toContain("out of date");
    await table.play("/clock advance by:1h");
    expect(magic(table)).toBe(6);
  });

  test("a spirit recovers when its banisher dies", async () => {
    const table = await withCinder();
    await table.play(dice([1, 6], [0, 4]), BANISH, "/character damage track:physical boxes:20");
    await table.play(":as GM", "/clock advance by:1h");
    expect(table.spirit("Cinder").forceLost).toBe(0);
  });

  test("a spirit recovers when its banisher's sheet is deleted", async () => {
    const table = await withCinder();
    await table.play(dice([1, 6], [0, 4]), BANISH, "/character delete as:Mara", ":click Delete");
    await table.play(":as GM", "/clock advance by:1h");
    expect(table.spirit("Cinder").forceLost).toBe(0);
  });

  test("an elemental that flees takes its contest with it", async () => {
    const table = await withCinder();
    await table.play(BRICK, ":as GM", "/spirit edit spirit:Cinder master:Brick");
    await table.play(
      dice([0, 6], [0, 4]),
      `${BANISH} as:Mara`,
      "/character damage as:Brick track:physical boxes:20",
    );
    expect(contests(table)).toHaveLength(1);
    await table.play(dice([1, 4]), ":click Flee or");
    expect(contests(table)).toEqual([]);
  });
});

test("whatever the dice, a contest fought to its end has one loser, and a week mends the rest", async () => {
  const rating = fc.integer({ min: 1, max: 8 });
  await fc.assert(
    fc.asyncProperty(rating, rating, rating, async (force, conjuring, full) => {
      const table = await withCinder(`conjuring ${conjuring}, magic ${full}`);
      await table.play(":as GM", `/spirit edit spirit:Cinder force:${force}`, `${BANISH} as:Mara`);
      while (contests(table).length > 0) await table.play(":click Continue");
      expect(table.spirits().length > 0).toBe(magic(table) === 0);
      await table.play("/clock advance by:1w");
      expect(table.character("Mara").lost).toEqual({});
      expect(table.spirit("Cinder")?.forceLost ?? 0).toBe(0);
    }),
    { seed: 3, numRuns: 20 },
  );
});
