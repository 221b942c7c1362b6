import { dice, withMara } from "../sr5/table";
import { scenario } from "../support/scenario";
import { expectRatings } from "../support/state";
import { emberEdge, freedom, shown, withEmber } from "./table";

const TEST = "/free-spirit test spirit:Ember";
const LOOSE = "/spirit edit spirit:Ember state:uncontrolled";

async function masterless(force) {
  const table = scenario();
  await table.play(`/spirit add kind:spirit force:${force} name:Ember`);
  return table;
}

async function serving(kind, more = "") {
  const table = await withMara();
  await table.play(":as GM", `/spirit add kind:${kind} force:9 name:Ember master:Mara ${more}`);
  return table;
}

describe("going free", () => {
  test.each([
    ["was-bound:true", 5],
    ["was-bound:true memorable:true", 7],
    ["", 1],
    ["was-bound:false memorable:true", 3],
  ])(
    "rolls Edge, half of Force rounded up, -4 if unbound and +2 if memorable: %s",
    async (past, size) => {
      const { rolls } = await (await masterless(9)).play(`${TEST} ${past}`);
      expect(rolls[0].dice).toHaveLength(size);
    },
  );

  test("gives Edge 1 and one for each hit beyond 3, in place of its old Edge, and attributes at Force", async () => {
    const table = await masterless(9);
    await table.play(dice([4, 5]), `${TEST} was-bound:true`);
    expect(table.spirit("Ember").state).toBe("free");
    expectRatings(table, "Ember", { force: 9, edge: 2, body: 9, intuition: 9 });
  });

  test("is limited by Force, so a spirit of Force 2 always departs", async () => {
    const table = await masterless(2);
    await table.play(dice([3, 3]), `${TEST} was-bound:true memorable:true`);
    expect(table.spirits()).toEqual([]);
  });

  test("rolls Force with the house rule freedom-dice", async () => {
    const table = await masterless(6);
    table.setHouseRules({ freedomDice: true });
    expect((await table.play(`${TEST} was-bound:true`)).rolls[0].dice).toHaveLength(6);
  });

  test("can be declared by the GM alone, with no dice, and only with no master", async () => {
    const table = await serving("spirit");
    const declare = "/free-spirit declare spirit:Ember";
    expect(await table.refusal(declare)).toContain("still has a master");
    expect(await table.refusal(LOOSE, ":as Mara", declare)).toContain("Only the GM");
    const declared = await table.play(":as GM", declare);
    expect([declared.rolls, emberEdge(table)]).toEqual([[], [1, 1]]);
    expect(await table.refusal(TEST)).toContain("already");
  });

  test.each([
    ["spirit", "", 5],
    ["spirit", "lasts:2h", 1],
    ["elemental", "", 5],
    ["nature", "", 1],
    ["parasite", "", 5],
    ["advisor", "", 5],
    ["ghost", "", 5],
    ["watcher", "", 5],
  ])(
    "is offered when any spirit becomes uncontrolled, and knows whether it was bound: %s %s",
    async (kind, more, size) => {
      const table = await serving(kind, more);
      const { buttons } = await table.play(LOOSE);
      expect(buttons).toContain("Declare free");
      expect(buttons.includes("Test freedom (21.0%)")).toBe(size === 5);
      expect((await table.play(":click Memorable")).rolls[0].dice).toHaveLength(size + 2);
    },
  );

  test("is part of the one offer for a dead master's spirit, which otherwise departs", async () => {
    const table = await serving("spirit");
    const { buttons } = await table.play("/character die as:Mara");
    expect(buttons.filter((label) => label.startsWith("Test freedom"))).toHaveLength(1);
    await table.play(":click Let it depart");
    expect(table.spirits()).toEqual([]);
  });

  test("is no longer on offer once the spirit has a master", async () => {
    const table = await serving("spirit");
    await table.play(LOOSE, "/spirit edit spirit:Ember master:Mara");
    expect(await table.refusal(":click Declare free")).toContain("out of date");
  });
});

describe("powers", () => {
  const power = (name) => `/free-spirit power spirit:Ember power:"${name}"`;
  async function asGm(...setup) {
    const table = await withEmber();
    await table.play(":as GM", ...setup);
    return table;
  }

  test("are Banishing Resistance and one for each point of Edge, from menus or free text", async () => {
    const table = await asGm(
      ":click Centering",
      ":click Another power",
      ':form power:"Smoke Signals"',
    );
    expect(await shown(table)).toMatch(/Banishing Resistance · Centering · Smoke Signals$/m);
    expect(await table.refusal(power("Fear"))).toContain("no new power to pick");
  });

  test("on the menus are its own type's, the common and unique ones and metamagics, less those that it has", async () => {
    const { buttons } = await (await asGm()).play(power("noxious  BREATH"));
    expect(buttons).toEqual(expect.arrayContaining(["Search", "Divining", "Wealth", "Masking"]));
    expect(buttons).not.toContain("Noxious Breath");
    expect(buttons).not.toContain("Engulf");
  });

  test.each([
    "Summoning",
    "binding",
    "Banishing",
    "Conjuring group",
    "Invocation",
    "Channelling",
    "exorcism",
  ])("never include a Conjuring skill or a Spiritual Art: %s", async (name) =>
    expect(await (await asGm()).refusal(power(name))).toMatch(/Conjuring skill|Spiritual Arts/),
  );

  test("include Binding for a water spirit, whose optional power it is", async () => {
    const table = await asGm("/spirit edit spirit:Ember type:water");
    await table.play(power("binding"));
    expect(freedom(table).powers.edge).toEqual(["Binding"]);
  });

  test("are not taken twice", async () => {
    expect(await (await asGm(power("Fear"))).refusal(power("fear"))).toContain("has Fear already");
  });

  test("grow by one with each point of Edge and each grade, but a grade's is no metamagic", async () => {
    const table = await asGm(
      power("Fear"),
      power("Guard"),
      "/free-spirit declare spirit:Ember karma:28",
    );
    const { buttons } = await table.play("/free-spirit improve spirit:Ember raise:initiation");
    expect([buttons.includes("Wealth"), buttons.includes("Masking")]).toEqual([true, false]);
    expect(await table.refusal(power("Masking"))).toContain("cannot be a metamagic");
    expect(await table.refusal(`${power("Ash Reading")} metamagic:true`)).toContain(
      "cannot be a metamagic",
    );
    await table.play(
      "/free-spirit improve spirit:Ember raise:edge",
      ":click Wealth",
      ":click Masking",
    );
    const { edge, grade } = freedom(table).powers;
    expect([edge, grade]).toEqual([["Fear", "Guard", "Masking"], ["Wealth"]]);
  });
});
