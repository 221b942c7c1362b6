import { expectRatings } from "../support/state";
import { COPY, freedom, withEmber } from "./table";

const give = (more) => `/free-spirit karma spirit:Ember ${more}`;
const improve = (more) => `/free-spirit improve spirit:Ember ${more}`;
const karmaOf = (table) => [
  table.character("Mara").ratings.karma,
  table.spirit("Ember").details.free.karma,
];

describe("Karma", () => {
  test("passes one for one from the sheet by a ritual of an hour a point", async () => {
    const table = await withEmber("karma 10", COPY);
    expect((await table.play(give("amount:7"))).buttons).toEqual(["Advance to 19:00"]);
    expect(await table.refusal(give("amount:4"))).toContain("Mara has 3");
    expect(karmaOf(table)).toEqual([3, 7]);
  });

  test("needs the formula for the ritual, and the power for a pact, which takes no time", async () => {
    const table = await withEmber("karma 10");
    expect(await table.refusal(give("amount:2"))).toContain("holds no copy");
    expect(await table.refusal(give("amount:2 by:pact"))).toContain("lacks the power Spirit Pact");
    await table.play(":as GM", ":click Spirit Pact", ":as Mara", give("by:pact"), ":click Give");
    expect((await table.play(":form amount:2")).buttons).toEqual([]);
    expect(karmaOf(table)).toEqual([8, 2]);
  });

  test("is taken by Energy Drain only with that power and the GM's approval", async () => {
    const table = await withEmber("karma 10");
    const drain = give("amount:3 by:energy-drain");
    expect(await table.refusal(drain)).toContain("Energy Drain (Karma)");
    await table.play(":as GM", ":click Energy Drain (Karma)", ":as Mara", drain);
    expect(karmaOf(table)).toEqual([10, 0]);
    await table.play(":as GM", ":click Allow");
    expect(karmaOf(table)).toEqual([7, 3]);
  });
});

describe("spending Karma", () => {
  async function rich(karma = 200) {
    const table = await withEmber("", `/free-spirit declare spirit:Ember karma:${karma}`);
    await table.play(":as GM");
    return table;
  }

  test.each([
    ["raise:log", 25, { raised: { logic: 1 } }],
    ["raise:edge", 15, { edge: 3 }],
    ["raise:Spellcasting", 10, { skills: { spellcasting: 5 } }],
    ["raise:counterspelling to:3", 12, { skills: { counterspelling: 3 } }],
    ["raise:assensing from:4", 10, { skills: { assensing: 5 } }],
    ["raise:initiation", 13, { grade: 1 }],
    ["raise:grade to:2", 29, { grade: 2 }],
    ["raise:Force", 50, { force: 5 }],
  ])(
    "costs 5, 2 or 10 times the new attribute, skill or Force, or 10 + 3 a grade: %s",
    async (what, cost, result) => {
      const table = await rich();
      await table.play(improve(what));
      expect({ ...freedom(table), force: table.spirit("Ember").force }).toMatchObject(result);
      expect(karmaOf(table)[1]).toBe(200 - cost);
    },
  );

  test("raising Force adds 1 to every attribute but Edge", async () => {
    const table = await rich();
    await table.play(improve("raise:body"), improve(""), ":click Force");
    expectRatings(table, "Ember", { force: 5, edge: 2, body: 6, reaction: 5 });
    expect((await table.play("/roll pool:body+edge as:Ember")).rolls[0].dice).toHaveLength(8);
  });

  test("needs the Karma, and never buys a Conjuring skill", async () => {
    const table = await rich(49);
    expect(await table.refusal(improve("raise:force"))).toContain("costs 50 Karma");
    expect(await table.refusal(improve("raise:summoning"))).toContain("Conjuring skill");
    expect(await table.refusal(improve("raise:magic"))).toContain("cannot raise");
  });
});
