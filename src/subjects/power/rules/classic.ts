import { shiftLevel } from "../../../dice/staging";
import type { Blow } from "../../../rules/harm/blow";
import type { PowerBlow, PowerContext, PowerDefinition, PowerRules } from "./power";
import { elementOfBlow, flees, IN_MELEE, TWICE_FORCE } from "./power";

const BODY_OR_WILL = ["body", "willpower"];
const AURA_POWER = 2;

function engulfBlow(context: PowerContext): PowerBlow {
  const { force, hasAura, rounds } = context;
  const element = elementOfBlow(context);
  const blow = {
    power: force,
    element,
    immunity: "half",
    track: "physical",
    armor: "impact",
  } as const;
  if (element === "fire")
    return { ...blow, power: force + (hasAura ? AURA_POWER : 0), level: "Moderate" };
  if (element === "earth") return { ...blow, level: "Serious" };
  const stifling = { ...blow, track: "stun", armor: "none" } as const;
  return element === "air"
    ? { ...stifling, level: "Serious", resistedBy: BODY_OR_WILL }
    : { ...stifling, power: force + rounds, level: "Moderate" };
}

const CLASSIC_POWERS: Record<string, PowerDefinition> = {
  Accident: {
    action: "Complex",
    hint: "A mishap costs its victim the next pass",
    summary:
      "Its victim rolls Quickness or Intelligence against the spirit's Force, and with no success has a mishap and loses the next pass.",
    aim: "victim",
    resistedBy: ["quickness", "intelligence"],
    isAccident: true,
    costsPhase: true,
    says: () => "has an accident, and loses the next pass",
  },
  Binding: {
    action: "Complex",
    hint: "Sticks its victim fast",
    summary:
      "Its victim is stuck fast until they succeed with Strength against twice the spirit's Force.",
    aim: "victim",
    lasts: "sustained",
    struggle: {
      label: "Break free",
      rolls: ["strength"],
      needs: ({ force }) => 2 * force,
      frees: true,
    },
    says: () => "is stuck fast",
  },
  Concealment: {
    action: "Simple",
    hint: "Hides any number of subjects",
    summary: "Tests to notice its subjects have the spirit's Force added to their target number.",
    aim: "subjects",
    lasts: "sustained",
    changes: (force) => [{ of: "tn", amount: force, tests: "notice" }],
    says: () => "is concealed",
    numbers: (force) => `Tests to notice them are at +${force} TN.`,
  },
  Confusion: {
    action: "Complex",
    hint: "Raises all of its victims' target numbers",
    summary:
      "Its victims add the spirit's Force to all their target numbers, and must roll Willpower against that Force to decide anything.",
    aim: "subjects",
    isMana: true,
    lasts: "sustained",
    changes: (force) => [{ of: "tn", amount: force, tests: "all" }],
    struggle: {
      label: "Make a decision",
      rolls: ["willpower"],
      needs: ({ force }) => force,
      frees: false,
    },
    says: () => "is confused",
    numbers: (force) =>
      `All their tests are at +${force} TN, and each decision takes Willpower against ${force}.`,
  },
  Engulf: {
    action: "Complex",
    hint: "Holds its victim, and hurts them on each of its actions",
    summary:
      "The spirit attacks in melee with Quickness, and then hurts its victim on each of its actions. They break free with Strength opposed to its Force.",
    aim: "victim",
    isExclusive: true,
    lasts: "sustained",
    rolls: ["quickness"],
    strike: { style: "melee", blow: engulfBlow, repeats: true },
    struggle: {
      label: "Break free",
      rolls: ["strength"],
      needs: ({ force }) => force,
      against: ["force"],
      frees: true,
    },
    says: () => "is engulfed",
  },
  Fear: {
    action: "Complex",
    hint: "Puts its victim to flight",
    summary:
      "The spirit's Force is opposed to its victim's Willpower, and they flee for a turn for each net success.",
    aim: "victim",
    isMana: true,
    lasts: "turns",
    rolls: ["force"],
    resistedBy: ["willpower"],
    says: flees,
  },
  "Flame Aura": {
    action: "Free",
    hint: "Burns whoever it hits or is hit by in melee",
    summary:
      "The spirit's melee attacks have 2 more Power, and whoever hits it in melee resists (Force)M damage.",
    isWarlike: true,
    lasts: "sustained",
    modifiers: () => [{ selects: IN_MELEE, changes: { damage: AURA_POWER } }],
    aura: ({ force }) => ({
      power: force,
      level: "Moderate",
      track: "physical",
      armor: "impact",
      immunity: "half",
      element: "fire",
    }),
    numbers: (force) =>
      `Its melee has +${AURA_POWER} Power, and whoever hits it in melee resists ${force}M.`,
  },
  Guard: {
    action: "Complex",
    hint: "Keeps its subjects from accidents",
    summary: "Its subjects are safe from accidents, and from the Accident power.",
    aim: "subjects",
    lasts: "sustained",
    guards: "freely",
    says: () => "is safe from accidents",
  },
  "Innate Spell": {
    action: "Complex",
    hint: "Casts its elemental spell, with no Drain",
    summary: "The spirit casts its one spell with Force dice, for Moderate damage and no Drain.",
    aim: "victim",
    use: "spell",
  },
  Materialization: {
    action: "Simple",
    hint: "Takes a physical form, or leaves it",
    summary: "The spirit takes a physical form or leaves it, which is no service.",
    use: "form",
    isMana: true,
    isExclusive: true,
  },
  Movement: {
    action: "Complex",
    hint: "Speeds or slows its subjects",
    summary: "The speed of its subjects is multiplied or divided by the spirit's Force.",
    aim: "subjects",
    lasts: "sustained",
    says: () => "moves faster or slower",
    numbers: (force) => `Speed is multiplied or divided by ${force}.`,
  },
  "Noxious Breath": {
    action: "Complex",
    hint: "Stuns a victim within reach",
    summary:
      "Its victim resists (Force)S Stun with Body or Willpower. A respirator takes off 2 Power and a level.",
    filtered: throughRespirator,
    aim: "victim",
    strike: {
      blow: ({ force }) => ({
        power: force,
        level: "Serious",
        track: "stun",
        armor: "none",
        immunity: "none",
        resistedBy: BODY_OR_WILL,
      }),
    },
  },
  Pestilence: {
    action: "Free",
    hint: "Infects a victim whom it has touched",
    summary:
      "Whoever it touches rolls Body against its Essence + 2, and with no success is infected.",
    aim: "victim",
    resistedBy: ["body"],
    harderBy: 2,
    says: () => "is infected",
  },
  Psychokinesis: {
    action: "Complex",
    hint: "Moves things without touching them",
    summary: "The spirit moves things from afar, with Strength and Quickness equal to its Force.",
    lasts: "sustained",
    numbers: (force) => `It moves things with Strength and Quickness ${force}.`,
  },
  Search: {
    action: "Complex",
    hint: "Finds a person or a thing",
    summary:
      "The spirit rolls twice its Force, opposed to its quarry's Intelligence or against a thing's Object Resistance.",
    aim: "quarry",
    isExclusive: true,
    rolls: [TWICE_FORCE],
    resistedBy: ["intelligence"],
    says: () => "is found",
  },
};

/** Through a respirator, Noxious Breath has 2 less Power and a level less. */
function throughRespirator(blow: Blow): Blow {
  return {
    ...blow,
    power: Math.max(0, blow.power - 2),
    level: blow.level && (shiftLevel(blow.level, -1) ?? blow.level),
  };
}

export const classicPowers: PowerRules = {
  powers: CLASSIC_POWERS,
  otherNames: new Map(),
  hasTargetNumbers: true,
  resistsWithBest: true,
  keepsNet: false,
  innateLevel: "Moderate",
  knowsMastersSpells: false,
};
