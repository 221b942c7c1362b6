import { SPECIALIZATION_DICE } from "../../rules/sheet/bonuses";
import type { DerivedPool } from "../../rules/sheet/derived";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import { diceCount, signed } from "../../text/words";
import type { ShadowrunRules } from "..";
import { woundDice } from "./sheet";

const SR5_POOLS: DerivedPool[] = [
  { name: "composure", ratings: ["charisma", "willpower"] },
  { name: "judge intentions", ratings: ["charisma", "intuition"] },
  { name: "memory", ratings: ["logic", "willpower"] },
  { name: "lift and carry", ratings: ["body", "strength"] },
  { name: "surprise", ratings: ["reaction", "intuition"] },
  { name: "defense", ratings: ["reaction", "intuition"], isDefense: true },
  { name: "soak", ratings: ["body", "armor"], isResistance: true },
];

const SR5_DRAIN = /^f(?:orce)?(?<modifier>[+-]\d+)?$/;

export const sr5Basics: ShadowrunRules = {
  name: "SR5",
  success: ["hit", "hits"],
  woundPenalty: woundDice,
  penalty: { to: "pool", sign: -1 },

  statBlock: "body agility reaction strength willpower logic intuition charisma magic".split(" "),
  foreignRatings: [
    "quickness",
    "intelligence",
    "conjuring",
    "sorcery",
    "karma pool",
    "ballistic",
    "impact",
  ],
  counterparts: new Map(
    Object.entries({
      quickness: "agility",
      intelligence: "intuition",
      ballistic: "armor",
      impact: "armor",
    }),
  ),
  skills: SR5_SKILLS,
  specializationDice: SPECIALIZATION_DICE,
  derivesReaction: false,
  initiativeFrom: ["reaction", "intuition"],
  pools: SR5_POOLS,
  defaulting: {
    attributes: [
      "body",
      "agility",
      "reaction",
      "strength",
      "charisma",
      "logic",
      "intuition",
      "willpower",
    ],
    linkOf: (skill) => SR5_SKILLS.get(skill)?.attribute,
    addsAttribute: true,
    penalty: 1,
    cost: "with one die less",
  },

  damageCodes: {
    hasLevels: false,
    amountName: "The damage value",
    example: "an SR5 damage value. Write it like 8P, 6S or 9P AP-1",
  },
  hasAccuracy: true,
  drainCodes: {
    pattern: SR5_DRAIN,
    text: ({ modifier }) => `F${modifier ? signed(modifier) : ""}`,
    example: "F-3",
  },
  learnsSpellsAtForce: false,
  elementalSpells: "combat",
  foci: { power: ["magic"], spirit: "conjuring group", addUp: false },
  background: {
    highest: 24,
    harmless: 12,
    dimsMagic: true,
    allowsAcclimation: true,
    penalties: (count, { plane }) =>
      plane === "physical"
        ? [[{ tests: ["magic"] }, count]]
        : [
            [{ tests: ["actions"], unless: "defense" }, count],
            [{ tests: ["magic", "defense"] }, count],
          ],
    text: (count) => `Magical and astral tests, and all that spirits do, lose ${diceCount(count)}.`,
  },
};
