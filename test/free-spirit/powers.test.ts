import { freeOf } from "../../src/editions/sr5/free-state";
import { beingOf } from "../../src/game/beings/being";
import { dice } from "../sr5/table";
import { scenario } from "../support/scenario";

async function withPowers(...powers) {
  const table = scenario();
  await table.play(
    "/campaign settings edition:sr5",
    ":as Sam",
    '/character create name:Mara tradition:hermetic ratings:"body 3, agility 4, reaction 2, strength 2, willpower 3, logic 4, intuition 2, charisma 3, magic 5, essence 6, spellcasting 5, banishing 5, karma 4, nuyen 100"',
    ":as GM",
    "/spirit add kind:free type:water force:3 name:Rill",
    "/free-spirit declare spirit:Rill edge:3",
    ...powers.map((power) => `/free-spirit power spirit:Rill power:"${power}"`),
  );
  return table;
}
const use = (power, more = "") => `/spirit power spirit:Rill power:"${power}" ${more}`;
const being = (table, name = "Mara") => beingOf(table.game(), table.character(name));
const POSSESS = `:dice 6,5,5,3,2,1 / 5,4,3,2,1\n${use("Possession", "target:Mara")}`;

describe("Energy Drain", () => {
  test("draining Essence 6 takes 4 hits, a minute a roll, and then a point for good and a box", async () => {
    const table = await withPowers("Energy Drain (Essence)");
    const { text } = await table.play(
      ":dice 6,5,5,3,2,1 / 5,4,3,2,1",
      use("Energy Drain", "target:Mara"),
    );
    expect(text).toContain("2 minutes");
    expect(table.character("Mara")).toMatchObject({
      ratings: { essence: 5 },
      stun: 1,
      physical: 0,
    });
  });

  test("Essence 0 kills", async () => {
    const table = await withPowers("Energy Drain (Essence)");
    await table.play(
      '/character set as:Mara ratings:"essence 1"',
      dice([4, 6], [4, 5], [4, 4]),
      use("Energy Drain", "target:Mara"),
    );
    expect(table.character("Mara").diedAt).not.toBeNull();
  });

  test("a spirit loses Force in place of Essence", async () => {
    const table = await withPowers("Energy Drain (Essence)");
    await table.play(
      "/spirit add kind:spirit type:air force:6 name:Gust",
      dice([4, 6]),
      use("Energy Drain", "target:Gust"),
    );
    expect(table.spirit("Gust")).toMatchObject({ force: 5, stun: 1 });
  });

  test("Karma passes to the spirit, and its box is Physical", async () => {
    const table = await withPowers("Energy Drain (Essence)", "Energy Drain (Karma)");
    await table.play(dice([4, 6]), use("Energy Drain (Karma)", "target:Mara"));
    expect(table.character("Mara")).toMatchObject({
      ratings: { karma: 3, essence: 6 },
      physical: 1,
    });
    expect(freeOf(table.spirit("Rill")).karma).toBe(1);
  });
});

describe("Possession", () => {
  test("physical attributes below Force gain half of it, and the mind and skills are the spirit's", async () => {
    const table = await withPowers("Possession");
    await table.play(POSSESS);
    expect(
      being(table).ratings(["strength", "reaction", "body", "agility", "logic", "perception"]),
    ).toEqual({ strength: 3, reaction: 3, body: 3, agility: 4, logic: 3, perception: 3 });
    expect(await table.refusal(":as Sam", "/summon watcher force:1")).toContain("not in control");
  });

  test("wound modifiers ease by Force", async () => {
    const table = await withPowers("Possession");
    await table.play(
      POSSESS,
      "/character damage as:Mara track:physical boxes:9",
      "/character damage as:Mara track:stun boxes:3",
    );
    expect((await table.play("/roll as:Rill pool:agility")).rolls[0].dice).toHaveLength(3);
  });

  test.each([
    "/spirit done spirit:Rill",
    "/combat form as:Rill to:astral",
    "/free-spirit vessel spirit:Rill hold:none",
    "/spirit release spirit:Rill",
  ])("%s gives the body back", async (line) => {
    const table = await withPowers("Possession");
    await table.play(POSSESS, line);
    expect([being(table).spirit, being(table).rating("strength")]).toEqual([undefined, 2]);
  });

  test("the spirit comes out when its host dies", async () => {
    const table = await withPowers("Possession");
    await table.play(POSSESS, "/character damage as:Mara track:physical boxes:30");
    expect([table.spirit("Rill").hostId, freeOf(table.spirit("Rill")).vessel]).toEqual([
      null,
      null,
    ]);
  });

  test("a failure bars that vessel until the sun sets, and a prepared one adds 6 dice", async () => {
    const table = await withPowers("Possession");
    await table.play(dice([1, 6], [1, 5]), use("Possession", "target:Mara"));
    expect(await table.refusal(use("Possession", "target:Mara"))).toContain("18:00");
    await table.play(
      "/clock advance by:6h",
      dice([3, 12], [1, 5]),
      use("Possession", "target:Mara prepared:true"),
    );
    expect(being(table).spirit.name).toBe("Rill");
  });

  test("a thing resists with its Object Resistance", async () => {
    const table = await withPowers("Possession");
    await table.play(dice([2, 6], [1, 3]), use("Possession", 'target:"an oak" object:natural'));
    expect(freeOf(table.spirit("Rill")).vessel).toEqual({ name: "an oak", hold: "possessing" });
  });
});

describe("Regeneration", () => {
  test("it heals Body and the hits of Magic + Body each turn, Physical first", async () => {
    const table = await withPowers("Regeneration");
    await table.play(
      "/spirit damage spirit:Rill boxes:4",
      "/spirit damage spirit:Rill track:stun boxes:3",
      ":dice 6,5,4,3,2,1",
      "/clock advance by:3s",
    );
    expect(table.spirit("Rill")).toMatchObject({ physical: 0, stun: 2 });
  });

  test("in a combat it comes at the end of the turn", async () => {
    const table = await withPowers("Regeneration");
    await table.play(
      ":dice 1 / 1,1",
      '/combat start who:"Mara, Rill"',
      "/spirit damage spirit:Rill boxes:2",
      "/combat next",
    );
    expect(table.spirit("Rill").physical).toBe(2);
    await table.play("/combat next");
    expect(table.spirit("Rill").physical).toBe(0);
  });

  test("it leaves damage from magic alone", async () => {
    const table = await withPowers("Regeneration");
    await table.play(
      "/spirit damage spirit:Rill boxes:2",
      dice([4, 10], [1, 3], [7, 7]),
      "/cast as:Mara spell:Manabolt force:4 target:Rill",
      "/clock advance by:1m",
    );
    expect(table.spirit("Rill").physical).toBe(3);
  });
});

describe("the other gained powers", () => {
  test("Wealth makes 10,000¥ a hit up to Force, once a month", async () => {
    const table = await withPowers("Wealth");
    expect((await table.play(dice([5, 6]), use("Wealth"))).text).toContain("30,000¥");
    expect(await table.refusal(use("Wealth"))).toContain("31 Jan 2050");
    expect((await table.play("/clock advance by:30d", dice([1, 6]), use("Wealth"))).text).toContain(
      "10,000¥",
    );
  });

  test("Divining rolls Magic + Intuition, and a Personal Domain goes by Force", async () => {
    const table = await withPowers("Divining", "Personal Domain");
    expect((await table.play(dice([2, 6]), use("Divining"))).text).toContain(
      "Magic 3 + Intuition 3",
    );
    expect((await table.play(use("Personal Domain"))).text).toMatch(/30,000 m².*up to 1/);
  });

  test("Hidden Life ends a final banishment after a year and a day, in secret", async () => {
    const table = await withPowers("Hidden Life");
    await table.play(
      "/free-spirit copy make spirit:Rill holder:Mara",
      "/spirit damage spirit:Rill boxes:20",
      dice([4, 8], [0, 6]),
      "/free-spirit exile spirit:Rill as:Mara",
      "/clock advance by:365d",
    );
    expect(await table.refusal("/spirit reveal spirit:Rill")).toContain("for good");
    expect((await table.play("/clock advance by:1d")).publicText).not.toContain("Rill");
    await table.play("/spirit reveal spirit:Rill");
    expect(table.spirit("Rill").disruptedUntil).toBeNull();
  });
});
