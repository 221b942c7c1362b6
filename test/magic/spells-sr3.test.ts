import { pools, set, sheet, tests } from "../combat/table";
import { dice } from "../sr5/table";
import { expectRatings, logged, resisted } from "../support/state";
import { SUSTAIN3, servant, sr3Table } from "./table";

describe("SR3", () => {
  test("a mana combat spell is rolled against Willpower, resisted against Force, and rises a level for each 2 net", async () => {
    const table = await sr3Table(
      set("Hex", "willpower 5"),
      ":dice 8,5,4,4,3,2,1 / 5,3,2,1 / 5,3,2,1,1",
    );
    expect(
      tests(await table.play('/cast spell:"mana bolt" force:5 level:m target:Guard spell-pool:1')),
    ).toEqual([
      [7, 4, 4],
      [4, 5, 1],
      [5, 2, 3],
    ]);
    expect([table.wounds("Guard"), table.wounds("Hex")]).toEqual([
      [0, 6],
      [1, 0],
    ]);
  });

  test("a physical one goes by Body, the resistance is unmodified, and a tie stops the spell", async () => {
    const table = await sr3Table(
      set("Guard", "body 5"),
      "/character damage as:Guard track:stun boxes:3",
      dice([2, 6], [2, 5], [4, 4]),
    );
    expect(
      tests(await table.play("/cast spell:Powerbolt force:4 level:S target:Guard")).slice(0, 2),
    ).toEqual([
      [6, 5, 2],
      [5, 4, 2],
    ]);
    expect(table.wounds("Guard")).toEqual([3, 0]);
  });

  test.each([
    ["Stunbolt", 4, "L", "2L", "stun"],
    ["Powerbolt", 7, "S", "4S", "physical"],
    ["Flamethrower", 6, "M", "4S", "stun"],
    ["Manaball", 4, "D", "4D", "stun"],
    ["Fireball", 4, "D", "7D", "stun"],
  ])(
    "the Drain of %s at Force %i and level %s is %s, and %s",
    async (spell, force, level, code, track) => {
      const table = await sr3Table(
        ":dice 2,2,2,2,2,2 / 11,11,11,11",
        `/cast spell:${spell} force:${force} level:${level} target:Guard`,
      );
      expect(resisted(table, "Drain")).toMatchObject({ code, track });
    },
  );

  test("all ones add 2 to the Drain's TN, wounds add nothing, and Spell Pool dice help", async () => {
    const table = await sr3Table("/character damage track:stun boxes:1", ":dice 1,1,1,1,1,1");
    const { rolls } = await table.play(
      "/cast spell:Manabolt force:6 level:L target:Guard drain-pool:3",
    );
    expect(rolls.map(({ dice, target }) => [dice.length, target])).toEqual([
      [6, 5],
      [7, 5],
    ]);
  });

  test("a projecting caster has only mana spells, and takes Physical Drain", async () => {
    const table = await sr3Table(servant("nature", "city"), "/combat form to:astral");
    expect(await table.refusal("/cast spell:Powerbolt force:2 level:L target:Ash")).toContain(
      "is physical",
    );
    await table.play(dice([0, 6]), "/cast spell:Manabolt force:2 level:L target:Ash");
    expect(resisted(table, "Drain").track).toBe("physical");
  });

  test("an area spell is rolled once, and counted against each target's own TN", async () => {
    const table = await sr3Table(
      sheet("Boss", "sr3", "willpower 6"),
      ":dice 7,5,5,4,1,1 / 1,1,1,1 / 1,1,1,1,1,1 / 5,5,5,5",
    );
    await table.play('/cast as:Hex spell:Stunball force:4 level:L target:"Guard and Boss"');
    expect([table.wounds("Guard"), table.wounds("Boss")]).toEqual([
      [6, 0],
      [1, 0],
    ]);
    expect(
      await table.refusal(
        "/cast as:Hex spell:Powerbolt force:4 level:L target:Guard object:natural",
      ),
    ).toContain("no area spell");
    expect(
      await table.refusal('/cast as:Hex spell:Stunbolt force:4 level:L target:"Guard, Boss"'),
    ).toContain("no area spell");
  });

  test("a Karma reroll of an area spell is counted again for each target", async () => {
    const table = await sr3Table(
      sheet("Boss", "sr3", "willpower 6"),
      set("Hex", "karma pool 1"),
      ":dice 7,4,1,1,1,1 / 1,1,1,1 / 1,1,1,1,1,1 / 5,5,5,5",
    );
    await table.play(
      '/cast as:Hex spell:Stunball force:4 level:L target:"Guard, Boss"',
      ":dice 7,7,1,1",
      ":click Reroll",
    );
    expect([table.wounds("Guard"), table.wounds("Boss")]).toEqual([
      [6, 0],
      [3, 0],
    ]);
  });

  test("an elemental spell is a ranged attack at TN 4, of Power Force against half Impact", async () => {
    const table = await sr3Table(set("Guard", "impact 5"), dice([3, 6], [1, 4], [4, 4]));
    expect(
      tests(await table.play('/cast spell:"Lightning Bolt" force:6 level:M target:Guard')).slice(
        0,
        2,
      ),
    ).toEqual([
      [6, 4, 3],
      [4, 4, 1],
    ]);
    expect(table.wounds("Guard")).toEqual([0, 6]);
  });

  test("a combat spell ignores a spirit's Immunity, and an object does not resist", async () => {
    const table = await sr3Table(
      servant("elemental", "earth"),
      dice([1, 6], [0, 4], [4, 4]),
      "/cast spell:Manabolt force:3 level:M target:Ash",
    );
    expect(table.wounds("Ash")).toEqual([0, 3]);
    const { rolls } = await table.play("/cast spell:Powerbolt force:2 level:L object:high-tech");
    expect(rolls.map(({ target }) => target)).toEqual([8, 2]);
  });

  test.each([
    ["a detection spell", "category:detection", 4, 3],
    ["a directed mana illusion", "category:illusion", 3, 3],
    ["a directed physical illusion", "category:illusion type:physical", 5, 5],
    [
      "an indirect illusion",
      "category:illusion attack:indirect type:mana duration:sustained",
      4,
      5,
    ],
  ])(
    "%s has its own TN and resistance, and none from the willing",
    async (_, traits, tn, resisting) => {
      const table = await sr3Table(
        set("Guard", "willpower 3, intelligence 5"),
        `/character spell name:Trick drain:(L) ${traits}`,
      );
      const cast = "/cast spell:Trick force:2 target:Guard";
      expect(tests(await table.play(dice([1, 6], [1, resisting], [4, 4]), cast))[0][1]).toBe(tn);
      expect(logged(table, "Resistance").dice).toHaveLength(resisting);
      expect((await table.play(dice([1, 6], [4, 4]), `${cast} willing:true`)).rolls).toHaveLength(
        2,
      );
      expect(table.under("Guard")).toEqual(["Trick"]);
    },
  );

  test("Heal is against 10 - Essence, for a box a success up to Force, once for a set of wounds, with the wound's Drain", async () => {
    const table = await sr3Table(
      set("Guard", "essence 5"),
      "/character damage as:Guard track:physical boxes:7",
      dice([4, 6], [4, 4]),
    );
    expect(tests(await table.play("/cast spell:Heal force:3 target:Guard"))[0]).toEqual([6, 5, 4]);
    expect([table.wounds("Guard"), resisted(table, "Drain").code]).toEqual([[0, 4], "2S"]);
    expect(await table.refusal("/cast spell:Heal force:3 target:Guard")).toContain("once already");
    expect(await table.refusal(set("Hex", "biotech 3"), "/first-aid patient:Guard")).toContain(
      "healed by magic",
    );
  });

  test("Treat must come within the hour, and no spell heals Drain", async () => {
    const table = await sr3Table(
      "/character damage as:Guard track:physical boxes:2",
      "/clock advance by:61m",
    );
    expect(await table.refusal("/cast spell:Treat force:3 target:Guard")).toContain(
      "more than an hour",
    );
    await table.play(dice([0, 6], [0, 4]), "/cast spell:Manabolt force:7 level:L target:Guard");
    expect(await table.refusal("/cast spell:Heal force:3")).toContain("only rest heals");
  });

  test("a sustained spell adds 2 to every TN and to Drain, but not against damage, until it is dropped", async () => {
    const table = await sr3Table(SUSTAIN3, "/character spell name:Stunbolt");
    const targets = async (line) => (await table.play(line)).rolls.map(({ target }) => target);
    expect(
      await targets(`${dice([0, 6], [4, 4])}\n/cast spell:Stunbolt force:2 level:L target:Guard`),
    ).toEqual([6, 4]);
    expect(await targets("/roll pool:body damage:4L")).toEqual([4]);
    await table.play("/spell drop");
    expect(await targets("/roll pool:body tn:4")).toEqual([4]);
  });

  test("a magician sustains at most Sorcery spells, and casts no higher than the Force learned", async () => {
    const table = await sr3Table(SUSTAIN3, "/character spell name:Armor force:4");
    expect(await table.refusal("/cast spell:Armor force:5")).toContain("Force learned");
    expect(await table.refusal(set("Hex", "sorcery 1"), "/cast spell:Armor force:4")).toContain(
      "as many spells",
    );
  });

  test("Spell Pool is a third of Intelligence + Willpower + Magic, counted down in a combat and refreshed each turn", async () => {
    const bolt = (more) => `/cast spell:Stunbolt force:1 level:L target:Guard ${more}`;
    const table = await sr3Table(
      ":dice 1",
      "/combat start who:Hex",
      dice([0, 8], [5, 5]),
      bolt("spell-pool:2 drain-pool:1"),
    );
    expect(await table.refusal(bolt("spell-pool:2"))).toContain("1 die left");
    expect(pools(await table.play("/combat next", bolt("spell-pool:4")))[0]).toBe(10);
  });

  test("spell defense is rolled against Force after the casting, takes successes away, and returns each turn", async () => {
    const table = await sr3Table(
      sheet("Foe", "sr3", "magic 6, sorcery 6"),
      "/spell defend as:Hex target:Guard sorcery:2 spell-pool:1",
    );
    const bolt = "/cast as:Foe spell:Manabolt force:5 level:L target:Guard";
    expectRatings(table, "Hex", { sorcery: 4 });
    await table.play(":dice 1", "/combat start who:Hex");
    expect(tests(await table.play(dice([3, 6], [2, 3], [0, 4], [4, 4]), bolt))[1]).toEqual([
      3, 5, 2,
    ]);
    expect(table.wounds("Guard")).toEqual([0, 1]);
    expect(pools(await table.play(dice([1, 6], [1, 4], [4, 4]), bolt))).toEqual([6, 4, 4]);
    expect(pools(await table.play("/combat next", dice([1, 6], [1, 3], [4, 4]), bolt))).toEqual([
      6, 3, 4,
    ]);
  });

  test("dispelling is rolled against Force, takes successes from the spell, and brings its Drain", async () => {
    const table = await sr3Table(
      SUSTAIN3,
      sheet("Foe", "sr3", "magic 6, sorcery 5"),
      dice([2, 5], [2, 4]),
    );
    expect(tests(await table.play("/spell dispel target:Hex"))[0]).toEqual([5, 4, 2]);
    expect([table.under("Hex").length, table.wounds("Foe")]).toEqual([2, [1, 0]]);
    await table.play(dice([1, 5], [4, 4]), "/spell dispel target:Hex");
    expect(table.under("Hex")).toEqual([]);
  });

  test.each(["/summon elemental force:2 element:air", "/banish spirit:Ash"])(
    "%s is Exclusive: refused while a spell is sustained, with a button that drops it and goes on",
    async (line) => {
      const table = await sr3Table(
        servant("nature", "city"),
        SUSTAIN3,
        "/character give name:Hex to:Ann",
        ":as Ann",
      );
      expect(await table.refusal(line)).toContain("Exclusive");
      expect(table.under("Hex")).toHaveLength(2);
      expect((await table.play(":click Drop the spell")).rolls[0].target).toBeLessThan(5);
      expect(table.under("Hex")).toEqual([]);
    },
  );
});
