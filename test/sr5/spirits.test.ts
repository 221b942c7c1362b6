import { edgeLeft, isBound } from "../../src/editions/sr5/rules/spirit";
import { scenario } from "../support/scenario";
import { logged } from "../support/state";
import { dice, withMara } from "./table";

const summon = (force = 4, name = "Ember") =>
  `/summon spirit force:${force} type:fire name:${name}`;
const add = (more = "") => `/spirit add kind:spirit force:4 name:Ember ${more}`;
const BIND = "/spirit bind spirit:Ember";

/** Ember owes Mara 2 services, and is not bound. */
async function summoned(ratings = "") {
  const table = await withMara(ratings);
  await table.play(dice([3, 10], [1, 4], [2, 9]), summon());
  return table;
}

describe("summoning", () => {
  test("is Summoning + Magic [Force] against Force, and net hits are services", async () => {
    const table = await withMara();
    const { rolls } = await table.play(dice([6, 10], [1, 4], [2, 9]), summon());
    expect(rolls.map(({ label, successes }) => [label, successes])).toEqual([
      ["Summoning", 4],
      ["Spirit's resistance", 1],
      ["Drain", 2],
    ]);
    const ember = table.spirit("Ember");
    expect(ember).toMatchObject({ force: 4, masterId: table.character("Mara").id, services: 3 });
    expect([isBound(ember), edgeLeft(ember)]).toEqual([false, 2]);
  });

  test("a tie brings nothing, and Drain is still twice the spirit's hits", async () => {
    const table = await withMara();
    await table.play(dice([3, 10], [3, 4], [1, 9]), summon());
    expect(table.spirits()).toEqual([]);
    expect(table.character("Mara")).toMatchObject({ stun: 5, physical: 0 });
  });

  test.each([
    [5, { stun: 2, physical: 0 }],
    [6, { stun: 0, physical: 2 }],
  ])("Drain is at least 2, and Physical only above Magic: Force %i", async (force, wounds) => {
    const table = await withMara();
    await table.play(dice([1, 10], [0, force], [0, 9]), summon(force));
    expect(table.character("Mara")).toMatchObject(wounds);
  });

  test("a shaman resists Drain with Charisma, and wounds hinder the summoning but not the Drain", async () => {
    const table = await withMara();
    await table.play("/character edit tradition:shaman", "/character damage track:stun boxes:3");
    const { rolls } = await table.play(summon().replace("fire", "air"));
    expect(rolls.map((roll) => roll.dice.length)).toEqual([9, 4, 8]);
  });

  test("a sheet with no tradition is asked for one before any die, once", async () => {
    const table = scenario();
    await table.play(
      '/character create name:Kit edition:sr5 magic:4 charisma:2 ratings:"summoning 3, wil 3, log 5"',
    );
    expect((await table.play(summon().replace("fire", "air"))).rolls).toEqual([]);
    expect((await table.play(":click Shaman")).roll("Drain").dice).toHaveLength(5);
    expect(table.character("Kit").tradition).toBe("shaman");
  });

  test("reaches up to twice Magic", async () => {
    const table = await withMara();
    expect(await table.refusal(summon(11))).toContain("Force 10");
    expect((await table.play(summon(10))).roll("Summoning")).toBeDefined();
  });

  test("allows one unbound spirit at a time", async () => {
    expect(await (await summoned()).refusal(summon(2, "Ash"))).toContain("one unbound spirit");
  });

  test("lasts until the next sunrise or sunset", async () => {
    const table = await summoned();
    await table.play(":as GM", "/clock advance by:359m");
    expect(table.spirit("Ember")).toBeDefined();
    await table.play("/clock advance by:1m");
    expect(table.spirits()).toEqual([]);
  });

  test("needs an SR5 sheet, and has no target number to change", async () => {
    const table = await withMara();
    expect(await table.refusal(`${summon()} tn-mod:1`)).toContain("bonus:");
    expect(await table.refusal("/character create name:Old edition:sr3", summon())).toContain(
      "an SR5 sheet",
    );
  });

  test("a Second Chance keeps the spirit's roll and the order, and Drain is taken once", async () => {
    const table = await withMara("edge 2");
    await table.play(dice([2, 10], [2, 4], [1, 9]), summon());
    await table.play(dice([5, 8]), ":click Second Chance: Summoning");
    await table.play(dice([1, 8]), ":click Second Chance: Drain");
    expect(table.spirits()).toMatchObject([{ name: "Ember", type: "fire", force: 4, services: 2 }]);
    expect(table.character("Mara")).toMatchObject({ stun: 2, luckSpent: 2 });
  });

  test("a spirit departs with its last service", async () => {
    const table = await summoned();
    await table.play("/spirit service spirit:Ember count:2", "/spirit done spirit:Ember");
    expect(table.spirits()).toEqual([]);
  });
});

describe("binding", () => {
  test("is against twice Force, takes Force hours and 25 drams a point, and net hits past the first add services", async () => {
    const table = await summoned("reagents 120");
    const bound = await table.play(dice([6, 10], [1, 8], [2, 9]), ":click Bind");
    expect(bound.buttons).toEqual(["Advance to 16:00"]);
    await table.play(":as GM", "/clock advance by:1w");
    expect(table.spirit("Ember").services).toBe(2 + 2);
    expect(table.character("Mara").ratings.reagents).toBe(20);
    expect((await table.play("/character show as:Mara")).text).toContain("Bound spirits 1/3");
  });

  test("that fails spends the reagents, drains, and leaves the spirit as it was", async () => {
    const table = await summoned("reagents 100");
    const before = table.spirit("Ember");
    await table.play(dice([2, 10], [2, 8], [1, 9]), BIND);
    expect(table.spirit("Ember")).toEqual(before);
    expect(table.character("Mara").stun).toBe(3);
    expect(await table.refusal(BIND)).toContain("100 Reagents");
  });

  test("holds at most Charisma spirits, but one of them can be bound again", async () => {
    const table = await summoned("charisma 1");
    await table.play("/spirit add kind:spirit force:2 name:Ash master:Mara services:1");
    expect(await table.refusal(BIND)).toContain("Charisma (1)");
    await table.play(dice([2, 10], [0, 4], [2, 9]), "/spirit bind spirit:Ash");
    expect(table.spirit("Ash").services).toBe(2);
  });

  test("is for the spirit's master alone", async () => {
    expect(await (await summoned()).refusal(":as Kit", BIND)).toContain("not your character");
  });
});

describe("banishing", () => {
  const BANISH = "/banish spirit:Ember";

  test("is Banishing + Magic [Astral] against Force; each net hit removes a service, and at none it departs", async () => {
    const table = await summoned();
    await table.play(dice([2, 10], [1, 4], [0, 9]), BANISH);
    expect(logged(table, "Banishing").limit).toEqual({ Astral: 6 });
    expect([table.spirit("Ember").services, table.character("Mara").stun]).toEqual([1, 2]);
    await table.play(dice([1, 10], [0, 4], [2, 9]), ":click Continue");
    expect(table.spirits()).toEqual([]);
  });

  test("a bound spirit adds its master's Magic", async () => {
    const table = await withMara();
    await table.play(
      ":as GM",
      "/character create name:Vex edition:sr5 magic:3",
      add("master:Vex services:9"),
    );
    const { roll } = await table.play(":as Mara", BANISH);
    expect(roll("Spirit's resistance").dice).toHaveLength(4 + 3);
  });

  test("a spirit that owes no services counts as owing 1, and a tie does nothing", async () => {
    const table = await withMara();
    await table.play(":as GM", add(), ":as Mara", dice([1, 10], [1, 4], [2, 9]), BANISH);
    expect(table.spirits()).toHaveLength(1);
    await table.play(dice([2, 10], [1, 4], [2, 9]), BANISH);
    expect(table.spirits()).toEqual([]);
  });
});

describe("a spirit", () => {
  test("rolls SR5 dice with its attributes, its wounds and its Edge of half its Force", async () => {
    const table = await withMara();
    await table.play(
      ":as GM",
      "/spirit add kind:spirit force:5 name:Ember",
      "/spirit damage spirit:Ember boxes:3",
    );
    const pushed = await table.play("/roll pool:agility+force as:Ember edge:push");
    expect(pushed.rolls[0].dice).toHaveLength(10 - 1 + 3);
    expect((await table.play("/spirit show spirit:Ember")).text).toMatch(
      /Edge 2 \(of 3\)[\s\S]*Physical 3\/11/,
    );
  });

  test("regains its Edge at the next sunrise or sunset, and then has no timer", async () => {
    const table = await withMara();
    await table.play(
      ":as GM",
      add(""),
      "/roll pool:3 as:Ember edge:push",
      "/clock advance by:dusk",
    );
    expect(edgeLeft(table.spirit("Ember"))).toBe(2);
    expect(table.game().timers.count()).toBe(0);
  });

  test("takes the damage that its resistance test leaves", async () => {
    const table = await withMara();
    await table.play(
      add("master:Mara"),
      dice([1, 4]),
      "/roll pool:body as:Ember damage:7P",
      ":click Take 6",
    );
    expect(table.spirit("Ember").physical).toBe(6);
  });
});

test.each([
  ["", "Banishing it takes 1 more net hit."],
  ["master:Mara services:3 lasts:1h", "Gust: 3 services. Banishing it takes 3 more net hits."],
])("a banishing that falls short says what it still takes: %s", async (options, line) => {
  const table = await withMara();
  await table.play(":as GM", `/spirit add kind:spirit force:3 name:Gust ${options}`, ":as Mara");
  const { text } = await table.play(dice([1, 10], [1, 3], [2, 9]), "/banish spirit:Gust");
  expect(text.split("\n")).toContain(line);
});

test.each([
  ["", "Logic, Intuition and Charisma"],
  ["edge:push", "Logic"],
])(
  "a banishing asks for the ratings of its Drain and any limit in one form: %s",
  async (edge, asked) => {
    const table = await withMara("logic none, intuition none, charisma none, edge 2");
    await table.play(":as GM", "/spirit add kind:spirit force:3 name:Gust", ":as Mara");
    const { text } = await table.play(`/banish spirit:Gust ${edge}`);
    expect(text).toContain(`This needs Mara's ${asked}.`);
  },
);

test.each([
  ["man", "spirit of man"],
  ["beasts", "spirit of beasts"],
  ["fire", "fire spirit"],
])("the roster calls one of type %s a %s", async (type, words) => {
  const table = await withMara();
  await table.play(":as GM", `/spirit add kind:spirit force:3 name:Kin type:${type}`);
  expect((await table.play("/spirit list")).text).toContain(`Kin · ${words} · Force 3`);
});
