import { importOf } from "../campaign/support";
import { pools, set, sheet } from "../combat/table";
import { dice } from "../sr5/table";
import { logged } from "../support/state";
import { ARMOR3, power, SUSTAIN3, SUSTAIN5, servant, sr3Table, sr5Table } from "./table";

describe("SR5", () => {
  test("an indirect spell is an attack of Force + net hits at AP -Force, and its Drain is at least 2", async () => {
    const table = await sr5Table(
      set("Guard", "reaction 3, intuition 3, body 3, armor 12"),
      set("Mara", "logic 5"),
    );
    await table.play(
      ":dice 6,6,5,5,4,3,3,2,2,1 / 5,4,3,3,2,1 / 6,5,5,4,4,3,2,2,1,1 / 5,4,4,3,3,2,2,1,1",
    );
    expect(pools(await table.play("/cast spell:Flamethrower force:5 target:Guard"))).toEqual([
      10, 6, 10, 9,
    ]);
    expect([table.wounds("Guard"), table.wounds("Mara")]).toEqual([
      [0, 5],
      [1, 0],
    ]);
  });

  test("a direct spell's net hits are boxes, with no soak, against Willpower that wounds do not lower", async () => {
    const table = await sr5Table(
      "/character damage as:Guard track:physical boxes:3",
      dice([6, 10], [1, 4], [8, 8]),
    );
    expect(pools(await table.play("/cast spell:Stunbolt force:4 target:Guard"))).toEqual([
      10, 4, 8,
    ]);
    expect(table.wounds("Guard")).toEqual([3, 3]);
  });

  test.each([
    ["Force above Magic with few hits", "force:8", 5, [5, 0]],
    ["hits above Magic", "force:8", 6, [0, 5]],
    ["hits that the limit keeps within Magic", "force:5", 8, [2, 0]],
    ["reagents as the limit", "force:2 reagents:7", 8, [0, 2]],
    ["a reckless casting", "force:5 reckless:true", 1, [5, 0]],
  ])("the Drain of %s", async (_, more, hits, wounds) => {
    const table = await sr5Table(
      set("Mara", "reagents 10"),
      dice([hits, 10], [4, 4], [0, 8]),
      `/cast spell:Stunbolt target:Guard ${more}`,
    );
    expect([table.wounds("Mara"), table.character("Mara").ratings.reagents]).toEqual([
      wounds,
      more.includes("reagents") ? 3 : 10,
    ]);
  });

  test("an indirect area spell adds its hits past 3 with no defense, or scatters 2d6 - hits metres", async () => {
    const table = await sr5Table(
      dice([4, 10], [0, 4], [8, 8]),
      "/cast spell:Fireball force:4 target:Guard",
    );
    expect(table.wounds("Guard")).toEqual([0, 5]);
    await table.play(
      ":dice 5,5,2,2,2,2,2,2,2,2 / 3,4 / 5,5,5,5,5,5,5,5",
      "/cast spell:Fireball force:4 target:Guard",
    );
    expect([table.wounds("Guard"), logged(table, "Scatter").total]).toEqual([[0, 5], 5]);
  });

  test.each([
    ["category:detection", 3 + 2],
    ["category:illusion", 2 + 3],
    ["category:illusion type:physical", 2 + 4],
    ["category:manipulation", 2 + 3],
    ["category:manipulation type:physical", 4 + 5],
  ])("a spell of %s is opposed by its own two ratings", async (traits, resisting) => {
    const table = await sr5Table(
      set("Guard", "logic 2, willpower 3, strength 5"),
      `/character spell name:Trick drain:F ${traits}`,
    );
    expect(
      pools(await table.play(dice([1, 10]), "/cast spell:Trick force:2 target:Guard"))[1],
    ).toBe(resisting);
  });

  test("Heal loses a die for each point of lost Essence, and heals a box a hit", async () => {
    const table = await sr5Table(
      set("Guard", "essence 4"),
      "/character damage as:Guard track:physical boxes:5",
      dice([3, 8], [8, 8]),
    );
    expect(pools(await table.play("/cast spell:Heal force:5 target:Guard"))).toEqual([8, 8]);
    expect(table.wounds("Guard")).toEqual([0, 2]);
  });

  test("each sustained spell takes 2 dice from all tests but soak and Drain, and what it gives reaches the soak", async () => {
    const table = await sr5Table(SUSTAIN5);
    expect(pools(await table.play(dice([1, 8], [8, 8]), "/cast spell:Armor force:2"))).toEqual([
      8, 8,
    ]);
    await table.play(dice([1, 7], [0, 4], [8, 8]));
    expect(pools(await table.play("/attack as:Guard target:Mara with:unarmed"))).toEqual([7, 4, 8]);
  });

  test("Counterspelling dice join the defense of up to Magic people, and are a pool for the turn", async () => {
    const table = await sr5Table(
      sheet("Foe", "sr5", "magic 5, spellcasting 1", "tradition:hermetic"),
      "/spell defend as:Mara target:Guard dice:3",
      "/combat start who:Mara",
    );
    const resisting = async () =>
      pools(
        await table.play(dice([1, 6]), "/cast as:Foe spell:Stunbolt force:1 target:Guard", ""),
      )[1];
    await table.play(set("Foe", "willpower 30"));
    expect([await resisting(), await resisting(), await resisting()]).toEqual([7, 5, 4]);
  });

  test("dispelling is Counterspelling + Magic against Force + the caster's Magic, and net hits come off the spell", async () => {
    const table = await sr5Table(
      SUSTAIN5,
      sheet("Foe", "sr5", "magic 3, counterspelling 4", "tradition:hermetic"),
      dice([3, 7], [1, 9], [0, 8]),
    );
    expect(pools(await table.play("/spell dispel target:Mara spell:arm"))).toEqual([7, 9, 8]);
    expect(table.wounds("Foe")).toEqual([0, 2]);
    expect((await table.play("/character show as:Mara")).text).toContain("Armor +1");
  });

  test("a summoning is not Exclusive, and Force stops at twice Magic", async () => {
    const table = await sr5Table(SUSTAIN5);
    expect(await table.refusal("/cast spell:Armor force:11")).toContain("twice Magic");
    expect(pools(await table.play("/summon spirit force:1 type:air"))[0]).toBe(8);
  });
});

describe("any spell", () => {
  test("ends when its caster is knocked out, by its own Drain too", async () => {
    const table = await sr3Table(
      SUSTAIN3,
      "/character damage track:stun boxes:8",
      ":dice 11,11,1,1,1,1 / 1,1,1,1",
      "/cast spell:Armor force:4",
    );
    expect(table.game().effects.count()).toBe(0);
  });

  test("must be on a sheet that lists any, unless the GM allows it", async () => {
    const table = await sr3Table(ARMOR3);
    expect(await table.refusal("/cast spell:Manabolt force:2 level:L target:Guard")).toContain(
      "knows no spell",
    );
    expect((await table.play(":click Allow")).rolls[0].label).toBe("Sorcery");
  });

  test.each([
    [sr3Table, "Manabolt level:L reagents:3", "reagents:"],
    [sr3Table, "Heal level:L", "level:"],
    [sr3Table, 'Manabolt level:L effect:"body +1"', "effect:"],
    [sr5Table, "Manabolt spell-pool:1", "spell-pool:"],
    [sr5Table, "Manabolt aid:1", "Aid Sorcery"],
  ])("refuses an option that could do nothing (%#)", async (setUp, more, cause) => {
    expect(await (await setUp()).refusal(`/cast force:2 target:Guard spell:${more}`)).toContain(
      cause,
    );
  });

  test("owes its Drain once its dice are seen, even if it can no longer finish", async () => {
    const table = await sr3Table(
      sheet("Bo", "sr3"),
      "/character give name:Bo to:Ann",
      "/combat start who:Bo",
      dice([2, 6]),
      "/cast as:Hex spell:Flamethrower force:4 level:L target:Bo",
    );
    await table.play(":as Ann");
    table.game().characters.update(table.character("Bo").id, { diedAt: 0 });
    await table.play(":dice 1,1,1,1", ":click Use no pool");
    expect(table.wounds("Hex")).toEqual([3, 0]);
  });

  test("that a spirit holds, and a power that it sustains, come through an export", async () => {
    const table = await sr3Table(
      servant("elemental", "earth"),
      servant("nature", "city", "", "Alley"),
      SUSTAIN3,
      '/spirit service spirit:Ash kind:"spell binding"',
    );
    await table.play(
      "/spirit power spirit:Alley power:Confusion target:Guard",
      "/site set name:Docks background:2",
      "/site here name:Docks",
    );
    const { messages } = await table.play("/campaign export");
    await table.play(importOf(messages[0].files[0].data));
    expect([table.under("Hex"), table.under("Guard")]).toEqual([["Armor"], ["Confusion"]]);
    expect(
      (await table.play("/spirit done spirit:Ash", "/roll as:Hex pool:sorcery tn:4")).rolls[0]
        .target,
    ).toBe(6);
    expect(table.under("Hex")).toEqual([]);
  });
});

describe("other casters", () => {
  test("a ghost magician casts the spells of its life, with skills no higher than its rating, and they end when it leaves", async () => {
    const table = await sr3Table(
      ARMOR3,
      "/character die",
      sheet("Jan", "sr3", "conjuring 6, magic 6"),
      ":dice 11,11,11,11,11,11",
    );
    await table.play("/summon ghost name:Hex vessel:item item:skull force:3");
    const [ghost] = table.spirits();
    expect(
      pools(
        await table.play(
          ":dice 7,7,2 / 5,5,5",
          "/cast as:Hex spell:Armor force:2 target:Guard willing:true",
        ),
      ),
    ).toEqual([3, 3]);
    expect(table.under("Guard")).toEqual(["Armor"]);
    await table.play(`/spirit release spirit:"${ghost.name}"`);
    expect(table.under("Guard")).toEqual([]);
  });

  test("a free spirit is a full magician, and takes its own Drain; a spirit that is not free casts nothing", async () => {
    const table = await sr5Table(
      "/spirit add kind:free type:air force:4 name:Puck",
      servant("spirit", "air"),
      dice([3, 8], [0, 4], [1, 8]),
    );
    expect(pools(await table.play("/cast as:Puck spell:Manabolt force:6 target:Guard"))).toEqual([
      8, 4, 8,
    ]);
    expect([table.wounds("Guard"), table.wounds("Puck")]).toEqual([
      [0, 3],
      [2, 0],
    ]);
    expect(await table.refusal("/cast as:Ash spell:Manabolt force:2 target:Guard")).toContain(
      "no power called",
    );
  });

  test.each([
    ["destroys", "level:3", [], 4],
    ["weakens for a turn", "level:1", ["sustaining Armor", "Armor", "Armor falters"], 2],
  ])(
    "a Shockwave lists its targets' sustained spells, and %s one",
    async (_, level, left, force) => {
      const table = await sr3Table(
        SUSTAIN3,
        sheet("Vera", "sr3", "grade 2, magic 8, sorcery 30, conjuring 30, karma pool 10"),
        "/character die as:Vera",
      );
      const { text } = await table.play(
        `/shockwave as:Vera dice:1 ${level} targets:"Hex 2m" dispel:"Armor 1"`,
      );
      expect(text).toContain("Hex's Armor");
      await table.play(":dice 5 / 11,11,11,11 / 1,1,1", ":click Release");
      expect(table.under("Hex")).toEqual(left);
      if (left.length > 0)
        expect((await table.play("/character show as:Hex")).text).toContain(`Ballistic +${force}`);
    },
  );
});

describe("secrets", () => {
  const FOE = `${sheet("Foe", "sr3", "magic 9, sorcery 7, willpower 5", "npc:true")}\n/character reveal name:Foe stats:false`;

  test("a seen caster's Force, dice and Drain stay the GM's, and its victim rolls in the open", async () => {
    const table = await sr3Table(FOE, dice([2, 7], [0, 4], [0, 5]));
    const { publicText } = await table.play(
      "/cast as:Foe spell:Manabolt force:9 level:L target:Hex",
    );
    expect(publicText).toContain("Hex: Physical 3/10");
    expect(publicText).not.toMatch(/Force 9|Sorcery 7|Willpower 5|Stun 1|4L/);
  });

  test("a player casts at someone seen and learns the TN, but gets no odds", async () => {
    const table = await sr3Table(FOE, "/character give name:Hex to:Ann", ":as Ann");
    const cast = "cast spell:Manabolt force:4 level:L target:Foe";
    expect(await table.refusal(`/odds ${cast}`)).toContain("the GM's to know");
    const { text, rolls } = await table.play(dice([2, 6], [0, 5], [4, 4]), `/${cast}`);
    expect([rolls[0].target, /Willpower 5|Physical 3/.test(text)]).toEqual([5, false]);
  });

  test("a player is told of a power or a spell that someone unseen puts on them, and not whose it is", async () => {
    const table = await sr3Table(
      sheet("Foe", "sr3", "magic 6, sorcery 6", "npc:true"),
      ARMOR3,
      "/spirit add kind:nature type:city force:3 name:Ash hidden:true",
    );
    const powered = await table.play(power("Confusion", "target:Hex"));
    const charmed = await table.play(
      ":dice 7,7,2,2,2,2 / 5,5,5,5",
      "/cast as:Foe spell:Armor force:3 target:Guard",
    );
    expect(powered.publicText + charmed.publicText).toMatch(
      /Hex is confused.*Guard is under Armor/s,
    );
    expect(powered.publicText + charmed.publicText).not.toMatch(/Ash|Foe|Force/);
  });

  test("the question of a target offers nobody hidden, and a seen spirit's card has no menu for a player", async () => {
    const table = await sr3Table(
      servant("nature", "city"),
      sheet("Lurker", "sr3", "", "npc:true"),
      "/spirit add kind:nature type:storm force:3 name:Squall hidden:true",
    );
    expect((await table.play(power("Fear", ""))).buttons).toEqual(
      expect.not.arrayContaining(["Lurker", "Squall"]),
    );
    const { buttons, text } = await table.play(
      "/spirit reveal spirit:Squall stats:false",
      ":as Ann",
      "/spirit show spirit:Squall",
    );
    expect(`${buttons} ${text}`).not.toContain("Fear");
  });
});
