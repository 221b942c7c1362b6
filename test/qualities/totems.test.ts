import { arena, sheet, tests } from "../combat/table";

const shaman = (totem, ...lines) =>
  arena(
    sheet("Guard", "sr3"),
    sheet("Oak", "sr3", "magic 6, sorcery 4, conjuring 4", `totem:"${totem}"`),
    ...lines,
  );

const BOLT = "/cast spell:Stunbolt force:1 level:light target:Guard";
const first = async (table, line) => tests(await table.play(line))[0].slice(0, 2);
const summon = (domain) => `/summon nature force:2 domain:${domain}`;

test.each([
  ["Lion", 6],
  ["bear totem", 4],
  ["Dolphin", 3],
  ["Mouse", 2],
  ["Lion, prairie +2", 4],
  ["Moose", 4],
])("a shaman of %j casts a combat spell with %i dice", async (totem, dice) => {
  expect(await first(await shaman(totem), BOLT)).toEqual([dice, 4]);
});

test.each([
  ["Bear", "forest", 6],
  ["Bear", "city", 4],
  ["Dog", "hearth", 6],
  ["Eagle", "storm", 6],
  ["Wolf", "forest", 4],
])("%s's shaman summons a %s spirit with %i dice", async (totem, domain, dice) => {
  expect(await first(await shaman(totem), summon(domain))).toEqual([dice, 2]);
});

test("a choice of spirits is a menu, which stays on the sheet until it is made", async () => {
  const table = await shaman("Wolf");
  expect((await table.play("/character show")).buttons).toContain("Prairie");
  expect((await table.play(":click Prairie")).buttons).not.toContain("Forest");
  expect(table.who("Oak").totemBonuses).toEqual({ prairie: 2 });
  expect(await first(table, BOLT)).toEqual([6, 4]);
});

test("a totem's modifiers leave with it", async () => {
  const table = await shaman("Lion", "/character edit totem:Moose");
  expect([table.who("Oak").totemBonuses, await first(table, BOLT)]).toEqual([{}, [4, 4]]);
});

test("Owl gives dice by night, and raises magical target numbers by day", async () => {
  expect(await first(await shaman("Owl"), BOLT)).toEqual([4, 6]);
  expect(await first(await shaman("Owl", "/clock advance by:8h"), BOLT)).toEqual([6, 4]);
  expect(await first(await shaman("Owl", "/clock advance by:8h"), summon("sea"))).toEqual([6, 2]);
});

test("Snake casts with a die less during a combat", async () => {
  expect(await first(await shaman("Snake"), BOLT)).toEqual([4, 4]);
  expect(await first(await shaman("Snake", "/combat start who:Oak"), `${BOLT} as:Oak`)).toEqual([
    3, 4,
  ]);
});

test("Raven's penalty under cover is offered on a magical test", async () => {
  const table = await shaman("Raven", BOLT);
  expect(await first(table, ":click Add Raven totem +1 TN (under cover)")).toEqual([4, 5]);
});

test("dice that were entered by hand for the totem are not counted twice", async () => {
  const bonus = '/character bonus name:Lion to:"combat spells" amount:2';
  expect(await first(await shaman("Lion", bonus), BOLT)).toEqual([6, 4]);
});

test("a sheet that was stored with only a totem's name stays as it is", async () => {
  const table = await shaman("none");
  table.game().characters.update(table.who("Oak").id, { totem: "Lion" });
  expect(await first(table, BOLT)).toEqual([4, 4]);
});

test("an SR5 mentor of the same name gives nothing", async () => {
  const table = await arena(sheet("Oak", "sr5", "", "totem:Bear"));
  expect(table.who("Oak").totemBonuses).toEqual({});
});
