import { isConscious } from "../../src/rules/harm/wounds";
import { BRICK, dice, setups, withCinder, withMara } from "./tables";

const RECKLESS = "/summon elemental force:4 element:fire name:Ash";
const KILL = "/character damage as:Mara track:physical boxes:20";

const looseAs = (loose) => ({ state: "uncontrolled", details: { loose } });

/** Deadly Stun knocks Mara out, and Ash rolls so many successes. */
async function slipped(successes) {
  const table = await withMara("charisma 2");
  return { table, said: await table.play(dice([3, 6], [0, 2], [successes, 4]), RECKLESS) };
}

describe("an elemental whose conjurer falls", () => {
  test("it rolls Force against 6 straight after the Drain, and on no successes goes berserk", async () => {
    const { table, said } = await slipped(0);
    expect(setups(said)).toEqual([
      ["Conjuring", 6, 4],
      ["Drain", 2, 4],
      ["Uncontrolled", 4, 6],
    ]);
    expect(isConscious(table.character("Mara"))).toBe(false);
    expect(table.spirit("Ash")).toMatchObject({ masterId: null, services: null });
    await table.play(":as GM", "/clock advance by:1w");
    expect(table.spirit("Ash")).toMatchObject({ force: 4, ...looseAs("berserk") });
  });

  test("on one success it flees, and is out of reach and off the list", async () => {
    const { table } = await slipped(1);
    expect(table.spirit("Ash")).toMatchObject(looseAs("fled"));
    expect((await table.play("/spirit list")).text).not.toContain("Ash");
    expect(await table.refusal(BRICK, "/banish spirit:Ash")).toContain("has fled");
    expect(await table.refusal("/spirit control spirit:Ash")).toContain("has fled");
  });

  test("one that fled can be named for a day after the ritual, and then drops off the roster", async () => {
    const { table } = await slipped(1);
    await table.play(":as GM", "/clock advance by:27h");
    expect((await table.play("/spirit show spirit:Ash")).text).toContain("fled");
    await table.play("/clock advance by:1h");
    expect(table.spirits()).toEqual([]);
  });

  test("one that fled and is then made free stays", async () => {
    const { table } = await slipped(1);
    await table.play(":as GM", "/spirit edit spirit:Ash state:free", "/clock advance by:2d");
    expect(table.spirit("Ash").state).toBe("free");
    expect((await table.play("/spirit list")).text).toContain("Ash");
  });

  test("if nothing came, nothing is rolled for", async () => {
    const table = await withMara("charisma 2");
    const said = await table.play(dice([0, 6], [0, 2]), RECKLESS);
    expect(said.rolls).toHaveLength(2);
    expect([table.spirits(), isConscious(table.character("Mara"))]).toEqual([[], false]);
  });

  test("a later knock-out does not loose it", async () => {
    const table = await withMara();
    await table.play(dice([3, 6], [4, 4]), RECKLESS, "/character damage track:stun boxes:10");
    expect(table.spirit("Ash")).toMatchObject({ state: "bound", services: 3 });
  });

  test("if the Drain kills, the test waits for the GM's word, as after any death", async () => {
    const table = await withMara("charisma 2, magic 3");
    await table.play("/character damage track:physical boxes:4");
    const death = await table.play(dice([3, 6], [0, 2]), RECKLESS);
    expect(table.character("Mara").diedAt).not.toBeNull();
    expect(death.roll("Uncontrolled")).toBeUndefined();
    await table.play(":as GM", dice([0, 4]), ":click Flee or go berserk");
    expect(table.spirit("Ash")).toMatchObject(looseAs("berserk"));
  });

  test("a later death looses it, and it may flee", async () => {
    const table = await withMara();
    await table.play(dice([3, 6], [4, 4]), RECKLESS, ":as GM", KILL);
    expect(table.spirit("Ash").state).toBe("uncontrolled");
    await table.play(dice([1, 4]), ":click Flee or");
    expect(table.spirit("Ash")).toMatchObject(looseAs("fled"));
  });
});

describe("an uncontrolled nature spirit", () => {
  test("it vanishes with no test, and never goes berserk", async () => {
    const table = await withMara("charisma 2", "totem:bear");
    const said = await table.play(dice([3, 6], [0, 2]), "/summon nature force:4 domain:mist");
    expect(table.spirits()).toMatchObject([looseAs("vanished")]);
    expect(said.rolls).toHaveLength(2);
    expect((await table.play("/spirit list")).text).not.toMatch(/mist/i);
    await table.play(":as GM", "/clock advance by:1d");
    expect(table.spirits()).toEqual([]);
  });

  test("it vanishes when its shaman dies, and is gone for good once the GM leaves it be", async () => {
    const table = await withMara("", "totem:bear");
    await table.play("/spirit add kind:nature type:lake force:3 name:Mere master:Mara", ":as GM");
    await table.play(KILL);
    expect(table.spirit("Mere")).toMatchObject(looseAs("vanished"));
    await table.play(":click Let it go");
    expect(table.spirits()).toEqual([]);
  });
});

describe("taking control", () => {
  const CONTROL = "/spirit control spirit:Cinder";

  test.each([
    [0, 1],
    [1, 1],
    [2, 2],
    [5, 3],
  ])(
    "a win gives one service, and %i Conjuring successes make it %i",
    async (successes, services) => {
      const table = await withCinder();
      const said = await table.play(dice([4, 6], [0, 4], [successes, 6]), CONTROL);
      expect(setups(said)).toEqual([
        ["Banishing", 6, 4],
        ["Spirit's resistance", 4, 6],
        ["Conjuring", 6, 4],
      ]);
      const masterId = table.character("Mara").id;
      expect(table.spirit("Cinder")).toMatchObject({
        state: "bound",
        masterId,
        services,
        forceLost: 0,
      });
    },
  );

  test.each([2, 4])(
    "a tie or a loss lowers nothing and gives nothing (2 to %i)",
    async (theirs) => {
      const table = await withCinder();
      const said = await table.play(dice([2, 6], [theirs, 4]), CONTROL);
      expect(said.rolls).toHaveLength(2);
      expect(table.spirit("Cinder").state).toBe("uncontrolled");
      expect(table.character("Mara").lost).toEqual({});
    },
  );

  test("it takes another mage than the summoner, and ends the rage", async () => {
    const { table } = await slipped(0);
    expect(
      await table.refusal("/character heal track:stun", "/spirit control spirit:Ash"),
    ).toContain("only another mage");
    await table.play(BRICK, dice([1, 5], [0, 4], [0, 5]), "/spirit control spirit:Ash");
    const ash = table.spirit("Ash");
    expect(ash).toMatchObject({
      state: "bound",
      masterId: table.character("Brick").id,
      services: 1,
    });
    expect((await table.play("/spirit list")).text).not.toContain("berserk");
  });

  test("whoever takes it over is not its summoner, and it is tested afresh when they die", async () => {
    const { table } = await slipped(0);
    await table.play(BRICK, dice([1, 5], [0, 4], [0, 5]), "/spirit control spirit:Ash");
    expect(table.spirit("Ash").summonerId).toBe(table.character("Mara").id);
    await table.play("/character damage track:physical boxes:20", ":as GM");
    await table.play(dice([1, 4]), ":click Flee or");
    expect(table.spirit("Ash")).toMatchObject(looseAs("fled"));
  });

  test("an elemental cannot be taken by a shaman, or by a mage at the limit", async () => {
    const table = await withCinder("charisma 1");
    await table.play("/spirit add kind:elemental force:1 name:Own master:Mara");
    expect(await table.refusal(CONTROL)).toContain("limit of Major spirits");
    await table.play(BRICK);
    expect(await table.refusal("/character edit tradition:shaman", CONTROL)).toContain("hermetics");
  });
});
