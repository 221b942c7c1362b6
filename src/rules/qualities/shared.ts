import type { PowerRow } from "./row";
import { armorRow, diceTo, raising } from "./row";

const USUAL_ESSENCE = 6;

const ignoresWounds = {
  summary: "Wound modifiers ignore one box of each track for each level.",
  most: 10,
  numbers: (level: number) => [raising("ignored boxes", level)],
};

/** The rows that are the same in every edition. Those with no numbers here are played where their rule is. */
export const SHARED_ROWS: PowerRow[] = [
  { name: "High Pain Tolerance", sort: "quality", ...ignoresWounds },
  { name: "Pain Resistance", sort: "adept power", ...ignoresWounds },
  {
    name: "Toughness",
    sort: "quality",
    summary: "Tests to resist damage gain one die.",
    numbers: (level) => [diceTo("soak", level)],
  },
  {
    name: "Improved Ability",
    sort: "adept power",
    summary: "The skill in its brackets gains one die for each level.",
    most: 12,
    takes: "skill",
    numbers: (level, skill) => [diceTo(skill, level)],
  },
  {
    name: "Magic Resistance",
    sort: "quality",
    also: ["Spell Resistance"],
    summary: "Tests to resist a spell gain one die for each level.",
    most: 12,
    numbers: (level) => [diceTo("spell resistance", level)],
  },
  {
    name: "Astral Perception",
    sort: "adept power",
    summary: "An adept can perceive astrally, and so can assense and fight astral forms.",
  },
  {
    name: "Masking",
    sort: "metamagic",
    summary:
      "An initiate disguises their aura, and whoever assenses them must first see through that.",
  },
  {
    name: "Dual Natured",
    sort: "critter power",
    also: ["Dual Nature", "Dual", "Dual Being"],
    summary: "The critter is always on both planes, and takes no penalty for it.",
  },
  {
    name: "Armor",
    sort: "critter power",
    also: ["Natural Armor"],
    summary: "The critter's hide adds its level to any armor that is worn.",
    most: 30,
    numbers: (level) => ["armor", "ballistic", "impact"].map((rating) => raising(rating, level)),
  },
  armorRow(
    "Hardened Armor",
    "critter power",
    "It is armor, and attacks with a Power or damage value up to its level do nothing.",
  ),
  {
    name: "Immunity",
    sort: "critter power",
    summary:
      "With Fire in its brackets, the critter has hardened armor of twice its Essence against fire.",
    modifiers: (_level, harm, { essence = USUAL_ESSENCE, "immunity to fire": rated }) =>
      /fire/i.test(harm) ? [raising("immunity to fire", rated ? 0 : Math.floor(2 * essence))] : [],
  },
  {
    name: "Reach",
    sort: "critter power",
    summary: "Long limbs add their level to Reach in melee.",
    most: 5,
    numbers: (level) => [raising("reach", level)],
  },
  {
    name: "Innate Spell",
    sort: "critter power",
    summary: "The critter casts the one spell in its brackets, with /spirit power.",
  },
];
