import { DOMAINS } from "../../src/rules/magic/domains";
import { HOUR, momentText } from "../../src/text/time";
import { terms } from "../support/state";
import { dice, setups, withMara } from "./tables";

const FOREST = "/summon nature force:3 domain:forest";
const shaman = (ratings = "", totem = "coyote") => withMara(ratings, `totem:"${totem}"`);

test("a nature spirit takes the same tests as an elemental, but no time, materials, circle or library", async () => {
  const table = await shaman("nuyen 0, library 0, circle 0");
  const said = await table.play(dice([2, 5], [0, 5]), `${FOREST} hold:1`);
  expect(setups(said)).toEqual([
    ["Conjuring", 5, 3],
    ["Drain", 5, 3],
  ]);
  expect(table.spirit("Forest Spirit")).toMatchObject({ force: 3, services: 2 });
  expect(terms(table)).toEqual([6 * HOUR]);
  expect(said.text).toContain("Complex Action");
  expect(said.buttons).toEqual(["Give an order", "Attack", "Roll", "Show the spirit"]);
  expect(table.character("Mara").stun).toBe(3);
});

test("there are fourteen domains, and each can be summoned", async () => {
  expect(DOMAINS).toHaveLength(14);
  const table = await shaman("charisma 14");
  for (const domain of DOMAINS)
    await table.play(dice([1, 6], [2, 14]), `/summon nature force:1 domain:${domain}`);
  expect(table.spirits().map(({ type }) => type)).toEqual(DOMAINS);
});

test("only shamans summon nature spirits", async () => {
  expect(await (await withMara()).refusal(FOREST)).toContain("nature spirits answer shamans");
});

test.each([
  ["forest +2", 8],
  ["land +1", 7],
  ["land +1, forest +3", 9],
  ["city +2", 6],
  ["forest -1", 5],
])(
  "a totem bonus counts for its domain, or else its class: %s gives %i dice",
  async (bonus, size) => {
    const table = await shaman("", `bear, ${bonus}`);
    expect((await table.play(FOREST)).roll("Conjuring").dice).toHaveLength(size);
  },
);

test("a spirit focus adds dice for its own domain only", async () => {
  const table = await shaman();
  await table.play(
    "/character focus name:Acorn rating:2 helps:forest",
    "/character focus name:Sand rating:3 helps:desert",
  );
  expect((await table.play(FOREST)).roll("Conjuring").dice).toHaveLength(8);
});

test.each([
  ["10:00", "1 Jan 2050, 18:00"],
  ["18:00", "2 Jan 2050, 06:00"],
  ["05:59", "1 Jan 2050, 06:00"],
])("one summoned at %s stays until the next sunrise or sunset, %s", async (time, end) => {
  const table = await shaman();
  await table.play(":as GM", `/clock set to:${time}`, ":as Mara", dice([2, 6], [4, 4]), FOREST);
  expect(momentText(table.spirit("Forest Spirit").expiresAt)).toBe(end);
});

test("sunset is the campaign's own, and services that are left go with the spirit", async () => {
  const table = await shaman();
  await table.play(
    ":as GM",
    "/campaign settings sunset:20:00",
    ":as Mara",
    dice([3, 6], [4, 4]),
    FOREST,
  );
  await table.play(":as GM", "/clock advance by:479m");
  expect(table.spirits()).toHaveLength(1);
  await table.play("/clock advance by:1m");
  expect(table.spirits()).toEqual([]);
});

test("one added by hand leaves at sunset too, unless it is given a term", async () => {
  const table = await shaman();
  await table.play(
    "/spirit add kind:nature force:2 name:Brief master:Mara",
    "/spirit add kind:nature force:2 name:Long master:Mara lasts:2d",
    ":as GM",
    "/clock advance by:6h",
  );
  expect(table.spirits().map(({ name }) => name)).toEqual(["Long"]);
});
