import type { PowerRow } from "./row";
import { armorRow, diceTo, raising, reflexRows } from "./row";

const fullDefense = (name: string, rating: string): PowerRow => ({
  name,
  sort: "quality",
  summary: `Full Defense adds ${rating} in place of Willpower.`,
});

export const SR5_ROWS: PowerRow[] = [
  fullDefense("Agile Defender", "Agility"),
  fullDefense("Too Pretty To Hit", "Charisma"),
  fullDefense("Acrobatic Defender", "Gymnastics"),
  {
    name: "Focused Concentration",
    sort: "quality",
    summary: "One spell of a Force up to its level is sustained with no penalty.",
    most: 6,
  },
  {
    name: "Witness My Hate",
    sort: "quality",
    summary: "A direct combat spell at one target does 2 more damage, and has 2 more Drain.",
  },
  {
    name: "Low Pain Tolerance",
    sort: "quality",
    summary: "Wounds take a die for every two boxes, and not for every three.",
    numbers: (level) => [raising("wound tolerance", -level)],
  },
  ...reflexRows(1),
  {
    name: "Killing Hands",
    sort: "adept power",
    summary: "Unarmed blows do Physical damage, and ignore Immunity to Normal Weapons.",
    fists: () => ({ isPhysical: true, isMagical: true }),
  },
  {
    name: "Critical Strike",
    sort: "adept power",
    summary: "Melee attacks with the skill in its brackets do 1 more damage.",
    takes: "skill",
    numbers: (level, about) => [{ selects: { about }, changes: { damage: level } }],
  },
  {
    name: "Penetrating Strike",
    sort: "adept power",
    summary: "Unarmed blows have AP -1 for each level.",
    most: 4,
    fists: (level) => ({ ap: -level }),
  },
  {
    name: "Combat Sense",
    sort: "adept power",
    summary: "Defense tests gain one die for each level.",
    most: 12,
    numbers: (level) => [diceTo("defense", level)],
  },
  {
    name: "Mystic Armor",
    sort: "adept power",
    summary: "Each level adds 1 to armor, which also counts in astral combat.",
    most: 12,
    numbers: (level) => [raising("armor", level)],
    modifiers: (level) => [diceTo("astral damage", level)],
  },
  {
    name: "Attribute Boost",
    sort: "adept power",
    summary:
      "With /spirit power, the adept rolls Magic plus its level. Each hit adds a die to tests of the attribute for two turns a hit, and then they resist Drain equal to the level.",
    most: 12,
    takes: "attribute",
  },
  {
    name: "Centering",
    sort: "metamagic",
    summary: "Tests to resist Drain gain dice equal to the initiate's grade.",
  },
  {
    name: "Shielding",
    sort: "metamagic",
    summary: "The spell defense pool gains dice equal to the initiate's grade.",
  },
  {
    name: "Platelet Factories",
    sort: "ware",
    also: ["Platelet Factory"],
    summary: "A Physical wound of two boxes or more is one box smaller.",
  },
  {
    name: "Bone Lacing",
    sort: "ware",
    summary:
      "Plastic, aluminum and titanium add 1, 2 and 3 to armor, to dice against damage, and to unarmed blows, which become Physical.",
    grades: ["Plastic", "Aluminum", "Titanium"],
    numbers: (level) => [diceTo("soak", level), raising("armor", level)],
    fists: (level) => ({ damage: level, isPhysical: true }),
  },
  {
    name: "Bone Density Augmentation",
    sort: "ware",
    also: ["Bone Density"],
    summary:
      "Each level adds a die against damage. Unarmed blows become Physical, and each level after the first adds 1 to them.",
    most: 4,
    numbers: (level) => [diceTo("soak", level)],
    fists: (level) => ({ damage: level - 1, isPhysical: true }),
  },
  armorRow("Fire Resistance", "ware", "Its level adds to armor against fire."),
  armorRow("Insulation", "ware", "Its level adds to armor against cold."),
  armorRow("Nonconductivity", "ware", "Its level adds to armor against electricity."),
  {
    name: "Natural Weapon",
    sort: "critter power",
    also: ["Natural Weaponry"],
    summary: "Unarmed blows do the damage in its brackets, or else (STR+1)P with AP -1.",
    fists: (_level, code) => ({ code, damage: 1, ap: -1, isPhysical: true }),
  },
  {
    name: "Allergy",
    sort: "critter power",
    summary:
      "Physical tests lose 4 dice in sunlight, if that is what its brackets name. A mild allergy costs 2, and an extreme one 6.",
    modifiers(_level, allergen) {
      if (!/\bsun/i.test(allergen)) return [];
      const dice = /mild/i.test(allergen) ? -2 : /extreme/i.test(allergen) ? -6 : -4;
      return [{ selects: { tests: ["physical"] }, when: "sunlight", changes: { dice } }];
    },
  },
];
