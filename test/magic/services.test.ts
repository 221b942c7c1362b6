import { sheet, tests } from "../combat/table";
import { dice } from "../sr5/table";
import { forceOf } from "../support/state";
import { power, SUSTAIN3, SUSTAIN5, servant, sr3Table, sr5Table } from "./table";

const order = (more) => `/spirit service spirit:Ash ${more}`;
const advance = (time) => `/clock advance by:${time}`;

describe("an order", () => {
  test("spends its service at once, and a spirit on its last stays to roll until it is done", async () => {
    const table = await sr3Table(
      servant("elemental", "fire", "services:1"),
      order('task:"Attack the guards"'),
    );
    expect(table.services()).toBe(0);
    expect(tests(await table.play(dice([2, 5]), "/roll as:Ash pool:reaction tn:4"))).toEqual([
      [5, 4, 2],
    ]);
    await table.play("/spirit done spirit:Ash");
    expect(table.spirits()).toEqual([]);
  });

  test("ends by its Done button, which only the master's player or the GM may press", async () => {
    const table = await sr3Table(servant("nature", "city"), order("task:Scout"));
    await table.refusal(":as Bob", ":click Done");
    await table.play(":as GM", ":click Done");
    expect([table.under("Ash"), table.services()]).toEqual([[], 2]);
  });

  test("shows in the roster and the status, until the next job takes its place", async () => {
    const table = await sr3Table(
      servant("nature", "city"),
      order("task:Scout"),
      order('task:"Bar the door"'),
    );
    for (const view of ["/spirit list", "/status"]) {
      const { text } = await table.play(view);
      expect([text.includes("Bar the door"), text.includes("Scout")]).toEqual([true, false]);
    }
  });

  test("that is a spirit's last ends a day after it was given", async () => {
    const table = await sr5Table(
      servant("spirit", "air", "services:1"),
      order("task:Watch"),
      advance("23h"),
    );
    expect(table.spirits()).toHaveLength(1);
    await table.play(advance("1h"));
    expect(table.spirits()).toEqual([]);
  });

  test("covers the powers and attacks that it takes", async () => {
    const table = await sr3Table(
      servant("nature", "city"),
      order("task:Harry"),
      power("Fear"),
      power("Confusion"),
      "/attack as:Ash target:Guard",
    );
    expect(table.services()).toBe(2);
  });

  test.each([
    ["its master dies", "/character die as:Hex"],
    ["it goes free", "/spirit edit spirit:Ash state:free"],
  ])("ends with its powers when %s", async (_, line) => {
    const table = await sr3Table(servant("elemental", "earth"), power("Movement"), line);
    expect(table.game().effects.count()).toBe(0);
  });

  test("is taken back by undo, with the departure that its end brought", async () => {
    const table = await sr3Table(
      servant("nature", "city", "services:1"),
      power("Concealment"),
      ":click Done",
      "/undo",
    );
    expect([table.services(), table.under("Guard")]).toEqual([0, ["Concealment"]]);
  });
});

describe("a fight", () => {
  test("is one service from the first attack, and ends with the combat", async () => {
    const table = await sr5Table(
      servant("spirit", "earth", "force:5 services:2"),
      '/combat start who:"Ash, Guard"',
    );
    await table.play("/attack as:Ash target:Guard", power("Binding"), "/attack as:Ash target:Mara");
    expect(table.services()).toBe(1);
    await table.play("/combat end");
    expect([table.services(), table.under("Ash"), table.under("Guard")]).toEqual([1, [], []]);
  });

  test("that was ordered as a last task sends the spirit home when the combat ends", async () => {
    const table = await sr5Table(
      servant("spirit", "task", "force:3 services:1"),
      order('task:"Get them"'),
      '/combat start who:"Ash, Guard"',
    );
    await table.play("/attack as:Ash target:Guard", "/combat end");
    expect(table.spirits()).toEqual([]);
  });

  test("cannot be had of a spirit that owes nothing", async () => {
    const table = await sr5Table(servant("spirit", "earth", "services:0"));
    expect(await table.refusal("/attack as:Ash target:Guard")).toContain("owes 0 services");
  });
});

describe("an elemental", () => {
  test("waits at no cost, and each day that it is out costs one more service", async () => {
    const table = await sr3Table(
      servant("elemental", "fire"),
      advance("3d"),
      order("task:Guard"),
      advance("1d"),
    );
    expect(table.services()).toBe(1);
    await table.play("/spirit done spirit:Ash", advance("3d"));
    expect(table.services()).toBe(1);
  });

  test("on call costs a service a day, and departs when they run out", async () => {
    const table = await sr3Table(
      servant("elemental", "fire"),
      order('kind:"on call"'),
      advance("2d"),
    );
    expect(table.services()).toBe(1);
    await table.play(advance("1d"));
    expect(table.spirits()).toEqual([]);
  });

  test("does one service at a time", async () => {
    const table = await sr3Table(
      servant("elemental", "air"),
      power("Movement"),
      power("Psychokinesis", ""),
    );
    expect([table.under("Guard"), table.services()]).toEqual([[], 1]);
  });
});

describe("a remote service", () => {
  test("forfeits an elemental's other services, and it keeps its place until done", async () => {
    const table = await sr3Table(servant("elemental", "air"), order("kind:remote task:Deliver"));
    expect(table.services()).toBe(0);
    await table.play(":click Done");
    expect(table.spirits()).toEqual([]);
  });

  test.each([
    ["an unbound SR5 spirit then leaves, whatever it owes", "lasts:4h", undefined],
    ["a bound SR5 spirit returns", "", 2],
  ])("is done, and %s", async (_, more, left) => {
    const table = await sr5Table(
      servant("spirit", "air", more),
      order('task:"Remote service: find the van"'),
    );
    expect(await table.refusal(order("task:Other"))).toContain("no other order");
    await table.play("/spirit done spirit:Ash");
    expect(table.services()).toBe(left);
  });
});

describe("aid", () => {
  const BOLT = "/cast spell:Stunbolt force:2 level:L target:Guard";
  const poolOf = async (table, line) => (await table.play(line)).rolls[0].dice.length;

  test("SR3's Aid Sorcery gives Force dice in all, each for a point of Force, and the elemental is recalled whole", async () => {
    const table = await sr3Table(servant("elemental", "fire"), order('task:"Aid Sorcery"'));
    expect([await poolOf(table, `${BOLT} aid:3`), forceOf(table, "Ash")]).toEqual([9, 1]);
    expect([await poolOf(table, BOLT), forceOf(table, "Ash"), table.services()]).toEqual([7, 4, 2]);
    expect(await poolOf(table, BOLT)).toBe(6);
  });

  test("SR3's Aid Sorcery is for the matching category, from one elemental at a time", async () => {
    const table = await sr3Table(
      servant("elemental", "water"),
      servant("elemental", "fire", "", "Coal"),
      order('kind:"aid sorcery"'),
    );
    expect(await poolOf(table, BOLT)).toBe(6);
    expect(await table.refusal('/spirit service spirit:Coal kind:"aid sorcery"')).toContain(
      "only one elemental",
    );
  });

  test("SR5's Aid Sorcery adds Force dice to one test in the tradition's category, and takes a bound spirit", async () => {
    const table = await sr5Table(
      servant("spirit", "fire"),
      servant("spirit", "fire", "lasts:1h", "Coal"),
      order('task:"aid sorcery"'),
    );
    const bolt = `${dice([0, 14], [8, 8])}\n/cast spell:Stunbolt force:2 target:Guard`;
    expect([await poolOf(table, bolt), await poolOf(table, bolt.replace(/^.*\n/, ""))]).toEqual([
      14, 10,
    ]);
    expect(await table.refusal('/spirit service spirit:Coal task:"Aid Sorcery"')).toContain(
      "not bound",
    );
  });

  test.each([
    ["Aid Study in SR3", sr3Table, "elemental", "aid study"],
    ["Aid Study in SR5", sr5Table, "spirit", "aid study"],
    ["Aid Alchemy", sr5Table, "spirit", "aid alchemy"],
  ])("%s adds Force dice to one roll", async (_, setUp, kind, service) => {
    const table = await setUp(servant(kind, "air"), order(`kind:"${service}"`));
    expect(await poolOf(table, "/roll pool:willpower aid:Ash")).toBe(8);
    expect(await table.refusal("/roll pool:willpower aid:Ash")).toContain("no order to give aid");
  });
});

describe("a spirit that holds a spell", () => {
  test("frees an SR3 mage of the penalty for Force turns, and then the spell ends", async () => {
    const table = await sr3Table(
      servant("elemental", "earth"),
      SUSTAIN3,
      order('task:"Sustain spell"'),
      advance("11s"),
    );
    expect(tests(await table.play(dice([0, 4]), "/roll pool:body tn:4"))).toEqual([[4, 4, 0]]);
    expect(table.under("Hex")).toEqual(["Armor"]);
    await table.play(advance("1s"));
    expect([table.game().effects.count(), table.services()]).toEqual([0, 2]);
  });

  test("takes SR5's -2 in its master's place, and keeps the spell up while its master is out", async () => {
    const table = await sr5Table(
      servant("spirit", "earth"),
      SUSTAIN5,
      order('kind:"sustain spell"'),
    );
    const rolled = async (as) =>
      (await table.play(`/roll pool:willpower as:${as}`)).rolls[0].dice.length;
    expect([await rolled("Mara"), await rolled("Ash")]).toEqual([4, 2]);
    await table.play("/character damage as:Mara track:stun boxes:10");
    expect(table.under("Mara")).toEqual(["Armor"]);
  });

  test("counts its turns by a combat's", async () => {
    const table = await sr3Table(
      servant("elemental", "earth", "force:1"),
      SUSTAIN3,
      order("spell:Armor"),
      ":dice 1",
      "/combat start who:Hex",
    );
    await table.play("/combat next");
    expect(table.under("Hex")).toEqual([]);
  });

  test("must match the spell's category", async () => {
    const table = await sr3Table(servant("elemental", "fire"), SUSTAIN3);
    expect(await table.refusal(order("spell:Armor"))).toContain("does not match");
  });

  test("by Spell Binding loses a point of Force for good each day, and is gone with the spell at 0", async () => {
    const table = await sr3Table(
      servant("elemental", "earth"),
      SUSTAIN3,
      order('kind:"spell binding"'),
      advance("3d"),
    );
    expect([table.spirit("Ash").force, table.services(), table.under("Hex")]).toEqual([
      1,
      0,
      ["Armor"],
    ]);
    await table.play(advance("1d"));
    expect([table.spirits(), table.under("Hex")]).toEqual([[], []]);
  });

  test("by SR5's Spell Binding loses a point for part of a day too, and keeps its other services", async () => {
    const table = await sr5Table(
      servant("spirit", "earth"),
      SUSTAIN5,
      order('kind:"spell binding"'),
      advance("30h"),
      ":click Done",
    );
    expect([table.spirit("Ash").force, table.services(), table.under("Mara")]).toEqual([2, 2, []]);
  });
});

test("only its master's player or the GM has a spirit use a power, or be done", async () => {
  const table = await sr3Table(
    servant("nature", "city"),
    power("Guard"),
    ":as Bob",
    sheet("Bo", "sr3"),
  );
  for (const line of [power("Fear"), "/spirit done spirit:Ash"])
    expect(await table.refusal(line)).toContain("Only its master");
});
