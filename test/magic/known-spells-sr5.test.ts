import { beingOf } from "../../src/game/beings/being";
import { listedWards, wardOf } from "../../src/game/wards";
import { initiativeOf } from "../../src/subjects/combat/actions/score";
import { isBleeding } from "../../src/subjects/healing/actions/bleeding";
import { importOf } from "../campaign/support";
import { pools, set, sheet } from "../combat/table";
import { dice } from "../sr5/table";
import { sr5Table } from "./table";

const NO_DRAIN = [8, 8];
const rating = (table, name, which) => beingOf(table.game(), table.who(name)).ratingOr(which, 0);
const cast = (spell, more = "target:Guard", force = 4) =>
  `/cast as:Mara spell:"${spell}" force:${force} ${more}`;
const poolOf = async (table, name, pool = "body+strength") =>
  pools(await table.play(`/roll as:${name} pool:${pool}`))[0];
const powers = (list) => `/character edit as:Mara powers:"${list}"`;
const hurt = (track, boxes) => `/character damage as:Guard track:${track} boxes:${boxes}`;
const KIT = sheet("Kit", "sr5");
const SHOT = "/attack as:Guard target:Kit pool:9 damage:6P";

describe("SR5's table", () => {
  test.each([
    ["Combat Sense", 0, 8],
    ["Clairvoyance", 0, 5],
    ["Detect Enemies", 3 + 2, 6],
    ["Mind Probe", 3 + 2, 8],
    ["Increase Reflexes", 0, 8],
    ["Increase Logic", 0, 5],
    ["Decrease Body", 6 + 3, 6],
    ["Decrease Willpower", 3 + 3, 6],
    ["Resist Pain", 0, 4],
    ["Invisibility", 0, 6],
    ["Improved Invisibility", 0, 7],
    ["Mask", 0, 6],
    ["Physical Mask", 0, 7],
    ["Stealth", 0, 6],
    ["Confusion", 2 + 3, 5],
    ["Chaos", 2 + 5, 6],
    ["Agony", 2 + 3, 4],
    ["Armor", 0, 6],
    ["Deflection", 0, 7],
    ["Levitate", 6 + 4, 6],
    ["Magic Fingers", 0, 6],
    ["Control Thoughts", 2 + 3, 7],
    ["Influence", 2 + 3, 7],
    ["Physical Barrier", 0, 7],
    ["Mana Barrier", 0, 6],
  ])("%s meets %i dice, and at Force 8 drains %i", async (spell, resisting, drain) => {
    const table = await sr5Table(
      sheet("Foe", "sr5", "body 6, willpower 3, logic 2, intuition 5", "npc:true"),
      dice([3, 10], ...(resisting ? [[0, resisting]] : []), NO_DRAIN),
    );
    const said = await table.play(cast(spell, "target:Foe", 8));
    expect(pools(said)).toEqual([10, ...(resisting ? [resisting] : []), 8]);
    expect(said.text).toContain(`Drain ${drain}S`);
  });

  test("a friend does not resist Armor or Increase Reflexes, and has both", async () => {
    const table = await sr5Table(
      set("Guard", "armor 9, reaction 3, intuition 3"),
      dice([3, 10], NO_DRAIN),
      cast("Armor"),
      dice([4, 8], NO_DRAIN),
      cast("Increase Reflexes"),
    );
    expect(rating(table, "Guard", "armor")).toBe(12);
    expect(initiativeOf(table.game(), table.who("Guard"))).toMatchObject({ base: 10, dice: 3 });
  });

  test("3 hits of Increase Reflexes give 3 initiative and one die, less dice for lost Essence", async () => {
    const table = await sr5Table(set("Guard", "essence 2"), ":dice 6,5,5,4,2,1 / 5,5,5,5,5,5,5,5");
    await table.play(cast("Increase Reflexes"));
    expect(initiativeOf(table.game(), table.who("Guard"))).toMatchObject({ base: 11, dice: 2 });
  });

  test("Increase Attribute needs the attribute in Force, gives 4 at most, and does not stack", async () => {
    const table = await sr5Table(set("Guard", "initiative 9"));
    expect(await table.refusal(cast("Increase Reaction", undefined, 3))).toContain("at least");
    await table.play(dice([5, 10], NO_DRAIN), cast("Increase Reaction", undefined, 5));
    await table.play(dice([2, 8], NO_DRAIN), cast("Increase Reaction", undefined, 8));
    expect(rating(table, "Guard", "reaction")).toBe(8);
    expect(initiativeOf(table.game(), table.who("Guard")).base).toBe(13);
  });

  test("a spell of too little Force for a seen enemy's attribute fails, and does not tell it", async () => {
    const table = await sr5Table(
      sheet("Foe", "sr5", "", "npc:true"),
      "/character reveal name:Foe stats:false",
    );
    await table.play(
      ":as Ann",
      sheet("Wren", "sr5", "magic 5, spellcasting 5", "tradition:hermetic"),
    );
    await table.play(dice([2, 10], NO_DRAIN), '/cast spell:"Increase Body" force:2 target:Foe');
    expect(table.under("Foe")).toEqual([]);
  });

  test("an attribute that is decreased to 0 leaves its owner helpless until the spell ends", async () => {
    const table = await sr5Table(dice([4, 10], [0, 8], NO_DRAIN), cast("Decrease Agility"));
    expect(await table.refusal("/attack as:Guard target:Mara with:unarmed")).toContain("helpless");
    await table.play("/spell drop as:Mara");
    expect(await poolOf(table, "Guard")).toBe(8);
  });

  test("Agony's false boxes hinder on both tracks, and a full one leaves its victim helpless", async () => {
    const table = await sr5Table(dice([3, 10], [0, 8], NO_DRAIN), cast("Agony"));
    expect([await poolOf(table, "Guard"), table.wounds("Guard")]).toEqual([8 - 2, [0, 0]]);
    await table.play(hurt("stun", 7));
    expect(await table.refusal("/roll as:Guard pool:body")).toContain("helpless");
  });

  test("Confusion takes its net hits in dice", async () => {
    const table = await sr5Table(dice([4, 10], [1, 8], NO_DRAIN), cast("Confusion"));
    expect(await poolOf(table, "Guard")).toBe(8 - 3);
  });

  test("Resist Pain ignores boxes on each track, is permanent after Force turns, and ends with the wounds", async () => {
    const table = await sr5Table(hurt("stun", 4), hurt("physical", 6), dice([2, 10], NO_DRAIN));
    await table.play(cast("Resist Pain"), "/clock advance by:9s");
    expect([await poolOf(table, "Guard"), await poolOf(table, "Mara")]).toEqual([7, 6]);
    await table.play("/clock advance by:3s");
    expect([await poolOf(table, "Guard"), await poolOf(table, "Mara")]).toEqual([7, 8]);
    await table.play("/character heal as:Guard track:stun boxes:4");
    await table.play("/character heal as:Guard track:physical boxes:6");
    expect(table.under("Guard")).toEqual([]);
  });

  test("a combat's turns count toward a permanent spell, which then outlasts its caster", async () => {
    const table = await sr5Table(hurt("stun", 3), ":dice 1", "/combat start who:Mara");
    await table.play(dice([1, 10], NO_DRAIN), cast("Resist Pain", undefined, 1), "/combat next");
    expect(table.under("Mara")).toEqual([]);
    await table.play("/character damage as:Mara track:stun boxes:10");
    expect(await poolOf(table, "Guard")).toBe(8);
  });

  test("a permanent spell that is dropped early leaves nothing", async () => {
    const table = await sr5Table(hurt("stun", 3), dice([3, 10], NO_DRAIN), cast("Resist Pain"));
    await table.play("/spell drop as:Mara", "/clock advance by:1m");
    expect(table.under("Guard")).toEqual([]);
  });

  test("each hit of Stabilize makes it permanent a turn sooner", async () => {
    const table = await sr5Table(hurt("physical", 12), dice([4, 10], NO_DRAIN), cast("Stabilize"));
    expect(isBleeding(table.game(), table.character("Guard"))).toBe(false);
    expect(table.under("Mara")).toEqual([]);
  });

  test("Influence lasts a minute for each net hit once it is permanent", async () => {
    const table = await sr5Table(dice([3, 10], [1, 8], NO_DRAIN), cast("Influence"));
    await table.play("/clock advance by:2m");
    expect([table.under("Mara"), table.under("Guard")]).toEqual([[], ["Influence"]]);
    await table.play("/clock advance by:12s");
    expect(table.under("Guard")).toEqual([]);
  });

  test.each([
    ["Combat Sense", "pool:9 damage:6P", 8 + 3],
    ["Combat Sense", "with:unarmed", 8 + 3],
    ["Deflection", "pool:9 damage:6P", 8 + 3],
    ["Deflection", "with:unarmed", 8],
  ])("%s against an attack %s leaves %i dice to defend", async (spell, attack, defense) => {
    const table = await sr5Table(KIT, dice([3, 10], NO_DRAIN), cast(spell, "target:Kit"));
    expect(pools(await table.play(`/attack as:Guard target:Kit ${attack}`))[1]).toBe(defense);
  });

  test("Combat Sense adds to a test against surprise", async () => {
    const table = await sr5Table(dice([3, 10], NO_DRAIN), cast("Combat Sense"));
    expect(await poolOf(table, "Guard", "surprise")).toBe(8 + 3);
  });

  test("a controlled mind rolls Logic + Willpower less Force, and erases a net hit with each hit", async () => {
    const table = await sr5Table(dice([3, 10], [0, 8], NO_DRAIN), cast("Control Thoughts"));
    expect(pools(await table.play(dice([2, 4]), ":click Fight"))).toEqual([4]);
    expect(table.under("Guard")).toEqual(["Control Thoughts"]);
    await table.play(dice([1, 4]), ":click Fight");
    expect(table.under("Guard")).toEqual([]);
  });

  test.each([
    [2, "surface thoughts"],
    [3, "knows and remembers"],
    [5, "subconscious"],
  ])("Mind Probe with %i net hits reaches %s", async (net, told) => {
    const table = await sr5Table(dice([5, 10], [5 - net, 8], NO_DRAIN));
    expect((await table.play(cast("Mind Probe", undefined, 5))).text).toContain(told);
  });

  test("Clout deals Stun, and Acid Stream takes a point of Armor from whomever it hits", async () => {
    const table = await sr5Table(set("Guard", "armor 5"), dice([2, 10], [0, 8], [3, 5], NO_DRAIN));
    await table.play(cast("Clout"), dice([2, 10], [0, 7], [4, 5], NO_DRAIN), cast("Acid Stream"));
    expect([table.wounds("Guard"), rating(table, "Guard", "armor")]).toEqual([[3, 2], 4]);
  });

  test("Mana Barrier is a ward of its hits, which dispelling weakens and dropping ends", async () => {
    const table = await sr5Table(dice([3, 10], NO_DRAIN), cast("Mana Barrier", ""));
    const forces = () =>
      listedWards(table.game()).map(({ id }) => wardOf(table.game(), id).ward.force);
    expect(forces()).toEqual([3]);
    await table.play(
      set("Guard", "magic 4, counterspelling 4"),
      "/character edit as:Guard tradition:hermetic",
    );
    await table.play(dice([1, 8], [0, 9], NO_DRAIN), "/spell dispel as:Guard target:Mara");
    expect(forces()).toEqual([2]);
    await table.play("/spell drop as:Mara");
    expect(forces()).toEqual([]);
  });

  test("a ward lends its Force to a crossing spell's target, and itself meets a spell that nobody opposes", async () => {
    const table = await sr5Table(
      sheet("Foe", "sr5", "magic 5, spellcasting 5", "tradition:hermetic"),
      dice([3, 10], NO_DRAIN),
      '/cast as:Foe spell:"Mana Barrier" force:4',
    );
    const across = 'target:Guard across:"Mana Barrier"';
    await table.play(dice([1, 10], [1, 4 + 3], NO_DRAIN), cast("Manabolt", across));
    await table.play(dice([3, 10], [1, 3], NO_DRAIN), cast("Armor", across));
    expect([table.wounds("Guard"), rating(table, "Guard", "armor")]).toEqual([[0, 0], 2]);
  });
});

describe("SR5's illusions", () => {
  const under = (spell, ...lines) =>
    sr5Table(
      KIT,
      set("Guard", "logic 3, willpower 3, intuition 2"),
      set("Mara", "spellcasting 1"),
      ":dice 6,5,5,4,2,1 / 5,5,5,5,5,5,5,5",
      cast(spell, "target:Kit"),
      ...lines,
    );

  test("a guard with 2 hits against Invisibility's 3 has 3 of his 9 attack dice", async () => {
    const table = await under("Invisibility", ":dice 6,5,3,2,1,1 / 2,2,2 / 5,5,5,5,5,5,5,5");
    expect(pools(await table.play(SHOT))).toEqual([6, 3, 8]);
    expect(pools(await table.play(SHOT))[0]).toBe(3);
  });

  test("the caster's hits are enough to see through a physical one, with Logic + Intuition", async () => {
    const table = await under("Improved Invisibility", dice([3, 5], [0, 9], [1, 8]));
    expect(pools(await table.play(SHOT))).toEqual([5, 9, 8]);
  });

  test.each([
    ["Mask", 6, "is taken in by the looks of Kit"],
    ["Stealth", 5, "cannot hear Kit"],
  ])("%s is resisted in a roll to notice its subject", async (spell, resisting, told) => {
    const table = await under(spell, dice([0, resisting], [1, 4]));
    expect((await table.play("/roll as:Guard pool:4 notice:Kit")).text).toContain(told);
  });

  test("an onlooker's failure comes through an export", async () => {
    const table = await under("Invisibility", dice([0, 6], [0, 3], [1, 8]), SHOT);
    const { messages } = await table.play("/campaign export");
    await table.play(importOf(messages[0].files[0].data));
    expect(pools(await table.play(SHOT))[0]).toBe(3);
  });

  test("a spell that is aimed at someone unseen loses 6 dice", async () => {
    const table = await under(
      "Invisibility",
      set("Guard", "magic 4, spellcasting 4"),
      "/character edit as:Guard tradition:hermetic",
      dice([0, 6], [0, 2], [6, 6]),
    );
    const said = await table.play("/cast as:Guard spell:Manabolt force:4 target:Kit");
    expect(pools(said)).toEqual([6, 2, 6]);
  });
});

describe("an effect:", () => {
  test("is kept with a described spell, takes hits/2, and shows on the sheet", async () => {
    const table = await sr5Table();
    const said = await table.play(
      '/character spell name:Ironhide category:health drain:F effect:"Body +Hits / 2"',
    );
    expect(said.text).toContain("body +hits/2");
    await table.play(dice([5, 10], NO_DRAIN), cast("Ironhide", undefined, 5));
    expect(rating(table, "Guard", "body")).toBe(6);
  });

  test("takes the place of a known spell's own: typed before stored, and until it is taken off", async () => {
    const table = await sr5Table('/character spell name:Armor effect:"body +1"');
    const gains = async (more = "") => {
      await table.play(dice([3, 10], NO_DRAIN), cast("Armor", `target:Guard ${more}`));
      const now = ["armor", "body"].map((one) => rating(table, "Guard", one));
      await table.play("/spell drop");
      return now;
    };
    expect([await gains(), await gains('effect:"body +2"')]).toEqual([
      [0, 5],
      [0, 6],
    ]);
    await table.play("/character spell name:Armor effect:none");
    expect(await gains()).toEqual([3, 4]);
  });

  test("that harms is resisted, though nobody resists the spell that carries it", async () => {
    const table = await sr5Table(dice([3, 10], [3, 8], NO_DRAIN));
    await table.play(cast("Armor", 'target:Guard effect:"dice -5"'));
    expect(table.under("Guard")).toEqual([]);
  });
});

describe("SR5's aids", () => {
  const RING = '/character focus name:Ring rating:4 helps:"sustaining manipulation"';
  const poolAfter = async (table, spell, force = 4) => {
    const size = (await poolOf(table, "Mara")) + 2;
    await table.play(dice([1, size], NO_DRAIN), cast(spell, "", force));
    return poolOf(table, "Mara");
  };

  test("a sustaining focus holds one spell of its category, up to its Force", async () => {
    const table = await sr5Table(RING);
    expect([
      await poolAfter(table, "Armor", 5),
      await poolAfter(table, "Mask"),
      await poolAfter(table, "Levitate"),
      await poolAfter(table, "Deflection"),
    ]).toEqual([6, 4, 4, 2]);
  });

  test("a spell ends when its focus is switched off", async () => {
    const table = await sr5Table(RING, dice([1, 10], NO_DRAIN), cast("Armor"));
    await table.play("/character focus name:Ring active:false");
    expect(table.under("Guard")).toEqual([]);
  });

  test("Focused Concentration holds one spell of any category, up to its rating", async () => {
    const table = await sr5Table(powers("Focused Concentration 3"));
    expect([
      await poolAfter(table, "Armor", 4),
      await poolAfter(table, "Mask", 3),
      await poolAfter(table, "Levitate", 3),
    ]).toEqual([6, 6, 4]);
  });

  test("Centering adds the grade against Drain, and Shielding to spell defense", async () => {
    const table = await sr5Table(set("Mara", "grade 2"), powers("Centering, Shielding"));
    expect(pools(await table.play(cast("Armor", "")))).toEqual([10, 8 + 2]);
    expect((await table.play("/spell defend")).text).toContain("6 dice a turn");
  });

  test.each([
    ["Manabolt", 3 + 2, 3 + 2],
    ["Manaball", 3, 6],
  ])("Witness My Hate makes %s deal %i, for Drain %i", async (spell, boxes, drain) => {
    const table = await sr5Table(powers("Witness My Hate"), dice([4, 10], [1, 4], NO_DRAIN));
    expect((await table.play(cast(spell, undefined, 6))).text).toContain(`Drain ${drain}S`);
    expect(table.wounds("Guard")).toEqual([0, boxes]);
  });

  test("only the best focus that fits adds dice", async () => {
    const table = await sr5Table(
      "/character focus name:Staff rating:2 helps:all",
      '/character focus name:Wand rating:3 helps:"combat spells"',
    );
    expect(pools(await table.play(cast("Manabolt", undefined, 1)))[0]).toBe(13);
    await table.play("/character heal as:Mara");
    expect(pools(await table.play(cast("Armor", "", 1)))[0]).toBe(12);
  });
});
