import { total } from "../../src/dice/parts";
import { fives } from "../sr5/table";
import { loggedArena } from "./full-rolls";
import { pools, set, sheet } from "./table";

const SHOT = "/attack as:Vex target:Mark with:Gun";

const range = (...more) =>
  loggedArena(
    sheet("Mark", "sr5", "body 3, reaction 3, intuition 3, armor 12"),
    sheet("Vex", "sr5", "pistols 4, blades 4, throwing weapons 2"),
    '/character weapon name:Gun damage:"8P AP-1" skill:pistols accuracy:5',
    ...more,
  );

describe("SR5 guns", () => {
  test.each([
    ["a laser sight adds a die and 1 Accuracy", "sight:laser", "", 9, 6],
    ["smartgoggles add a die and 2 Accuracy", "sight:smartgoggles", "", 9, 7],
    ["a smartlink adds 2 of each", "sight:smartlink", "", 10, 7],
    ["a bare number of dice has the sight's in it", "sight:smartlink", "pool:10", 10, 7],
    ["medium range costs 1 die", "", "range:medium", 7, 5],
    ["long range costs 3", "", "range:long", 5, 5],
    ["extreme range costs 6", "", "range:extreme", 2, 5],
    ["1 and a third of Strength compensate for a short burst", "", "burst:3", 8, 5],
    ["each round beyond compensation 5 costs a die", "recoil:2", "burst:6", 7, 5],
    ["a typed pool and damage have no recoil", "", "burst:10 pool:8 damage:8P", 8, 5],
  ])("%s", async (_, weapon, options, dice, limit) => {
    const table = await range(`/character weapon name:Gun ${weapon}`);
    const [roll] = (await table.play(`${SHOT} ${options}`)).rolls;
    expect([roll.dice.length, total(roll.limit)]).toEqual([dice, limit]);
  });

  test("a burst takes defense dice and adds no damage, and its recoil is not carried on", async () => {
    const table = await range(":dice 6 / 1", '/combat start who:"Vex, Mark"');
    const burst = await table.play(
      `:dice 6,5,5,4,3,2,1,1 / 5,3,2,1 / ${fives(10, 14)}`,
      `${SHOT} burst:3`,
    );
    expect([pools(burst), burst.rolls[2].resists.boxes]).toEqual([[8, 4, 14], 10]);
    expect(pools(await table.play(":click Attack Mark")).slice(0, 2)).toEqual([8, 3]);
  });

  test("APDS with 2 net hits is 10 against armor 7, and leaves seven boxes: the worked example", async () => {
    const table = await range("/character weapon name:Gun ammo:apds");
    await table.play(`:dice ${fives(2, 8)} / ${fives(0, 6)} / 6,5,5,4,4,3,2,2,1,1`, SHOT);
    expect(table.wounds("Mark")).toEqual([0, 7]);
  });

  test.each([
    ["ammo:explosive", 11, 6, "physical"],
    ["ammo:flechette", 12, 12, "physical"],
    ['ammo:flechette damage:"10P(f) AP+4"', 12, 12, "physical"],
    ["ammo:gel", 10, 8, "stun"],
    ["ammo:Hollow-Points", 11, 9, "physical"],
    ["ammo:\"Stick 'n' Shock\"", 8, 3, "stun"],
    ["ammo:regular", 10, 7, "physical"],
  ])("%s and 2 net hits are %i against armor %i", async (weapon, boxes, armor, track) => {
    const table = await range(
      set("Mark", "armor 8"),
      "/character weapon name:Gun ammo:apds",
      `/character weapon name:Gun ${weapon}`,
    );
    const { rolls } = await table.play(`:dice ${fives(2, 8)} / ${fives(0, 6)}`, SHOT);
    expect(rolls[2]).toMatchObject({ pool: { Armor: armor }, resists: { boxes, track } });
  });

  test("twice: is SR3's", async () => {
    expect(await (await range()).refusal(`${SHOT} twice:true`)).toMatch(/not for an SR5 attacker/);
  });
});

describe("SR5 melee", () => {
  const AXE = "/character weapon name:Axe damage:8P skill:blades accuracy:5 reach:2";

  test.each([
    ["the attacker's Reach takes defense dice", [], 4],
    ["a troll may be listed among the powers", ["/character edit powers:Troll"], 3],
    ["a troll's adds to it", [set("Vex", "reach 1")], 3],
    [
      "the defender's longest weapon gives them back",
      [`${AXE} as:Mark`, set("Mark", "reach 1")],
      7,
    ],
  ])("%s", async (_, setup, dice) => {
    const table = await range(AXE, ...setup);
    expect(pools(await table.play("/attack as:Vex target:Mark with:Axe"))[1]).toBe(dice);
  });

  test.each([
    ["Agile Defender", "agility 6", 12],
    ["Too Pretty To Hit", "charisma 7", 13],
    ["Acrobatic Defender", "gymnastics 2", 10],
  ])(
    "with %s and %s, Full Defense adds the higher of that and Willpower",
    async (quality, rating, dice) => {
      const table = await range(
        set("Mark", rating),
        `/character edit as:Mark powers:"${quality}"`,
        ":dice 6 / 6",
        '/combat start who:"Vex, Mark"',
        '/combat defend how:"full defense" as:Mark',
      );
      expect(pools(await table.play(SHOT))[1]).toBe(dice);
    },
  );

  test("Block and Parry are neither taken nor offered without the skill", async () => {
    const table = await range(
      `${AXE} as:Mark`,
      set("Mark", "unarmed combat 0, blades 0, gymnastics 2"),
      ":dice 6 / 6",
      '/combat start who:"Vex, Mark"',
    );
    expect(await table.refusal("/combat defend how:block as:Mark")).toMatch(/no Unarmed Combat/);
    expect(await table.refusal("/combat defend how:parry as:Mark")).toMatch(/no Blades/);
    const { buttons } = await table.play(
      "/combat defend how:ask as:Mark",
      "/attack as:Vex target:Mark with:unarmed",
    );
    expect(buttons.filter((label) => /^(Dodge|Block|Parry)/.test(label))).toEqual(["Dodge"]);
  });
});

describe("SR5 grenades", () => {
  const grenade = (name, code) =>
    `/character weapon name:"${name}" damage:"${code}" skill:"throwing weapons"`;

  test("a miss scatters 5 - 2 m, nobody defends, and 16P is then 10P: the worked example", async () => {
    const table = await range(grenade("Grenade", "16P AP-2"));
    const { rolls } = await table.play(":dice 6,5,4,3,2,1 / 5", "/attack target:Mark with:Grenade");
    expect(rolls).toMatchObject([
      { successes: 2, threshold: 3 },
      { total: 3 },
      { pool: { Armor: 10 }, resists: { boxes: 10, track: "physical" } },
    ]);
  });

  test.each([
    ["a fragmentation grenade loses 1 a metre", "Frag", "18P (-1/m) AP+5", [14, 7]],
    ["a flash-bang loses nothing, and stops at 10 m", "Flash-bang", "10S AP-4", [10]],
  ])("three hits do not scatter or add damage, and %s", async (_, name, code, boxes) => {
    const table = await range(grenade(name, code));
    const { rolls } = await table.play(
      `:dice ${fives(5, 6)}`,
      `/attack target:"Mark 4m and Vex 11m" with:${name}`,
    );
    expect(rolls.slice(1).map(({ resists }) => resists.boxes)).toEqual(boxes);
  });

  test("blast:none makes a plain weapon of what is called a grenade", async () => {
    const table = await range(`${grenade("Grenade", "4S")} blast:none`);
    expect((await table.play("/attack target:Mark with:Grenade")).rolls[1].label).toBe("Defense");
  });
});
