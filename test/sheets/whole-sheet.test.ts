import { trackSizes } from "../../src/rules/harm/wounds";
import { spellsSlot } from "../../src/rules/magic/spells";
import { bonusesSlot } from "../../src/rules/sheet/bonuses";
import { spiritTypesOf } from "../../src/rules/sheet/tradition";
import { weaponsSlot } from "../../src/rules/sheet/weapons";
import { importSheet } from "../../src/subjects/import/actions/import";
import { scenario } from "../support/scenario";
import { logged } from "../support/state";
import { attributes, chummer, generated, read, remarksOn, SKILL_IDS } from "./fixtures";

const improvement = (improvementttype, val, more = {}) => ({
  improvementttype,
  val,
  enabled: "True",
  ...more,
});
const improved = (list, more = {}) => chummer({ improvements: { improvement: list }, ...more });

/** Reads in this process, which is quicker than the command's own. */
const importInto = (table, file) => importSheet(table.game(), read(file), { npc: false }).character;

async function tableWith(file) {
  const table = scenario();
  await table.play("/character create name:Wren edition:sr5");
  importInto(table, file);
  return table;
}

describe("a Chummer save", () => {
  test("gives every active skill by its id, where a group's base points replace a skill's own", () => {
    const skill = [
      { suid: "ADF31A50-0000", base: 3, karma: 1, specs: { spec: { name: "Revolvers" } } },
      { suid: "9cff9aa7-0000", base: 2, karma: 1 },
      { name: "Exotic Ranged Weapon", specific: "Net Gun", base: 2 },
      { name: "Diving", base: 0 },
    ];
    const sheet = read(
      chummer({
        newskills: { skills: { skill }, groups: { group: { name: "Stealth", base: 4 } } },
      }),
    );
    expect(sheet.ratings).toMatchObject({
      pistols: 4,
      sneaking: 5,
      "exotic ranged weapon net gun": 2,
    });
    expect(sheet.ratings).not.toHaveProperty("diving");
    expect(sheet.bonuses).toMatchObject([{ on: "pistols", when: "Revolvers", amount: 2 }]);
  });

  test("with no totals has its attributes added up", () => {
    const file = improved([improvement("Attribute", 0, { improvedname: "CHA", aug: 2 })], {
      attributes: attributes({ CHA: undefined }),
    });
    expect(read(file).ratings.charisma).toBe(4);
  });

  test("counts only the highest of a precedence, and nothing that is disabled", () => {
    const unique = "precedence0";
    const file = improved([
      improvement("InitiativeDice", 1, { unique }),
      improvement("InitiativeDice", 3, { unique }),
      improvement("InitiativeDice", 1, { enabled: 0 }),
    ]);
    expect(read(file).ratings["initiative dice"]).toBe(4);
  });

  test("has the best armor that is worn, with accessories and implants", () => {
    const armor = [
      [12, "True"],
      [9, "True"],
      [15, "False"],
      ["+2", "True"],
    ].map(([armor, equipped]) => ({ armor, equipped }));
    expect(read(improved([improvement("Armor", 3)], { armors: { armor } })).ratings).toMatchObject({
      armor: 15,
      "armor accessories": 2,
    });
  });

  test("adds up its stacks of reagents", () => {
    const gear = [
      { name: "Reagents, per dram", qty: "40.0" },
      { name: "Raw Reagents", qty: 2 },
    ];
    expect(read(chummer({ gears: { gear } })).ratings.reagents).toBe(42);
  });

  test("gives weapons and spells, and names those that cannot be rolled", () => {
    const weapon = [
      { name: "Unarmed Attack", type: "Melee", damage: "(STR)S", ap: "-", accuracy: "Physical" },
      {
        name: "Knife",
        category: "Blades",
        type: "Melee",
        damage: "({STR}+1)P",
        ap: -1,
        accuracy: 5,
      },
      {
        name: "Gas",
        useskill: "Throwing Weapons",
        type: "Ranged",
        damage: "Chemical (10m Radius)",
      },
    ];
    const spell = [
      {
        name: "Zap",
        category: "Combat",
        type: "P",
        damage: "S",
        dv: "F-3",
        descriptors: "Indirect, Area",
      },
      { name: "Ward", category: "Rituals", dv: "Special" },
    ];
    const sheet = read(chummer({ weapons: { weapon }, spells: { spell } }));
    expect(sheet.weapons).toMatchObject([
      {
        skill: "blades",
        melee: true,
        accuracy: 5,
        damage: { amount: 1, addsStrength: true, ap: -1 },
      },
      { skill: "throwing weapons", damage: null },
    ]);
    expect(sheet.spells).toMatchObject([
      { attack: "indirect", track: "stun", area: true, drain: { modifier: -3 } },
    ]);
    expect(sheet.remarks.join()).toMatch(/Gas.*Ward/);
  });

  test("names a modifier that it cannot read", () => {
    const file = improved([improvement("FatigueResist", 6), improvement("Notoriety", 1)]);
    expect(remarksOn(file)).toMatch(/: Fatigue Resist \+6\.$/);
  });

  test.each([
    ["improvements", improved([improvement("PhysicalCM", 4)])],
    ["its totals", chummer({ calculatedvalues: { physicalcm: 14 } })],
    ["both", improved([improvement("PhysicalCM", 4)], { calculatedvalues: { physicalcm: 14 } })],
  ])("sizes a track by %s", async (_, file) => {
    expect(trackSizes((await tableWith(file)).character("Wren")).physical).toBe(14);
  });

  test("has a power focus counted once, beside a specialization and never on Drain", async () => {
    const skill = {
      suid: SKILL_IDS.summoning,
      base: 5,
      specs: { spec: { name: "Spirits of Fire" } },
    };
    const table = await tableWith(
      improved(
        [
          improvement("SkillAttribute", 3, { improvedname: "MAG", sourcename: "rod" }),
          improvement("DrainResistance", 2),
        ],
        {
          newskills: { skills: { skill } },
          foci: { focus: { gearid: "rod" } },
          gears: { gear: { guid: "rod", name: "Power Focus", category: "Foci", rating: 3 } },
        },
      ),
    );
    const { roll } = await table.play(
      "/character edit rerolls:never",
      "/summon spirit force:1 type:fire",
    );
    expect([roll("Summoning").dice.length, roll("Drain").dice.length]).toEqual([16, 13]);
  });

  test("gives a tradition its five types of spirit", async () => {
    const tradition = {
      name: "Christian Theurgy",
      ...{
        spiritcombat: "Spirit of Fire",
        spiritdetection: "Spirit of Water",
        spirithealth: "Spirit of Air",
      },
      ...{ spiritillusion: "Spirit of Earth", spiritmanipulation: "Guidance Spirit" },
    };
    const table = await tableWith(chummer({ tradition }));
    expect(spiritTypesOf(table.character("Wren"))).toEqual([
      "fire",
      "water",
      "air",
      "earth",
      "guidance",
    ]);
  });

  test("read again replaces what it brought, and keeps what was added by hand", async () => {
    const armed = (name) =>
      chummer({ weapons: { weapon: { name, category: "Tasers", damage: "9S(e)" } } });
    const table = await tableWith(armed("Old"));
    await table.play(
      "/character weapon name:Own damage:5P skill:clubs",
      "/character bonus name:Luck to:drain amount:1",
      "/character spell name:Manabolt",
    );
    const wren = importInto(table, armed("New"));
    const names = [weaponsSlot, bonusesSlot, spellsSlot].map((slot) =>
      slot.of(wren).map(({ name }) => name),
    );
    expect(names).toEqual([["Own", "New"], ["Luck"], ["Manabolt"]]);
  });
});

test("Chummer's JSON export gives its totals, whatever its user's language", async () => {
  const attribute = attributes().attribute.map(({ name, totalvalue }) => ({
    name: "?",
    name_english: name,
    total: `${totalvalue}`,
  }));
  const character = {
    ...{ name: "Wren", magenabled: "True", nuyen: "450.000", totaless: "4,70", karma: "0" },
    ...{ armor: "12", initdice: "2", initvalue: "7", physicalcm: "11", limitmental: "9" },
    attributes: ["0", { attribute }],
    tradition: { name_english: "Hermetic", drainattributes_english: "WIL + LOG", drainvalue: "13" },
    skills: {
      skill: [
        { name_english: "Con", rating: "2", poolmod: "1" },
        { name_english: "Opera", rating: "2", knowledge: "True" },
      ],
    },
  };
  const table = await tableWith(JSON.stringify({ characters: { character } }));
  const wren = table.character("Wren");
  expect(wren.ratings).toMatchObject({
    nuyen: 450_000,
    essence: 4.7,
    armor: 12,
    "initiative dice": 2,
  });
  expect(wren.ratings).toHaveProperty("opera", 2);
  expect(trackSizes(wren).physical).toBe(11);
  expect((await table.play("/roll pool:drain")).rolls[0].dice).toHaveLength(13);
  expect((await table.play("/roll pool:con+cha limit:mental")).rolls[0].dice).toHaveLength(7);
  expect(logged(table, "Roll").limit).toEqual({ Mental: 9 });
});

describe("the generator's JSON", () => {
  test("adds an initiate's grade to Magic, and works Reaction out", () => {
    const file = generated({
      initiateGrade: 2,
      cyberAttributeBonuses: { Quickness: 3, Reaction: 2, Initative: 1 },
    });
    expect(read(file).ratings).toMatchObject({ magic: 8, reaction: 7, "initiative dice": 2 });
  });

  test("gives armor, weapons, spells and a specialization", () => {
    const sheet = read(
      generated({
        skills: [{ name: "SMG", rating: 5, specialization: "Uzi III" }],
        gear: [
          { Name: "Jacket", Ballistic: "5", Impact: "3" },
          { Name: "Vest", Ballistic: "2", Impact: "-" },
          { Name: "Helmet", Ballistic: "+1", Impact: "+2" },
          { Name: "Uzi III", Type: "SMG", Damage: "6M" },
        ],
        spells: [
          { Name: "Stunball ", Class: "C", Type: "M", Rating: 4, Drain: "-1(DL+1)" },
          { Name: "Mask", Class: "I", Type: "M", Duration: "S", Rating: 2, Drain: "[(F/2)+1]L" },
        ],
      }),
    );
    expect(sheet).toMatchObject({
      ratings: { ballistic: 6, impact: 5, smg: 4 },
      spellings: ["SMG"],
      bonuses: [{ on: "smg", when: "Uzi III", amount: 2 }],
      weapons: [{ skill: "smg", melee: false, damage: { amount: 6, level: "Moderate" } }],
      spells: [
        { track: "stun", area: true, force: 4, drain: { modifier: -1, level: null, levels: 1 } },
        { duration: "sustained", attack: null, drain: { modifier: 1, level: "Light" } },
      ],
    });
  });

  test("reads a totem's plain bonuses, and quotes one that is a choice", () => {
    const gifts = (advantages) => read(generated({ magicalTotem: { name: "Bear", advantages } }));
    expect(gifts("+2 dice for health spells, +2 dice for forest spirits")).toMatchObject({
      bonuses: [{ on: "sorcery", when: "health", amount: 2 }],
      totemBonuses: { forest: 2 },
      totemAdvantages: null,
    });
    const choice = gifts("+2 dice for forest or prairie spirits");
    expect([choice.totemBonuses, choice.totemAdvantages]).toEqual([
      {},
      "+2 dice for forest or prairie spirits",
    ]);
  });
});
