import { summoningDrain } from "../../src/subjects/summoning/rules/conjure";
import { dice, withCinder, withMara } from "./tables";

test.each([
  [1, 6, "Light"],
  [3, 6, "Light"],
  [4, 6, "Moderate"],
  [6, 6, "Moderate"],
  [7, 6, "Serious"],
  [9, 6, "Serious"],
  [10, 6, "Deadly"],
  [30, 6, "Deadly"],
  // An odd Charisma is not rounded: the edges are 2.5 and 7.5.
  [2, 5, "Light"],
  [3, 5, "Moderate"],
  [7, 5, "Serious"],
  [8, 5, "Deadly"],
])("Force %i against Charisma %i is %s Drain", (force, charisma, level) => {
  expect(summoningDrain(force, { charisma, magic: 6 })).toMatchObject({ power: force, level });
});

test.each([
  [6, { stun: 6, physical: 0 }],
  [5, { stun: 0, physical: 6 }],
])("Drain is Physical only when Force exceeds Magic: Force 6, Magic %i", async (magic, wounds) => {
  const table = await withMara(`magic ${magic}`);
  await table.play(dice([1, 6], [1, 4]), "/summon elemental force:6 element:air");
  expect(table.character("Mara")).toMatchObject(wounds);
});

test("it is current Magic that counts, so a lost contest can make Drain Physical", async () => {
  const table = await withCinder();
  await table.play(dice([0, 6], [3, 4]), "/banish spirit:Cinder", ":as GM", ":click Break off");
  await table.play(":as Mara", dice([1, 6], [0, 4]), "/summon elemental force:4 element:air");
  expect(table.character("Mara")).toMatchObject({ stun: 0, physical: 3 });
});

test.each([
  [1, 6],
  [2, 3],
  [4, 1],
  [6, 0],
])(
  "every two successes take a level off: %i leave %i boxes of Serious",
  async (successes, stun) => {
    const table = await withMara();
    await table.play(dice([1, 4], [successes, 6]), "/summon elemental force:5 element:air hold:2");
    expect(table.character("Mara").stun).toBe(stun);
  },
);
