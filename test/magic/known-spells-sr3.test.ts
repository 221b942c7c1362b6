import { beingOf } from "../../src/game/beings/being";
import { knownPoolSize } from "../../src/subjects/combat/actions/pools";
import { initiativeOf } from "../../src/subjects/combat/actions/score";
import { isBleeding } from "../../src/subjects/healing/actions/bleeding";
import { set, sheet, tests } from "../combat/table";
import { sr3Table } from "./table";

/** A group of so many dice, of which so many succeed at any TN up to 17. */
const group = (successes, size) =>
  Array.from({ length: size }, (_, at) => (at < successes ? 17 : 1 + Number(at === 0))).join(",");
const rolls = (...groups) => `:dice ${groups.map((one) => group(...one)).join(" / ")}`;
const NO_DRAIN = [4, 4];
const NO_DEADLY_DRAIN = [8, 8];

const rating = (table, name, which) => beingOf(table.game(), table.who(name)).ratingOr(which, 0);
const cast = (spell, more = "target:Guard", force = 4) =>
  `/cast as:Hex spell:"${spell}" force:${force} ${more}`;
const hurt = (boxes) => `/character damage as:Guard track:physical boxes:${boxes}`;
const SHOT = "/attack as:Guard target:Kit pool:3 damage:9M dodge:0";
const GUARD = set("Guard", "body 5, strength 7, intelligence 3, willpower 6, essence 2.5");

describe("SR3's table", () => {
  test.each([
    ["Combat Sense", 4, 0, "2S"],
    ["Mind Probe", 6, 6, "2S"],
    ["Increase Reflexes +1", 3, 0, "3S"],
    ["Increase Reflexes +2", 3, 0, "3D"],
    ["Increase Reflexes +3", 3, 0, "5D"],
    ["Increase Body", 5, 0, "3M"],
    ["Increase Cybered Strength", 7, 0, "4M"],
    ["Decrease Strength", 8, 7, "3S"],
    ["Decrease Cybered Body", 8, 5, "4S"],
    ["Confusion", 6, 6, "2S"],
    ["Chaos", 3, 3, "3S"],
    ["Invisibility", 4, 0, "2M"],
    ["Improved Invisibility", 4, 0, "3M"],
    ["Mask", 4, 0, "2M"],
    ["Physical Mask", 4, 0, "3M"],
    ["Stealth", 4, 0, "3M"],
    ["Control Thoughts", 6, 6, "3S"],
    ["Influence", 6, 6, "2S"],
    ["Armor", 6, 0, "4M"],
    ["Physical Barrier", 6, 0, "4S"],
    ["Astral Barrier", 6, 0, "3S"],
    ["Magic Fingers", 6, 0, "4M"],
    ["Detect Enemies", 4, 6, "2M"],
    ["Clairvoyance", 6, 6, "2M"],
    ["Levitate", 4, 7, "4M"],
  ])("%s is cast at TN %i, meets %i dice and drains %s", async (spell, tn, resisting, drain) => {
    const table = await sr3Table(
      sheet("Foe", "sr3", "", "npc:true"),
      GUARD.replace("Guard", "Foe"),
      rolls([3, 6], ...(resisting ? [[0, resisting]] : []), NO_DRAIN),
    );
    const said = await table.play(cast(spell, "target:Foe"));
    expect([tests(said)[0][1], said.rolls.length]).toEqual([tn, resisting ? 3 : 2]);
    expect(said.text).toContain(`Drain ${drain}`);
  });

  test("Combat Sense gives a Combat Pool die for every 2 successes", async () => {
    const table = await sr3Table(":dice 5,5,4,4,4,1 / 5,5,5,5", cast("Combat Sense"));
    expect(knownPoolSize(table.game(), table.who("Guard"), "Combat Pool")).toBe(6 + 2);
  });

  test.each([
    ["Increase Strength", 4, 7],
    ["Increase Strength", 2, 6],
    ["Increase STR", 4, 7],
  ])("%s at Force %i gives half of 6 successes, up to Force", async (spell, force, strength) => {
    const table = await sr3Table(rolls([6, 6], NO_DRAIN), cast(spell, "target:Guard", force));
    expect(rating(table, "Guard", "strength")).toBe(strength);
  });

  test("Decrease Attribute takes half of its net successes", async () => {
    const table = await sr3Table(rolls([6, 6], [1, 4], NO_DRAIN), cast("Decrease Body"));
    expect(rating(table, "Guard", "body")).toBe(2);
  });

  test("Increase Reflexes stacks neither with itself nor with wired reflexes", async () => {
    const table = await sr3Table(set("Hex", "willpower 8"), set("Guard", "initiative dice 2"));
    const diceAfter = async (level) => {
      await table.play(rolls([1, 6], NO_DEADLY_DRAIN), cast(`Increase Reflexes +${level}`));
      return initiativeOf(table.game(), table.who("Guard")).dice;
    };
    expect([await diceAfter(1), await diceAfter(3), await diceAfter(2)]).toEqual([2, 4, 4]);
  });

  test("an Increase Reflexes with no level has the one that its Drain code gives", async () => {
    const table = await sr3Table(
      '/character spell name:"Increase Reflexes" category:health drain:+1(D)',
      rolls([1, 6], NO_DRAIN),
      cast("Increase Reflexes"),
    );
    expect(initiativeOf(table.game(), table.who("Guard")).dice).toBe(3);
  });

  test("an Increase Attribute that names none asks which, or takes it from the name typed", async () => {
    const table = await sr3Table(
      '/character spell name:"Increase (Attribute)" category:health drain:+1(M)',
    );
    await table.play(
      cast("Increase Attribute"),
      rolls([4, 6], NO_DRAIN),
      ":click Increase Strength",
    );
    await table.play(rolls([4, 6], NO_DRAIN), cast("Increase Body"));
    expect(["strength", "body"].map((one) => rating(table, "Guard", one))).toEqual([6, 6]);
  });

  test("Armor adds its Force to both Ballistic and Impact", async () => {
    const table = await sr3Table(set("Guard", "ballistic 5"), rolls([1, 6], NO_DRAIN));
    await table.play(cast("Armor"));
    expect(["ballistic", "impact"].map((one) => rating(table, "Guard", one))).toEqual([9, 4]);
  });

  test("Confusion raises TNs by its net successes, up to Force", async () => {
    const table = await sr3Table(rolls([6, 6], [1, 4], NO_DRAIN), cast("Confusion", undefined, 3));
    expect(tests(await table.play("/roll as:Guard pool:body tn:4"))[0][1]).toBe(7);
  });

  test.each([
    [2, []],
    [3, ["Control Thoughts"]],
  ])("Control Thoughts needs half of Willpower 6, and has %i", async (net, under) => {
    const table = await sr3Table(GUARD, rolls([4, 6], [4 - net, 6], NO_DRAIN));
    await table.play(cast("Control Thoughts"));
    expect(table.under("Guard")).toEqual(under);
  });

  test("a controlled mind fights with Willpower against Force, and is free below the threshold", async () => {
    const table = await sr3Table(rolls([3, 6], [0, 4], NO_DRAIN), cast("Control Thoughts"));
    expect(tests(await table.play(rolls([1, 4]), ":click Fight"))).toEqual([[4, 4, 1]]);
    expect(table.under("Guard")).toEqual(["Control Thoughts"]);
    await table.play(rolls([1, 4]), ":click Fight");
    expect([table.under("Guard"), table.under("Hex")]).toEqual([[], []]);
  });

  test.each([
    ["Levitate", "target:Guard", "24 m a turn"],
    ["Magic Fingers", "", "Strength and Quickness 4"],
    ["Physical Barrier", "", "Barrier Rating of 6"],
    ["Clairvoyance", "", "within 24 m"],
  ])("%s tells its numbers, on its card and on the sheet", async (spell, more, told) => {
    const table = await sr3Table(rolls([5, 6], NO_DRAIN));
    expect((await table.play(cast(spell, more))).text).toContain(told);
    expect((await table.play("/character show")).text).toContain(told);
  });

  test("Resist Pain drains by the wound, ignores Physical boxes, and outlasts its sustaining", async () => {
    const table = await sr3Table(hurt(6), "/character damage as:Guard track:stun boxes:1");
    const tnOf = async (name) => tests(await table.play(`/roll as:${name} pool:body tn:4`))[0][1];
    const said = await table.play(rolls([6, 6], NO_DRAIN), cast("Resist Pain"));
    expect(said.text).toMatch(/Drain 2S.*permanent after 15 turns/s);
    const before = await tnOf("Hex");
    await table.play("/clock advance by:45s");
    expect([await tnOf("Guard"), before - (await tnOf("Hex"))]).toEqual([4 + 1 + 1, 2]);
  });

  test("Resist Pain does nothing for a Deadly wound", async () => {
    const table = await sr3Table(hurt(10));
    expect(await table.refusal(cast("Resist Pain"))).toContain("Deadly");
  });

  test("Stabilize needs the overflow in Force, and its patient bleeds again if it is dropped early", async () => {
    const table = await sr3Table(hurt(13));
    const bleeds = () => isBleeding(table.game(), table.character("Guard"));
    expect(await table.refusal(cast("Stabilize", undefined, 2))).toContain("overflow");
    await table.play(rolls([1, 6], NO_DRAIN), cast("Stabilize"));
    expect(bleeds()).toBe(false);
    await table.play("/spell drop");
    expect(bleeds()).toBe(true);
    await table.play(rolls([1, 6], NO_DRAIN), cast("Stabilize"), "/clock advance by:30s");
    expect([bleeds(), table.under("Hex")]).toEqual([false, []]);
  });

  test("an acid spell's fumes add 4 to its victim's TNs for the turn", async () => {
    const table = await sr3Table(rolls([1, 6], [4, 4], NO_DRAIN));
    await table.play(cast("Acid Stream", "target:Guard level:L"));
    const tn = async () => tests(await table.play("/roll as:Guard pool:body tn:4"))[0][1];
    expect(await tn()).toBe(8);
    await table.play("/clock advance by:3s");
    expect(await tn()).toBe(4);
  });
});

describe("SR3's Invisibility", () => {
  const unseen = (...lines) =>
    sr3Table(
      sheet("Kit", "sr3"),
      set("Guard", "intelligence 3"),
      set("Hex", "sorcery 5"),
      ":dice 5,4,4,2,1 / 5,5,5,5",
      cast("Invisibility", "target:Kit"),
      ...lines,
    );

  test("a guard with 2 successes against its 3 shoots at 12, and resists only once", async () => {
    const table = await unseen();
    expect(tests(await table.play(":dice 5,4,1 / 5,5,5", SHOT))).toEqual([
      [3, 4, 2],
      [3, 12, 0],
    ]);
    expect(tests(await table.play(":dice 5,5,5", SHOT))).toEqual([[3, 12, 0]]);
  });

  test.each([
    [3, 12],
    [4, 4],
  ])("an onlooker must exceed the caster's 3, and has %i", async (successes, tn) => {
    const table = await unseen(set("Guard", "intelligence 4"), rolls([successes, 4], [0, 3]));
    expect(tests(await table.play(SHOT))[1][1]).toBe(tn);
  });

  test("it hinders a roll to notice its subject", async () => {
    const table = await unseen(rolls([0, 3], [0, 3]));
    const said = await table.play("/roll as:Guard pool:perception tn:4 notice:Kit");
    expect(tests(said).map(([, tn]) => tn)).toEqual([4, 12]);
  });

  test("astral sight sees through it with no roll", async () => {
    const table = await unseen(set("Guard", "magic 3"), "/combat form as:Guard to:perceiving");
    expect(tests(await table.play(rolls([0, 3]), SHOT))).toEqual([[3, 4 + 2, 0]]);
  });

  test("a magician who fails to see through it casts nothing, and is refused after that", async () => {
    const table = await unseen(set("Guard", "magic 3, sorcery 3"), rolls([0, 3]));
    const bolt = "/cast as:Guard spell:Manabolt force:3 level:M target:Kit";
    expect((await table.play(bolt)).rolls).toHaveLength(1);
    expect(await table.refusal(bolt)).toContain("cannot see Kit");
  });

  test("a new casting is resisted anew, and an undone attack forgets the roll", async () => {
    const table = await unseen(rolls([0, 3], [0, 3]), SHOT, "/undo");
    expect((await table.play(rolls([0, 3], [0, 3]), SHOT)).rolls).toHaveLength(2);
    await table.play("/spell drop as:Hex", rolls([1, 5], NO_DRAIN));
    await table.play(cast("Invisibility", "target:Kit"), rolls([2, 3], [0, 3]));
    expect(tests(await table.play(SHOT))[1][1]).toBe(4);
  });
});

describe("SR3's sustaining focus", () => {
  const RING = '/character focus name:Ring rating:4 helps:"sustaining Armor"';
  const tnOf = async (table) => tests(await table.play("/roll as:Hex pool:body tn:4"))[0][1];

  test.each([
    ["Armor", 4, 4],
    ["Armor", 5, 6],
    ["Levitate", 4, 6],
  ])("holds only its own spell up to its Force: %s at Force %i", async (spell, force, tn) => {
    const table = await sr3Table(RING, rolls([1, 6], NO_DRAIN), cast(spell, "", force));
    expect(await tnOf(table)).toBe(tn);
  });

  test("casting into it is Exclusive, and what it holds bars no Exclusive action", async () => {
    const table = await sr3Table(RING, rolls([1, 6], NO_DRAIN), cast("Levitate", ""));
    expect(await table.refusal(cast("Armor", ""))).toContain("Exclusive");
    await table.play("/spell drop", rolls([1, 6], NO_DRAIN), cast("Armor", ""));
    await table.play(rolls([2, 6], NO_DRAIN), "/summon elemental force:2 element:air");
    expect([table.spirits().length, rating(table, "Hex", "impact")]).toEqual([1, 4]);
  });
});

test("an SR3 spell across another's ward has the ward's Force added to its TN", async () => {
  const table = await sr3Table(sheet("Foe", "sr3", "magic 6, sorcery 6"), rolls([2, 6], NO_DRAIN));
  await table.play('/cast as:Foe spell:"Astral Barrier" force:2', rolls([0, 6], NO_DRAIN));
  const said = await table.play(cast("Manabolt", 'target:Foe level:L across:"Astral Barrier"'));
  expect(tests(said)[0][1]).toBe(4 + 3);
});
