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
    aim: "victim",
    resistedBy: ["quickness", "intelligence"],
    isAccident: true,
    costsPhase: true,
    says: () => "has an accident, and loses the next pass",
  },
  Binding: {
    action: "Complex",
    hint: "Sticks its victim fast",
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
    aim: "subjects",
    lasts: "sustained",
    changes: (force) => [{ of: "tn", amount: force, tests: "notice" }],
    says: () => "is concealed",
    numbers: (force) => `Tests to notice them are at +${force} TN.`,
  },
  Confusion: {
    action: "Complex",
    hint: "Raises all of its victims' target numbers",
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
    aim: "subjects",
    lasts: "sustained",
    guards: "freely",
    says: () => "is safe from accidents",
  },
  "Innate Spell": {
    action: "Complex",
    hint: "Casts its elemental spell, with no Drain",
    aim: "victim",
    use: "spell",
  },
  Materialization: {
    action: "Simple",
    hint: "Takes a physical form, or leaves it",
    use: "form",
    isMana: true,
    isExclusive: true,
  },
  Movement: {
    action: "Complex",
    hint: "Speeds or slows its subjects",
    aim: "subjects",
    lasts: "sustained",
    says: () => "moves faster or slower",
    numbers: (force) => `Speed is multiplied or divided by ${force}.`,
  },
  "Noxious Breath": {
    action: "Complex",
    hint: "Stuns a victim within reach",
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
    aim: "victim",
    resistedBy: ["body"],
    harderBy: 2,
    says: () => "is infected",
  },
  Psychokinesis: {
    action: "Complex",
    hint: "Moves things without touching them",
    lasts: "sustained",
    numbers: (force) => `It moves things with Strength and Quickness ${force}.`,
  },
  Search: {
    action: "Complex",
    hint: "Finds a person or a thing",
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
