import { beingOf } from "../../src/game/beings/being";
import { spiritTypesOf } from "../../src/rules/sheet/tradition";
import { fileText, importOf } from "../campaign/support";
import { dice, withMara } from "../sr5/table";
import { hits, scenario } from "../support/scenario";

const TOXIC =
  ':as GM\n/spirit type name:Toxic like:fire ratings:"body +4, blades F" powers:"Fear, Engulf none"';
const IN_TRADITION = ':as Mara\n/character edit spirits:"toxic, air, man, water, earth"';
const SUMMON = `${dice([3, 10], [0, 3], [9, 9])}\n/summon spirit force:3 type:toxic`;
const being = (table, name) => beingOf(table.game(), table.spirit(name));

describe("a spirit type of the table's own", () => {
  test("it has its own ratings and powers, and the rest of the type that it is like", async () => {
    const table = await withMara();
    await table.play(TOXIC, IN_TRADITION, SUMMON);
    const toxic = being(table, "Toxic Spirit");
    expect(toxic.ratings(["body", "agility", "blades", "flight"])).toEqual({
      body: 7,
      agility: 5,
      blades: 3,
      flight: 3,
    });
    expect(toxic.powers).toEqual(expect.arrayContaining(["Fear", "Energy Aura"]));
    expect(toxic.powers).not.toContain("Engulf");
    expect((await table.play("/spirit list")).text).toContain("toxic spirit · Force 3");
  });

  test("it is weighed, bound and banished like any other", async () => {
    const table = await withMara();
    await table.play(TOXIC, IN_TRADITION);
    const odds = async (type) =>
      (await table.play(`/odds summon spirit force:3 type:${type}`)).text;
    expect(await odds("toxic")).toBe(await odds("air"));
    await table.play(SUMMON, dice([2, 10], [0, 6], [9, 9]), "/spirit bind spirit:Toxic");
    expect(table.spirit("Toxic Spirit")).toMatchObject({ services: 4, expiresAt: null });
    await table.play(dice([4, 10], [0, 8], [9, 9]), "/banish spirit:Toxic");
    expect(table.spirits()).toEqual([]);
  });

  test("a tradition must list it, and can under a name of several words", async () => {
    const table = await withMara();
    expect(await table.refusal(TOXIC, ":as Mara", "/summon spirit force:3 type:toxic")).toContain(
      "not of toxic",
    );
    await table.play(
      ":as GM",
      '/spirit type name:"Fire Ant spirit" like:beasts',
      ":as Mara",
      '/character edit spirits:"Fire Ant toxic and spirits of man; water fire"',
    );
    expect(spiritTypesOf(table.character("Mara"))).toEqual([
      "fire ant",
      "toxic",
      "man",
      "water",
      "fire",
    ]);
  });

  test("in SR3 it is summoned as an elemental or a nature spirit, by what it is like", async () => {
    const table = scenario();
    await table.play(
      '/character create name:Hex ratings:"conjuring 4, charisma 4, magic 6, body 3"',
      '/spirit type name:smog like:mist ratings:"quickness -1" powers:"noxious breath"',
      TOXIC,
    );
    await table.play(
      `:dice ${hits(2, 4)} / 9,9,9,9`,
      "/summon nature force:4 domain:smog",
      `:dice ${hits(2, 4)} / 9,9,9,9`,
      "/summon elemental force:4 element:TOXIC",
    );
    expect([
      being(table, "Smog Spirit").rating("quickness"),
      being(table, "Toxic Elemental").rating("body"),
    ]).toEqual([3, 8]);
    expect(being(table, "Smog Spirit").powers).toContain("Noxious Breath");
    expect(await table.refusal("/summon elemental force:4 element:smog")).toContain(
      "/summon nature",
    );
  });

  test("a change reaches its spirits, an undo takes it back, and they outlast its removal", async () => {
    const table = await withMara();
    await table.play(
      ":as GM",
      "/spirit add kind:spirit type:toxic force:3 name:Ooze",
      TOXIC,
      '/spirit type name:toxic like:fire ratings:"body -1"',
    );
    expect(being(table, "Ooze").ratings(["body", "blades"])).toEqual({ body: 2, blades: 3 });
    await table.play("/undo", "/spirit type name:toxic like:fire remove:true");
    expect(being(table, "Ooze").rating("body")).toBe(7);
    expect(await table.refusal(":as Mara", "/summon spirit force:3 type:toxic")).toContain(
      "no type",
    );
  });

  test("it travels with an export", async () => {
    const table = await withMara();
    const file = fileText(await table.play(TOXIC, "/campaign export"));
    const other = scenario();
    await other.play(importOf(file), "/spirit add kind:spirit type:toxic force:2 name:Ooze");
    expect(being(other, "Ooze").rating("body")).toBe(6);
  });

  test.each([
    ["name:fire like:air", "already"],
    ["name:toxic like:cheese", "no type"],
    ['name:toxic like:air ratings:"body 5"', "with a sign"],
    ['name:toxic like:air ratings:"magic +1"', "cannot set Magic"],
    ['name:toxic like:air powers:"Venom none"', "no power"],
  ])("%s is refused, with the cause", async (options, cause) => {
    expect(await scenario().refusal(`/spirit type ${options}`)).toContain(cause);
  });
});

describe("SR5's own types", () => {
  test.each([
    ["guardian", "blades"],
    ["guidance", "arcana"],
    ["plant", "counterspelling"],
    ["task", "artisan"],
    ["man", "spellcasting"],
    ["air", "running"],
  ])("a %s spirit has %s at its Force", async (type, skill) => {
    const said = await scenario().play(
      `/spirit add kind:spirit type:${type} force:6 name:It`,
      `/roll as:It pool:${skill}`,
    );
    expect(said.rolls[0].dice).toHaveLength(6);
  });

  test("a new sheet gets its tradition's types", async () => {
    const table = scenario();
    await table.play("/character create name:Yun edition:sr5 tradition:wuxing");
    expect(spiritTypesOf(table.character("Yun"))).toEqual([
      "fire",
      "earth",
      "plant",
      "water",
      "guidance",
    ]);
  });
});
