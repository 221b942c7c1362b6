import { WOUND_LEVELS } from "../../dice/staging";
import type { PowerRow } from "./row";
import { diceTo, raising, reflexRows } from "./row";

export const CLASSIC_ROWS: PowerRow[] = [
  ...reflexRows(2),
  {
    name: "Killing Hands",
    sort: "adept power",
    summary:
      "Unarmed blows do Physical damage at the level that was bought, ignore Immunity to Normal Weapons, and work in astral combat.",
    grades: [...WOUND_LEVELS],
    fists: (level) => ({ isPhysical: true, isMagical: true, level: WOUND_LEVELS[level - 1] }),
  },
  {
    name: "Mystic Armor",
    sort: "adept power",
    summary: "Each level adds 1 to Impact armor, which also counts in astral combat.",
    most: 12,
    numbers: (level) => [raising("impact", level)],
    modifiers: (level) => [{ selects: { about: "astral damage" }, changes: { tn: -level } }],
  },
  {
    name: "Combat Sense",
    sort: "adept power",
    summary: "Each level adds one die to the Combat Pool.",
    most: 3,
    numbers: (level) => [raising("combat pool", level)],
  },
  {
    name: "Bone Lacing",
    sort: "ware",
    summary:
      "Plastic, aluminum and titanium add 2, 3 and 4 to the Power of unarmed blows, and 1, 1 and 2 dice against damage. Aluminum adds 1 Impact armor, and titanium 1 of each.",
    grades: ["Plastic", "Aluminum", "Titanium"],
    numbers: (level) => [
      diceTo("soak", Math.ceil(level / 2)),
      raising("impact", Number(level > 1)),
      raising("ballistic", Number(level > 2)),
    ],
    fists: (level) => ({ damage: level + 1 }),
  },
  {
    name: "Natural Weapon",
    sort: "critter power",
    also: ["Natural Weaponry"],
    summary: "Unarmed blows do the damage in its brackets, or else (STR)M Physical.",
    fists: (_level, code) => ({ code, isPhysical: true }),
  },
  {
    name: "Allergy",
    sort: "critter power",
    summary: "Every action is at +1 TN in sunlight, if that is what its brackets name.",
    modifiers: (_level, allergen) =>
      /\bsun/i.test(allergen)
        ? [{ selects: { tests: ["actions"] }, when: "sunlight", changes: { tn: 1 } }]
        : [],
  },
];
