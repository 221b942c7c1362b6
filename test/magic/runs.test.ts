import { sheet } from "../combat/table";
import { dice } from "../sr5/table";
import { stage } from "./table";

/** Whole runs, in which the bot does all the sums and nobody fills a box by hand. */

const guards = (edition, more) => `
  :as GM
  /character create name:Guard count:2 npc:true edition:${edition} ratings:"${more}"`;

test("an SR3 run, from the summoning to the Karma", async () => {
  const table = await stage(
    ":as Ann",
    sheet(
      "Hex",
      "sr3",
      "magic 6, sorcery 6, conjuring 6, essence 6, karma 0",
      "tradition:hermetic",
    ),
    "/character spell name:Armor category:manipulation type:physical drain:+2(M)",
    "/character spell name:Stunball",
    "/character spell name:Heal",
    ":as Ben",
    sheet("Oak", "sr3", "magic 6, conjuring 6, biotech 4, karma 0", "totem:bear"),
    guards("sr3", "body 3, quickness 3, intelligence 2, willpower 3, pistols 4"),
    sheet("Vex", "sr3", "magic 5, conjuring 5", "npc:true"),
    "/site set name:Lab background:1",
  );
  await table.play(
    ":as Ann",
    dice([2, 6], [4, 4]),
    "/summon elemental force:4 element:earth name:Clod",
    ":as GM",
    "/clock advance by:4h",
  );
  await table.play(
    ":as Ben",
    dice([3, 6], [4, 4]),
    "/summon nature force:3 domain:city name:Alley",
  );
  expect(
    (
      await table.play(
        dice([2, 6]),
        '/spirit power spirit:Alley power:Search target:"the prototype" object:worked',
      )
    ).title,
  ).toContain("finds");
  await table.play("/spirit power spirit:Alley power:Concealment", ":click The whole team");

  await table.play(
    ":as GM",
    "/site here name:Lab",
    ":as Ann",
    ":dice 11,11,11,2,2,2 / 5,5,5,5",
    '/cast spell:Armor force:4 effect:"ballistic +force"',
  );
  await table.play('/spirit service spirit:Clod kind:"spell binding"');
  const looking = await table.play(
    ":as GM",
    ":dice 8,1",
    '/roll as:"Guard 1" pool:intelligence tn:4 notice:Hex',
  );
  expect(looking.rolls[0]).toMatchObject({ target: 7, successes: 1 });

  await table.play(
    ":dice 6 / 5 / 1 / 1",
    '/combat start who:"Guard 1, Guard 2, Hex, Vex"',
    dice([2, 4]),
  );
  await table.play(
    '/attack as:"Guard 1" target:Hex pool:pistols damage:9S',
    ":as Ann",
    dice([2, 4]),
    ":click Use no pool",
  );
  expect(table.wounds("Hex")).toEqual([0, 6]);

  await table.play(":as GM", ":dice 11,11,11,11,1 / 1,1,1", "/banish as:Vex spirit:Alley");
  expect([table.spirit("Alley"), table.under("Oak")]).toEqual([undefined, []]);

  await table.play(":as Ann", ":dice 11,11,11,1,1,1 / 1,1,1 / 1,1,1 / 11,11,11,11,11,11,11,11");
  await table.play(
    "/cast spell:Stunball force:4 level:S target:Guards drain-pool:4",
    ":as GM",
    "/combat end",
    "/site leave",
  );
  expect([table.wounds("Guard 1"), table.wounds("Guard 2"), table.wounds("Hex")]).toEqual([
    [10, 0],
    [10, 0],
    [0, 6],
  ]);

  await table.play(
    ":as Ben",
    ":dice 11,1,1,1",
    "/first-aid patient:Hex",
    ":as Ann",
    ":dice 11,11,11,1,1,1 / 5,5,5,5",
    "/cast spell:Heal force:3",
  );
  await table.play("/spirit done spirit:Clod", ":as GM", "/award karma:5");
  expect([table.wounds("Hex"), table.spirits(), table.game().effects.count()]).toEqual([
    [0, 0],
    [],
    0,
  ]);
  expect(["Hex", "Oak"].map((name) => table.character(name).ratings.karma)).toEqual([5, 5]);
});

test("an SR5 run, from the summoning to the Karma", async () => {
  const table = await stage(
    ":as Ann",
    sheet(
      "Mara",
      "sr5",
      "magic 5, spellcasting 5, summoning 5, binding 5, karma 0",
      "tradition:hermetic",
    ),
    "/character spell name:Armor category:manipulation type:physical drain:F-2",
    "/character spell name:Stunbolt",
    ":as Ben",
    sheet("Doc", "sr5", "first aid 6, karma 0"),
    guards(
      "sr5",
      "body 3, agility 3, reaction 3, intuition 3, logic 3, willpower 3, pistols 4, perception 3",
    ),
    sheet("Vex", "sr5", "magic 5, banishing 5", "npc:true tradition:shaman"),
  );
  await table.play(
    ":as Ann",
    dice([2, 10], [0, 4], [8, 8]),
    "/summon spirit force:4 type:earth name:Clod powers:Fear",
  );
  await table.play(dice([2, 10], [0, 8], [8, 8]), ":click Bind", ":as GM", "/clock advance by:4h");
  await table.play(
    ":as Ann",
    dice([3, 10], [0, 3], [8, 8]),
    "/summon spirit force:3 type:air name:Gale",
    ":click Elemental Attack",
  );
  expect(
    (await table.play(dice([5, 6]), '/spirit power spirit:Gale power:Search target:"the courier"'))
      .title,
  ).toContain("finds");
  await table.play('/spirit power spirit:Gale power:Concealment target:"Mara, Doc"');
  await table.play(
    dice([3, 10], [8, 8]),
    '/cast spell:Armor force:4 effect:"armor +hits"',
    '/spirit service spirit:Clod task:"Sustain spell"',
  );
  const looking = await table.play(
    ":as GM",
    dice([2, 3]),
    '/roll as:"Guard 1" pool:perception+intuition notice:Mara',
  );
  expect(looking.rolls[0].successes).toBe(2);

  await table.play(":dice 6 / 5 / 1 / 2", '/combat start who:"Guard 1, Guard 2, Mara, Vex"');
  await table.play(
    dice([2, 7], [1, 8], [3, 7]),
    '/attack as:"Guard 1" target:Mara pool:pistols+agility damage:6P',
  );
  expect(table.wounds("Mara")).toEqual([0, 4]);

  await table.play(
    ":as Ann",
    dice([3, 9], [0, 6], [0, 3]),
    '/spirit power spirit:Gale power:"Elemental Attack" target:"Guard 1"',
  );
  await table.play(":as GM", dice([2, 10], [0, 3], [8, 8]), "/banish as:Vex spirit:Gale");
  expect([table.wounds("Guard 1"), table.spirit("Gale"), table.under("Doc")]).toEqual([
    [0, 9],
    undefined,
    [],
  ]);

  await table.play(
    ":as Ann",
    dice([5, 9], [0, 3], [8, 8]),
    '/cast spell:Stunbolt force:5 target:"Guard 2"',
    ":as GM",
    "/combat end",
  );
  await table.play(
    ":as Ben",
    dice([5, 8]),
    "/first-aid patient:Mara",
    ":as GM",
    "/clock advance by:1m",
    "/award karma:4 nuyen:500",
  );
  expect([
    table.wounds("Guard 2"),
    table.wounds("Mara"),
    table.services("Clod"),
    table.game().effects.count(),
  ]).toEqual([[5, 0], [0, 1], 2, 0]);
  expect(["Mara", "Doc"].map((name) => table.character(name).ratings.karma)).toEqual([4, 4]);
});
