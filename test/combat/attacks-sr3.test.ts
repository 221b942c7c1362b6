import { DAY } from "../../src/text/time";
import { jack, withJack } from "../ghost/setup";
import { fives } from "../sr5/table";
import { hits } from "../support/scenario";
import { logged, offersOfKind, ratingOf, standing } from "../support/state";
import { addSpirit, arena, sheet, tests } from "./table";

describe("SR3", () => {
  const duel = (...more) =>
    arena(sheet("Guard", "sr3", "armor 4/3"), sheet("Razor", "sr3", "pistols 6"), ...more);
  const SHOT = "/attack target:Guard pool:pistols damage:9M";

  test("a shot's successes are netted against dodge and Body: the worked example is Serious", async () => {
    const table = await duel();
    const shot = await table.play(":dice 8,5,4,4,4,1 / 5,2 / 5,3,2,1", `${SHOT} dodge:2`);
    expect(tests(shot)).toEqual([
      [6, 4, 5],
      [2, 4, 1],
      [4, 5, 1],
    ]);
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });

  test.each([
    ["no successes miss", `${fives(0, 6)}`, 0],
    ["more dodge successes than the attacker's is a miss", `${fives(1, 6)} / 5,5`, 0],
    ["a dodge that only ties is still hit", `${fives(2, 6)} / 5,5 / ${fives(0, 4)}`, 3],
    ["one success behind moves no level", `${fives(1, 6)} / 2,2 / ${fives(2, 4)}`, 3],
    ["each two successes behind take a level off", `${fives(1, 6)} / 5,2 / ${fives(4, 4)}`, 0],
    ["a shot stages no higher than Deadly", `${fives(6, 6)} / 2,2 / ${fives(0, 4)}`, 10],
  ])("%s", async (_, dice, boxes) => {
    const table = await duel(`:dice ${dice}`, `${SHOT} dodge:2`);
    expect(table.wounds("Guard")).toEqual([0, boxes]);
  });

  test("wounds hinder the attack and the dodge, but not resistance; outside a combat no pool is used unasked", async () => {
    const table = await duel(
      "/character damage track:stun boxes:1",
      "/character damage track:stun boxes:3 as:Guard",
    );
    const dodged = await table.play(
      `:dice ${hits(1, 6)} / 1 / ${hits(4, 4)}`,
      `${SHOT} dodge:1 tn:6`,
    );
    expect(tests(dodged).map(([, tn]) => tn)).toEqual([7, 6, 5]);
    expect(tests(await table.play(`:dice ${hits(1, 6)}`, SHOT)).map(([dice]) => dice)).toEqual([
      6, 4,
    ]);
  });

  test("a burst adds Power, a level and to the dodge's TN", async () => {
    const table = await duel();
    const burst = await table.play(
      `:dice ${fives(1, 6)} / 2 / ${fives(0, 4)}`,
      `${SHOT} burst:3 dodge:1`,
    );
    expect(tests(burst).map(([, tn]) => tn)).toEqual([4, 5, 8]);
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });

  test("melee stages up, and then the loser stages down: the worked example is Serious", async () => {
    const table = await duel(
      addSpirit("Rock", "elemental", "earth"),
      ":dice 5,4,3,3 / 5,4,1 / 5,5,2,1",
    );
    const blow = await table.play("/attack target:Guard as:Rock combat-pool:2");
    expect(tests(blow)).toEqual([
      [4, 3, 4],
      [3, 4, 2],
      [4, 5, 2],
    ]);
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });

  test("past Deadly each two net successes add a point of Power", async () => {
    const table = await duel(`:dice ${fives(6, 6)} / ${fives(0, 3)}`);
    const blow = await table.play("/attack target:Guard pool:6 damage:8S melee:true");
    expect(blow.roll("Resistance").target).toBe(8 + 2 - 3);
  });

  test("the attacker wins a tie in melee, and a defender who wins hits back", async () => {
    const table = await duel(
      `:dice ${fives(1, 3)} / ${fives(1, 3)} / 1,1,1,1`,
      "/attack target:Guard with:unarmed",
    );
    expect(table.wounds("Guard")).toEqual([3, 0]);
    await table.play(
      `:dice ${fives(0, 3)} / ${hits(2, 3)} / 1,1,1,1`,
      "/attack target:Guard with:unarmed",
    );
    expect(table.wounds("Razor")).toEqual([6, 0]);
  });

  test("a defender fights back with their best weapon, and the unconscious not at all", async () => {
    const table = await duel(
      '/character set ratings:"edged weapons 5" as:Guard',
      '/character weapon name:Sword damage:"(STR+2)M" skill:"edged weapons" as:Guard',
    );
    const riposte = await table.play(
      `:dice ${fives(0, 3)} / ${fives(1, 5)} / 1,1,1,1`,
      "/attack target:Guard with:unarmed",
    );
    expect([riposte.roll("Resistance").target, table.wounds("Razor")]).toEqual([6, [0, 3]]);
    const kick = await table.play(
      "/character damage track:stun boxes:10 as:Guard",
      "/attack target:Guard with:unarmed",
    );
    expect(kick.rolls.map(({ label }) => label)).toEqual(["Attack", "Resistance"]);
  });

  test("a test takes at most its skill in pool dice", async () => {
    const table = await duel();
    expect(await table.refusal("/attack target:Guard with:unarmed combat-pool:4")).toMatch(
      /at most its skill/,
    );
  });

  test.each([
    ["Immunity stops Power up to twice Force, with no resistance", "8D", undefined],
    ["Immunity is armor against higher Power", "11M", 3],
    ["a burst does not lift Power past Immunity", "8M burst:3", undefined],
    ["armor-piercing rounds gain nothing against Immunity", "8M ap:-4", undefined],
    ["elemental damage meets only Force", "8M type:fire", 4],
    ["a weapon focus ignores Immunity", "8M type:magic", 8],
  ])("%s", async (_, damage, tn) => {
    const table = await duel(addSpirit("Ash", "elemental", "fire"), `:dice ${fives(1, 6)}`);
    expect(
      (await table.play(`/attack target:Ash pool:6 damage:${damage}`)).roll("Resistance")?.target,
    ).toBe(tn);
  });

  test("a contest of wills deals (Charisma)M Stun, resisted by Force alone", async () => {
    const table = await duel(
      addSpirit("Ash", "elemental", "fire", 3),
      `:dice ${fives(3, 4)} / ${fives(1, 4)} / ${fives(1, 3)}`,
    );
    expect(tests(await table.play("/attack target:Ash with:will"))).toEqual([
      [4, 4, 3],
      [4, 4, 1],
      [3, 4, 1],
    ]);
    expect(table.wounds("Ash")).toEqual([6, 0]);
  });

  test("Deadly damage sends a spirit home for 28 - Force days, still bound", async () => {
    const table = await duel(`${addSpirit("Ash", "elemental", "fire")} master:Guard services:2`);
    await table.play(`:dice ${fives(1, 6)} / 1,1,1,1,1`, "/attack target:Ash pool:6 damage:12D");
    expect(table.spirit("Ash")).toMatchObject({
      state: "bound",
      services: 2,
      disruptedUntil: table.game().now + 24 * DAY,
    });
  });

  test.each([
    ["physical", false],
    ["stun", true],
  ])(
    "opposed elementals deal a level more, and astral %s at Deadly leaves it on the roster: %s",
    async (track, stays) => {
      const table = await arena(
        addSpirit("Ash", "elemental", "fire"),
        addSpirit("Brook", "elemental", "water", 3),
        "/combat form as:Ash to:astral",
        "/combat form as:Brook to:astral",
      );
      const fight = await table.play(
        `:dice ${fives(2, 4)} / ${fives(0, 3)} / ${fives(0, 3)}`,
        `/attack target:Brook as:Ash with:astral track:${track}`,
      );
      expect(tests(fight)).toEqual([
        [4, 4, 2],
        [3, 4, 0],
        [3, 4, 0],
      ]);
      expect(table.spirit("Brook")?.disruptedUntil > 0).toBe(stays);
    },
  );

  test("a projecting magician deals Charisma and resists with Willpower; a dual one Strength and Body", async () => {
    const table = await arena(
      sheet("Hex", "sr3", "magic 6, sorcery 5, charisma 6, willpower 7, armor 5/5"),
      addSpirit("Ash", "elemental", "fire"),
      "/combat form as:Ash to:astral",
      "/combat form to:astral",
    );
    const exchange = async (ours) =>
      (
        await table.play(
          `:dice ${fives(ours, 5)} / ${fives(1, 4)}`,
          "/attack target:Ash with:astral",
        )
      ).roll("Resistance");
    const heal = () =>
      table.say("/character heal").then(() => table.say("/spirit heal spirit:Ash"));
    expect((await exchange(1)).target).toBe(6);
    await heal();
    expect(await exchange(0)).toMatchObject({ target: 4, dice: { length: 7 } });
    await heal();
    await table.play("/combat form to:perceiving");
    expect((await exchange(1)).target).toBe(4);
    await heal();
    expect((await exchange(0)).dice).toHaveLength(4);
  });

  test("a magician who is disrupted is unconscious, and tests for Magic Loss", async () => {
    const table = await arena(
      sheet("Hex", "sr3", "magic 3, sorcery 3"),
      addSpirit("Ash", "elemental", "fire"),
      "/combat form as:Ash to:astral",
      "/combat form to:astral",
    );
    await table.play(
      `:dice 5,5,5,5 / 2,2,2 / 2,2,2,2 / 2,2,2`,
      "/attack target:Hex as:Ash track:stun",
    );
    expect([standing(table, "Hex"), ratingOf(table, "Hex", "magic")]).toEqual(["unconscious", 2]);
  });

  test("a Watcher is always astral, and deals (Force)L Stun", async () => {
    const table = await duel(
      sheet("Hex", "sr3", "magic 3, sorcery 3"),
      "/spirit add kind:watcher force:3 name:Imp",
    );
    expect(await table.refusal("/attack target:Imp pool:6 damage:9M")).toMatch(/astral/);
    expect(await table.refusal("/attack target:Guard as:Imp")).toMatch(/not astrally active/);
    await table.play(
      "/combat form as:Hex to:perceiving",
      ":dice 5,2,2 / 2,2,2 / 2,2,2,2",
      "/attack target:Hex as:Imp",
    );
    expect(table.wounds("Hex")).toEqual([1, 0]);
  });

  test.each([
    ["nature", "storm", 1, [3, 0]],
    ["nature", "forest", 8, [0, 6]],
    ["nature", "city", 2, [0, 3]],
    ["elemental", "water", 4, [6, 0]],
  ])("a Force 4 %s of %s strikes at Power %i", async (kind, type, power, wounds) => {
    const table = await arena(
      sheet("Guard", "sr3"),
      addSpirit("It", kind, type),
      ":dice 5 / 5,2,2 / 1,1,1,1",
      "/attack target:Guard as:It pool:1",
    );
    expect([logged(table, "Resistance").resists.power, table.wounds("Guard")]).toEqual([
      power,
      wounds,
    ]);
  });

  test("an air elemental has no melee", async () => {
    const table = await duel(addSpirit("Gust", "elemental", "air"));
    expect(await table.refusal("/attack target:Guard as:Gust")).toMatch(/no damage/);
  });

  test("a Parasite is harmed through its host", async () => {
    const table = await duel(
      sheet("Abby", "sr3", "conjuring 6, charisma 6, magic 6", "tradition:hermetic"),
      "/character damage track:stun boxes:10 as:Guard",
    );
    await table.play(
      `:dice ${hits(1, 6)} / ${hits(6, 6)}`,
      "/summon parasite force:2 target:Guard name:Tick",
    );
    await table.play(
      `:dice ${fives(1, 6)} / ${fives(0, 4)}`,
      "/attack target:Tick pool:6 damage:9M as:Razor",
    );
    expect([table.wounds("Guard"), table.wounds("Tick")]).toEqual([
      [10, 3],
      [0, 0],
    ]);
  });

  test("a ghost's corpse has automatic successes, doubled against firearms, and a Deadly wound costs it Body", async () => {
    const table = await withJack();
    await table.play(
      `:dice ${hits(1, 2)} / ${hits(1, 4)}`,
      "/attack target:Jack pool:2 damage:9M as:Jan",
    );
    expect(table.spirit("Jack").physical).toBe(1);
    await table.play(
      `:dice ${hits(2, 2)} / ${hits(0, 4)}`,
      "/attack target:Jack pool:2 damage:9D as:Jan",
    );
    expect(jack(table).vessel.bodyLost).toBe(2);
  });

  test("an initiate who is killed may release a Shockwave", async () => {
    const table = await duel(
      '/character set ratings:"grade 2, magic 6" as:Guard',
      "/character damage track:physical boxes:6 as:Guard",
    );
    await table.play(`:dice ${fives(6, 6)} / 1,1,1,1`, SHOT);
    expect([standing(table, "Guard"), offersOfKind(table, "shockwave").length]).toEqual([
      "dead",
      1,
    ]);
  });

  test("a Karma reroll of the resistance test is netted again", async () => {
    const table = await duel(
      '/character set ratings:"karma pool 1" as:Guard',
      `:dice ${fives(2, 6)} / ${fives(0, 4)}`,
      SHOT,
    );
    expect(table.wounds("Guard")).toEqual([0, 6]);
    await table.play(`:dice ${fives(4, 4)}`, ":click Reroll 4");
    expect(table.wounds("Guard")).toEqual([0, 1]);
  });
});
