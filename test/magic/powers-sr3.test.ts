import { beingOf } from "../../src/game/beings/being";
import { tests } from "../combat/table";
import { dice } from "../sr5/table";
import { logged } from "../support/state";
import { power, servant, sr3Table, withElemental, withNatureSpirit } from "./table";

describe("SR3", () => {
  test("Accident: the target rolls the higher of Quickness and Intelligence against Force, or loses the next pass", async () => {
    const table = await withNatureSpirit(
      "city",
      '/character set as:Guard ratings:"intelligence 5"',
      '/combat start who:"Ash, Guard"',
    );
    expect(tests(await table.play(dice([1, 5]), power("Accident")))).toEqual([[5, 4, 1]]);
    expect(table.fighter("Guard").skips).toBe(0);
    await table.play(dice([0, 5]), power("Accident"));
    expect(table.fighter("Guard").skips).toBe(1);
  });

  test("Binding: the victim is stuck until Strength succeeds against twice Force", async () => {
    const table = await withNatureSpirit("swamp", power("Binding"));
    expect(tests(await table.play(":dice 7,5,5,5", ":click Break free"))).toEqual([[4, 8, 0]]);
    expect(table.under("Guard")).toEqual(["Binding"]);
    await table.play(":dice 8,1,1,1", ":click Break free");
    expect(table.game().effects.count()).toBe(0);
  });

  test("Concealment: tests to notice its subjects are at +Force, and it shows on both sheets until done", async () => {
    const table = await withNatureSpirit("city", power("Concealment", 'target:"Hex, Guard"'));
    const target = async (more) =>
      (await table.play(`/roll as:Guard pool:intelligence tn:4 ${more}`)).rolls[0].target;
    expect([
      await target("notice:Hex"),
      await target('label:Perception against:"Hex quickness"'),
      await target(""),
    ]).toEqual([8, 8, 4]);
    for (const view of ["/character show as:Hex", "/spirit show spirit:Ash"])
      expect((await table.play(view)).text).toContain("+4 TN");
    await table.play("/spirit done spirit:Ash");
    expect(await target("notice:Hex")).toBe(4);
  });

  test("a continuous power is one service until its targets change", async () => {
    const table = await withNatureSpirit("city", power("Concealment"));
    await table.refusal(power("Concealment"));
    await table.play(power("Concealment", "target:Hex"));
    expect([table.services(), table.under("Guard"), table.under("Hex")]).toEqual([
      1,
      [],
      ["Concealment"],
    ]);
  });

  test("Confusion: with no resistance all TNs rise by Force, and a decision takes Willpower against Force", async () => {
    const table = await withNatureSpirit("city");
    expect((await table.play(power("Confusion"))).rolls).toEqual([]);
    expect(tests(await table.play(dice([1, 4]), ":click Make a decision"))).toEqual([[4, 4, 1]]);
    expect((await table.play("/roll as:Guard pool:4 tn:3")).rolls[0].target).toBe(7);
  });

  test.each([
    ["fire", 6, { power: 4, level: "Moderate", track: "physical" }, 3],
    ["earth", 2, { power: 4, level: "Serious", track: "physical" }, 3],
    ["water", 4, { power: 4, level: "Moderate", track: "stun" }, 4],
    ["air", 7, { power: 4, level: "Serious", track: "stun" }, 4],
  ])(
    "Engulf: %s strikes in melee with Quickness, for its own damage and against its own armor",
    async (type, pool, resists, tn) => {
      const table = await withElemental(
        type,
        '/character set as:Guard ratings:"impact 1, willpower 5"',
      );
      const resisting = type === "air" ? 5 : 4;
      expect(
        tests(await table.play(dice([1, pool], [0, 3], [0, resisting]), power("Engulf"))),
      ).toEqual([
        [pool, type === "earth" ? 3 : 4, 1],
        [3, 4, 0],
        [resisting, tn, 0],
      ]);
      expect([logged(table, "Resistance").resists, table.under("Guard")]).toMatchObject([
        resists,
        ["Engulf"],
      ]);
    },
  );

  test("Engulf: it hurts again on each of the spirit's actions, water with 1 more Power each time", async () => {
    const table = await withElemental(
      "water",
      dice([1, 4], [0, 3], [4, 4]),
      power("Engulf"),
      dice([4, 4]),
      power("Engulf"),
    );
    expect(logged(table, "Resistance").resists.power).toBe(5);
    await table.play("/combat start who:Ash");
    expect([logged(table, "Resistance").resists.power, table.services()]).toEqual([6, 2]);
  });

  test("Engulf: the victim escapes by Strength opposed to Force", async () => {
    const table = await withElemental(
      "water",
      dice([1, 4], [0, 3], [4, 4]),
      power("Engulf"),
      dice([2, 4], [2, 4]),
      ":click Break free",
    );
    expect(table.under("Guard")).toEqual(["Engulf"]);
    await table.play(dice([2, 4], [1, 4]), ":click Break free");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Fear: Force opposed to Willpower, and the victim flees a turn for each net success", async () => {
    const table = await sr3Table(
      servant("nature", "city", "force:5 services:1"),
      '/character set as:Guard ratings:"willpower 3"',
    );
    expect(tests(await table.play(":dice 5,4,3,2,1 / 5,2,1", power("Fear")))).toEqual([
      [5, 3, 3],
      [3, 5, 1],
    ]);
    await table.play("/clock advance by:5s");
    expect([table.under("Guard"), table.spirits()]).toEqual([["Fear"], []]);
    await table.play("/clock advance by:1s");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Flame Aura: +2 to melee and Engulf Power, and whoever hits it in melee resists (Force)M", async () => {
    const table = await withElemental(
      "fire",
      power("Flame Aura", ""),
      dice([1, 5], [1, 3], [4, 4]),
      "/attack as:Ash target:Guard",
    );
    expect(logged(table, "Resistance").resists.power).toBe(4);
    await table.play(dice([1, 6], [1, 3], [4, 4]), power("Engulf"));
    expect(logged(table, "Resistance").resists.power).toBe(6);
    await table.play(dice([2, 3], [0, 5], [0, 4]), "/attack as:Hex target:Ash with:unarmed");
    expect([table.wounds("Hex"), table.services()]).toEqual([[0, 3], 2]);
  });

  test("Guard: it prevents Accident", async () => {
    const table = await withNatureSpirit(
      "field",
      servant("nature", "city", "", "Alley"),
      "/spirit power spirit:Alley power:Guard target:Guard",
    );
    expect((await table.play(power("Accident"))).rolls).toEqual([]);
    expect(table.services("Alley")).toBe(2);
  });

  test("Innate Spell: Force dice for (Force)M against half Impact, with no Drain, and a dodge cannot wholly avoid it", async () => {
    const table = await withElemental(
      "fire",
      '/character set as:Guard ratings:"impact 3"',
      '/combat start who:"Ash, Guard"',
    );
    await table.play(dice([1, 4]), power("Flamethrower"));
    expect(tests(await table.play(dice([2, 6], [0, 4]), ":click Dodge with 6"))).toEqual([
      [6, 4, 2],
      [4, 3, 0],
    ]);
    expect([table.wounds("Guard"), table.wounds("Ash")]).toEqual([
      [0, 3],
      [0, 0],
    ]);
  });

  test("Materialization changes its plane for no service, and only Confusion and Fear work astrally", async () => {
    const table = await withNatureSpirit(
      "city",
      power("Materialization", ""),
      "/combat form to:astral as:Hex",
    );
    expect([beingOf(table.game(), table.spirit("Ash")).plane, table.services()]).toEqual([
      "astral",
      3,
    ]);
    expect(await table.refusal(power("Accident", "target:Hex"))).toContain("is physical");
    expect(await table.refusal(power("Fear"))).toContain("one is astral");
    await table.play(power("Confusion", "target:Hex"));
  });

  test.each([
    ["Movement", "target:Guard", "Guard", "divided by 4"],
    ["Psychokinesis", "", "Ash", "Strength and Quickness 4"],
  ])(
    "%s is sustained with no test, and its card gives the numbers",
    async (name, more, bearer, numbers) => {
      const table = await withElemental("air");
      const { rolls, text } = await table.play(power(name, more));
      expect([rolls, table.under(bearer).includes(name), text.includes(numbers)]).toEqual([
        [],
        true,
        true,
      ]);
    },
  );

  test("Noxious Breath: (Force)S Stun with no armor, and through a respirator 2 Power and a level less", async () => {
    const table = await withElemental(
      "air",
      '/character set as:Guard ratings:"impact 6, willpower 6"',
    );
    expect(tests(await table.play(dice([0, 6]), power("Noxious Breath")))).toEqual([[6, 4, 0]]);
    await table.play(":dice 1,1,1,1", power("Noxious Breath", "target:Hex respirator:true"));
    expect([
      table.wounds("Guard"),
      table.wounds("Hex"),
      logged(table, "Resistance").target,
    ]).toEqual([[6, 0], [3, 0], 2]);
  });

  test("Search: twice Force opposed to Intelligence or against Object Resistance, and a concealer's Force adds to the TN", async () => {
    const table = await withNatureSpirit(
      "city",
      servant("nature", "field", "force:3", "Hay"),
      "/spirit power spirit:Hay power:Concealment target:Guard",
    );
    expect(tests(await table.play(":dice 7,7,5,5,5,5,5,5 / 4,1,1,1", power("Search")))).toEqual([
      [8, 7, 2],
      [4, 4, 1],
    ]);
    expect(
      (await table.play(power("Search", 'target:"the keys"'), ":click Worked (5)")).rolls[0].target,
    ).toBe(5);
  });

  test("a spirit sustains nothing beside an Exclusive power, and no more powers than its Force", async () => {
    const table = await sr3Table(servant("nature", "city", "force:1"), power("Concealment"));
    expect(await table.refusal(power("Guard"))).toContain("as many powers as it has Force");
    expect(await table.refusal(power("Search"))).toContain("Exclusive");
    expect((await table.play(":click Drop Concealment")).rolls[0].label).toBe("Search");
    expect(table.under("Guard")).toEqual([]);
  });

  test.each([
    [
      "is disrupted",
      `${dice([6, 6], [0, 4], [4, 4])}\n/cast spell:Stunbolt force:2 level:D target:Ash`,
    ],
    ["is released", "/spirit release spirit:Ash"],
    ["leaves at dusk", "/clock advance by:6h"],
  ])("what a spirit sustains ends when it %s", async (_, line) => {
    const table = await withNatureSpirit("city", power("Confusion"));
    expect((await table.play(line)).text).toContain("Confusion ends for Guard");
    expect(table.under("Guard")).toEqual([]);
  });
});
