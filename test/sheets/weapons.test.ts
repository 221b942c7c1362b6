import { total } from "../../src/dice/parts";
import { loggedArena } from "../combat/full-rolls";
import { sheet } from "../combat/table";
import { fives } from "../sr5/table";
import { attributes, chummer, generated, importing, read, remarksOn } from "./fixtures";

const RIFLE = {
  name: "Rifle",
  category: "Assault Rifles",
  type: "Ranged",
  damage: "11P",
  ap: "-2",
  accuracy: 5,
};
const SMARTGUN = { name: "Smartgun System, Internal", accuracy: 2, equipped: "True" };
const LASER = { name: "Laser Sight", accuracy: 1 };
const GRIP = { name: "Personalized Grip", accuracy: 1 };
const link = (improvementsource) => ({
  improvement: { improvementttype: "Smartlink", val: 0, improvementsource },
});
const fitted = (...accessory) => ({ ...RIFLE, accessories: { accessory } });
const saved = (weapon, more = {}) =>
  chummer({
    attributes: attributes({ AGI: 6, STR: 3 }),
    newskills: { skills: { skill: { name: "Automatics", base: 4 } } },
    weapons: { weapon },
    ...more,
  });

/** The pool, the limit, the damage and the AP of an attack that lands with one net hit. */
async function fired(file, options = "") {
  const table = await loggedArena(sheet("Mark", "sr5", "armor 10"), importing(file));
  const shot = `/attack as:Wren target:Mark with:Rifle edge:none ${options}`;
  const [{ dice }] = (await table.play(shot)).rolls;
  const { rolls } = await table.play(
    "/undo",
    `:dice ${fives(1, dice.length)} / ${fives(0, options ? 3 : 8)}`,
    shot,
  );
  return [dice.length, total(rolls[0].limit), rolls[2].resists.boxes - 1, rolls[2].pool.Armor - 10];
}

describe("a weapon of a Chummer save rolls what its parts add up to", () => {
  const loaded = (name, weaponbonus, count = 30) =>
    saved(
      {
        ...RIFLE,
        activeammoslot: 2,
        clips: {
          clip: [
            { count: 30, id: "aa-1" },
            { count, id: "bb-2" },
          ],
        },
      },
      {
        gears: {
          gear: [
            { guid: "aa-1", name: "Ammo: Gel Rounds" },
            { guid: "bb-2", name, weaponbonus },
          ],
        },
      },
    );

  test.each([
    [
      "a smartgun with an implanted link",
      saved(fitted(SMARTGUN, GRIP), { improvements: link("Cyberware") }),
      [12, 8, 11, -2],
    ],
    [
      "a smartgun with a link in gear",
      saved(fitted(SMARTGUN), { improvements: link("Gear") }),
      [11, 7, 11, -2],
    ],
    ["a smartgun with no link is a plain gun", saved(fitted(SMARTGUN)), [10, 5, 11, -2]],
    [
      "only the best sight counts",
      saved(fitted(SMARTGUN, LASER), { improvements: link("Cyberware") }),
      [12, 7, 11, -2],
    ],
    [
      "a sight that is taken off does not",
      saved(fitted({ ...LASER, equipped: "False" })),
      [10, 5, 11, -2],
    ],
    [
      "a sight with its wireless off adds no dice",
      saved({ ...fitted(LASER), wirelesson: "False" }),
      [10, 6, 11, -2],
    ],
    [
      "an accessory may change the damage",
      saved(fitted({ name: "Sawn off", damage: -1, ap: "+1" })),
      [10, 5, 10, -1],
    ],
    [
      "an Accuracy may go by the Physical limit",
      saved({ ...RIFLE, accuracy: "Physical-1" }),
      [10, 3, 11, -2],
    ],
    ["the active clip's rounds are loaded", loaded("Ammo: APDS", { ap: -4 }), [10, 5, 11, -6]],
    ["an empty clip loads nothing", loaded("Ammo: APDS", { ap: -4 }, 0), [10, 5, 11, -2]],
    [
      "rounds with no rule here have the file's numbers",
      loaded("Ammo: Pulp", { ap: "+4", damage: -4 }),
      [10, 5, 7, 2],
    ],
  ])("%s", async (_, file, expected) => {
    expect(await fired(file)).toEqual(expected);
  });

  test("compensation is the weapon's own and the best of each group", async () => {
    const parts = [
      [2, 1],
      [1, 1],
      [1, 0],
    ].map(([rc, rcgroup]) => ({ name: "Part", rc, rcgroup }));
    expect(read(saved({ ...fitted(...parts), rc: 1 })).weapons[0].recoil).toBe(4);
    expect((await fired(saved(fitted(...parts)), "burst:6"))[0]).toBe(9);
  });

  test("a smartgun that has no link is named", () => {
    expect(remarksOn(saved(fitted(SMARTGUN)))).toMatch(/no smartlink for the smartgun in: Rifle/);
  });

  test("an underbarrel weapon is listed, and a grenade has its blast", () => {
    const launcher = {
      name: "Tube",
      category: "Grenade Launchers",
      damage: "16P (-2/m)",
      ap: -2,
      included: "True",
    };
    const flash = { name: "Flash", category: "Gear", damage: "10S (10m Radius)", ap: -4 };
    const file = saved([{ ...fitted(SMARTGUN), underbarrel: { weapon: launcher } }, flash], {
      improvements: link("Cyberware"),
    });
    expect(read(file).weapons).toMatchObject([
      { name: "Rifle" },
      { skill: "heavy weapons", sight: "smartlink", damage: { amount: 16 }, blast: { loss: 2 } },
      { skill: "throwing weapons", damage: { amount: 10 }, blast: { radius: 10 } },
    ]);
  });

  test("a troll's Reach is the sheet's, and is not in each weapon too", () => {
    const axe = { name: "Axe", category: "Blades", type: "Melee", damage: "(STR+5)P", reach: 2 };
    const { ratings, weapons } = read(
      saved(axe, { improvements: { improvement: { improvementttype: "Reach", val: 1 } } }),
    );
    expect([ratings.reach, weapons[0].reach]).toEqual([1, 2]);
  });
});

test("an export's totals are taken apart, so that nothing counts twice", () => {
  const weapon = {
    ...fitted(SMARTGUN),
    ...{ accuracy: "5 (7)", rawaccuracy: "5", rc: "4", currentammo: "Ammo: APDS" },
    ...{ ap: "-6", ap_english_noammo: "-2" },
  };
  const character = {
    attributes: { attribute: [{ name: "STR", total: "3" }] },
    cyberwares: {
      cyberware: { name: "Cybereyes", children: { cyberware: { name: "Smartlink" } } },
    },
    weapons: { weapon },
  };
  expect(read(JSON.stringify({ characters: { character } })).weapons).toMatchObject([
    { accuracy: 5, sight: "smartlink", recoil: 2, ammo: "apds", damage: { ap: -2 } },
  ]);
});

describe("a weapon of the SR3 generator", () => {
  const gun = (Accessories, more = {}) => ({
    Name: "Zip (SMG)",
    Type: "Firearms",
    Damage: "7M",
    Accessories,
    ...more,
  });
  const wired = { cyberware: [{ Name: "Smartlink" }] };

  test.each([
    ["Smartlink, RC:(1)", wired, "smartlink", 1],
    ["Smartlink-2, Laser Sight", {}, "laser", undefined],
    ["Gas Vent II(2RC), Fold. Stock(1RC)", wired, undefined, 3],
    ["Improved Gas Vent (3), Shock Pads", {}, undefined, 4],
    ["None", wired, undefined, undefined],
  ])("has the sight and compensation of “%s”", (accessories, more, sight, recoil) => {
    const [weapon] = read(generated({ gear: [gun(accessories)], ...more })).weapons;
    expect([weapon.skill, weapon.sight, weapon.recoil]).toEqual(["submachine guns", sight, recoil]);
  });

  test("takes its later fittings, of which only the best gas vent counts", () => {
    const weaponMods = [{ id: "gas-vent-4", label: "Gas Vent IV" }, { id: "smartgun-external" }];
    const gear = [gun("Gas Vent II(2RC)", { weaponMods }), { Name: "Smart Goggles" }];
    expect(read(generated({ gear })).weapons).toMatchObject([{ sight: "smartgoggles", recoil: 4 }]);
  });

  test("a grenade has its blast, a launcher its own skill, and a troll a point of Reach", () => {
    const gear = [
      { Name: "Defensive", Type: "Grenades", Damage: "10S", Blast: "-1/.5m" },
      { Name: "Mini Grenade Launcher", Type: "Firearms", Damage: "10S" },
    ];
    const { weapons, ratings } = read(generated({ gear, race: "Troll" }));
    expect(weapons).toMatchObject([
      { skill: "throwing weapons", blast: { loss: 2 } },
      { skill: "launch weapons" },
    ]);
    expect(ratings.reach).toBe(1);
  });
});
