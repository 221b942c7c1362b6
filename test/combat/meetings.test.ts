import { servant, sr3Table, sr5Table } from "../magic/table";
import { dice } from "../sr5/table";
import { arena, sheet, tests } from "./table";

/** Where an attack meets the other rules. */

const SEEN = (edition) =>
  `${sheet("Foe", edition, "", "npc:true")}\n/character reveal name:Foe stats:false`;

test.each(["fire", "earth"])(
  "an SR5 %s spirit defends in astral combat with twice its Force",
  async (type) => {
    const table = await sr5Table(
      servant("spirit", type),
      '/character set ratings:"astral combat 4"',
      "/combat form to:perceiving",
      "/combat form as:Ash to:astral",
    );
    const fought = await table.play(dice([1, 8], [2, 8]), "/attack target:Ash with:astral");
    expect(tests(fought).map(([pool]) => pool)).toEqual([8, 8]);
  },
);

test("an SR5 Energy Aura is of its spirit's element, and so passes the Immunity of one who is allergic", async () => {
  const table = await sr5Table(servant("spirit", "fire"), servant("spirit", "water", "", "Rill"));
  await table.play(dice([1, 10], [0, 10], [0, 4]), "/attack target:Rill as:Ash");
  expect(table.wounds("Rill")).toEqual([7, 0]);
});

test.each([
  ["sr3", "/attack target:Nob pool:6 damage:9M"],
  ["sr5", "/attack target:Nob pool:6 damage:9P"],
  ["sr3", "/cast spell:Flamethrower force:4 level:M target:Nob"],
  ["sr5", "/cast spell:Flamethrower force:4 target:Nob"],
])("what an %s target's sheet lacks is asked for before any die: %s", async (edition, attack) => {
  const table = await arena(
    `/character create name:Nob edition:${edition}`,
    sheet(
      "Hex",
      edition,
      `magic 6, ${edition === "sr5" ? "spellcasting" : "sorcery"} 6`,
      "tradition:hermetic",
    ),
  );
  expect((await table.play(attack)).rolls).toEqual([]);
  expect(table.game().questions.count()).toBe(1);
});

test("someone who is engulfed unconscious has no way to struggle", async () => {
  const table = await sr3Table(
    servant("elemental", "fire"),
    "/character damage as:Guard track:stun boxes:10",
  );
  await table.play(dice([0, 6], [0, 4]), "/spirit power spirit:Ash power:Engulf target:Guard");
  expect(table.under("Guard")).toEqual(["Engulf"]);
  expect(table.game().offers.count({ kind: "struggle" })).toBe(0);
});

test("luck can be spent on resisting a bite, and apart from that on resisting its Venom", async () => {
  const table = await sr5Table(
    servant("spirit", "beasts", "powers:Venom"),
    '/character set as:Guard ratings:"edge 2"',
  );
  await table.play(dice([1, 9], [0, 8], [4, 4], [0, 8]), "/attack as:Ash target:Guard");
  await table.play(dice([4, 8]), ":click Second Chance: Venom");
  expect(table.wounds("Guard")).toEqual([3, 0]);
});

test("players are told when their own power ends on an enemy whom they only see", async () => {
  const table = await sr3Table(
    servant("nature", "city"),
    SEEN("sr3"),
    "/spirit power spirit:Ash power:Confusion target:Foe",
  );
  const [card] = (await table.play("/spirit done spirit:Ash")).messages;
  expect(JSON.stringify(card)).toContain("Confusion ends for Foe");
});

test("a player whom a hidden spirit trips is shown their own dice, and can reroll them", async () => {
  const table = await arena(
    ":as Ann",
    sheet("Razor", "sr3", "karma pool 1"),
    ":as GM",
    "/spirit add kind:nature type:city force:4 name:Alley hidden:true",
  );
  await table.play(dice([0, 4]), "/spirit power spirit:Alley power:Accident target:Razor");
  await table.play(":as Ann", dice([1, 4]), ":click Reroll");
  expect(table.character("Razor").luckSpent).toBe(1);
});
