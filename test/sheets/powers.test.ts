import { powerText } from "../../src/rules/qualities";
import { importSheet } from "../../src/subjects/import/actions/import";
import { arena, pools, sheet } from "../combat/table";
import { scenario } from "../support/scenario";
import { attributes, chummer, generated, importing, read } from "./fixtures";

const improvement = (improvementttype, val, more = {}) => ({ improvementttype, val, ...more });
const listed = (file) => {
  const { powers, edition } = read(file);
  return powers.map((power) => powerText(power, edition));
};

async function tableWith(file, name = "Wren") {
  const table = await arena(sheet("Guard", read(file).edition), sheet(name, read(file).edition));
  importSheet(table.game(), read(file), { npc: false });
  return table;
}

describe("a Chummer save", () => {
  test("gives qualities, powers, metamagics, critter powers and the ware that bears on a roll", () => {
    const file = chummer({
      qualities: {
        quality: ["Magician", "Focused Concentration", "Focused Concentration"].map((name) => ({
          name,
        })),
      },
      powers: {
        power: [
          { name: "Attribute Boost", extra: "AGI", rating: 2 },
          { name: "Improved Ability (skill)", extra: "Pistols", rating: 1 },
        ],
      },
      metamagics: { metamagic: { name: "Centering" } },
      critterpowers: { critterpower: { name: "Immunity", extra: "Fire" } },
      cyberwares: {
        cyberware: [
          { name: "Datajack" },
          {
            name: "Obvious Full Arm",
            children: {
              cyberware: [
                { name: "Armor", rating: 2 },
                { name: "Enhanced Agility", rating: 2 },
              ],
            },
          },
          { name: "Platelet Factories" },
          { name: "Bone Lacing (Titanium)" },
        ],
      },
    });
    expect(listed(file)).toEqual([
      "Focused Concentration 2",
      "Attribute Boost 2 (Agility)",
      "Improved Ability 1 (Pistols)",
      "Centering",
      "Immunity (Fire)",
      "Obvious Full Arm (Agility 5, Strength 3)",
      "Platelet Factories",
      "Bone Lacing (Titanium)",
    ]);
  });

  const sense = { powers: { power: { guid: "a1", name: "Combat Sense", rating: 1 } } };
  const dodge = (more) => ({
    ...sense,
    improvements: { improvement: improvement("Dodge", 2, more) },
  });

  test.each([
    [
      "its improvement, which has the free levels",
      dodge({ sourcename: "a1", improvementsource: "Power" }),
      8,
    ],
    ["an improvement that names no source", dodge({}), 8],
    ["its rating alone", sense, 7],
  ])("counts a power once, from %s", async (_, parts, dice) => {
    expect(pools(await (await tableWith(chummer(parts))).play("/roll pool:defense"))).toEqual([
      dice,
    ]);
  });

  test("lets an imported power be raised, or taken off, by hand", async () => {
    const table = await tableWith(chummer(dodge({ sourcename: "a1", improvementsource: "Power" })));
    expect(
      pools(await table.play('/character edit powers:"Combat Sense 3"', "/roll pool:defense")),
    ).toEqual([9]);
    expect(
      pools(await table.play('/character edit powers:"Combat Sense none"', "/roll pool:defense")),
    ).toEqual([6]);
  });

  test("keeps a typed power when it is read again, and drops one that the file has lost", async () => {
    const table = await tableWith(chummer(sense));
    await table.play("/character edit powers:Toughness");
    importSheet(table.game(), read(chummer()), { npc: false });
    expect((await table.play("/character show")).text).toMatch(/^Powers Toughness$/m);
  });

  test("adds a bone lacing to its Unarmed Attack once", async () => {
    const from = { sourcename: "b1" };
    const file = chummer({
      cyberwares: { cyberware: { guid: "b1", name: "Bone Lacing (Aluminum)" } },
      improvements: {
        improvement: [improvement("UnarmedDV", 2, from), improvement("UnarmedDVPhysical", 0, from)],
      },
      weapons: {
        weapon: {
          name: "Unarmed Attack",
          type: "Melee",
          damage: "(STR)S",
          ap: "-",
          accuracy: "Physical",
        },
      },
    });
    const table = await tableWith(file);
    await table.play(
      ":dice 5,2,2,2,2 / 2,2,2,2,2,2,2,2 / 2,2,2,2",
      '/attack target:Guard with:"Unarmed Attack" edge:none',
    );
    expect(table.wounds("Guard")).toEqual([0, 5]);
  });

  test("keeps armor's accessories, modifications and hardness apart", () => {
    const armormods = { armormod: { name: "Fire Resistance", rating: 6, armor: 0 } };
    const file = chummer({
      armors: { armor: [{ armor: 12, armormods }, { armor: "+2" }] },
      critterpowers: { critterpower: { guid: "c1", name: "Hardened Armor", rating: 8 } },
      improvements: {
        improvement: [
          improvement("Armor", 8, { sourcename: "c1" }),
          improvement("ElectricityArmor", 4),
        ],
      },
    });
    expect(read(file).ratings).toMatchObject({
      armor: 12,
      "armor accessories": 2,
      "fire resistance": 6,
      nonconductivity: 4,
    });
    expect(listed(file)).toEqual(["Hardened Armor 8"]);
  });

  test.each([
    ["Suit", 13],
    ["Dress", 12],
  ])("adds a coat that is cut for the %s only to that", (extra, armor) => {
    const armormods = { armormod: { name: "Custom Fit (Stack)", armor: 0, extra } };
    const pieces = [
      { name: "Suit", armor: 9 },
      { name: "Coat", armor: 12, armoroverride: "+4", armormods },
    ];
    expect(read(chummer({ armors: { armor: pieces } })).ratings.armor).toBe(armor);
  });

  test("gives knowledge skills, which never take an active skill's name", () => {
    const skill = [
      { name: "Area Knowledge: Seattle", base: 2, karma: 1 },
      { name: "Chemistry", base: 4 },
      { name: "English", base: 0 },
    ];
    const { ratings, knowledge } = read(chummer({ newskills: { knoskills: { skill } } }));
    expect(knowledge.map((name) => [name, ratings[name]])).toEqual([
      ["area knowledge seattle", 3],
      ["chemistry knowledge", 4],
    ]);
  });

  test("gives a sustaining focus its category", () => {
    const gear = { name: "Sustaining Focus, Health", category: "Foci", rating: 3, bonded: "True" };
    expect(read(chummer({ gears: { gear } })).foci).toMatchObject([
      { use: "sustaining", type: "health", rating: 3 },
    ]);
  });

  test("offers a limit's condition on the skill that it names, and the best of two alike", async () => {
    const eyes = (val, improvedname) =>
      improvement("LimitModifier", val, {
        improvedname,
        unique: "Vision Enhancement",
        condition: "Only for Perception (Visual)",
      });
    const table = await tableWith(
      chummer({ improvements: { improvement: [eyes(1, "a"), eyes(2, "b")] } }),
    );
    expect((await table.play("/roll pool:logic limit:mental")).text).not.toContain("Vision");
    expect(
      (await table.play("/roll pool:perception+intuition limit:mental edge:none")).text,
    ).toContain("limit 7");
    expect(
      (await table.play(":click Add Vision Enhancement +2 to the limit (visual)")).text,
    ).toContain("limit 9");
  });

  test("names what it cannot apply on the roll that it bears on", async () => {
    const table = await tableWith(
      chummer({ improvements: { improvement: improvement("ToxinContactResist", 6) } }),
    );
    expect((await table.play("/roll pool:body+willpower")).text).toContain(
      "Not counted: Toxin Contact Resist +6",
    );
    expect((await table.play("/roll pool:body")).text).not.toContain("Toxin");
  });

  test("of a mundane leads with armor, skills and weapons, and not with Summoning 0", async () => {
    const file = chummer({
      magenabled: "False",
      armors: { armor: { armor: 9 } },
      newskills: {
        skills: {
          skill: [
            { name: "Con", base: 1 },
            { name: "Pistols", base: 5 },
          ],
        },
      },
      weapons: { weapon: { name: "Colt", category: "Heavy Pistols", damage: "8P" } },
    });
    const { text } = await scenario().play(importing(file));
    expect(text).toMatch(/Armor 9.*\nBest skills Pistols 5 · Con 1\nWeapons Colt\n/);
    expect(text).not.toContain("Summoning");
  });
});

test("Chummer's export has its powers in its totals already", async () => {
  const attribute = attributes().attribute.map(({ name, totalvalue }) => ({
    name,
    total: totalvalue,
  }));
  const character = {
    alias: "Wren",
    attributes: { attribute },
    ...{ dodge: "8", armor: "12", firearmor: "16", cmthreshold: "2" },
    qualities: {
      quality: [{ name: "Focused Concentration", extra: " 3" }, { name: "Low Pain Tolerance" }],
    },
    powers: { power: { name: "Combat Sense", rating: "2" } },
  };
  const file = JSON.stringify({ characters: { character } });
  expect(listed(file)).toEqual(["Focused Concentration 3", "Low Pain Tolerance", "Combat Sense 2"]);
  expect(read(file).ratings["fire resistance"]).toBe(4);
  const table = await tableWith(file);
  expect(
    pools(await table.play("/character damage track:stun boxes:2", "/roll pool:defense")),
  ).toEqual([7]);
});

describe("the generator's JSON", () => {
  const adept = generated({
    magicalAttributeBonuses: { Reaction: 4, Initative: 2 },
    powers: [
      { Name: "Imp. Reflexes Level 2", Mods: "+4RCT,+2INI" },
      { Name: "Combat Sense +1", Mods: "+1CPL" },
      { Name: "Killing Hands STR(Medium)" },
      { Name: "Pain Resistance*", Rating: 3 },
      { Name: "Imp Abl Combat Skl*->", Rating: 2 },
    ],
    foci: [{ Name: "Sustaining Focus lvl 2", Rating: 2, Extra: "Armor", Bound: "Yes" }],
  });

  test("gives adept powers by their usual names, and a sustaining focus its spell", () => {
    expect(listed(adept)).toEqual([
      "Improved Reflexes 2",
      "Combat Sense 1",
      "Killing Hands (Moderate)",
      "Pain Resistance 3",
      "Improved Ability 2",
    ]);
    expect(read(adept).remarks.join()).toContain("which skill Improved Ability is for");
    expect(read(adept).foci).toMatchObject([{ use: "sustaining", type: "armor" }]);
  });

  test("counts what its attributes hold once, and the rest from the table", async () => {
    const table = await tableWith(adept, "Moss");
    expect(pools(await table.play("/roll pool:reaction"))).toEqual([7]);
    expect(pools(await table.play('/roll pool:"combat pool"'))).toEqual([7]);
  });

  test("counts a totem's dice once, whether its words or the table give them", async () => {
    const magicalTotem = { name: "Wolf", advantages: "+2 dice for combat and detection spells" };
    const table = await tableWith(
      generated({ magicalTotem, skills: [{ name: "Sorcery", rating: 4 }] }),
      "Moss",
    );
    expect(
      pools(await table.play("/cast spell:Stunbolt force:1 level:light target:Guard"))[0],
    ).toBe(6);
  });
});
