import type { Track } from "../../../rules/harm/wounds";
import { NOTICING } from "../../../rules/rolls/topics";
import { MINUTE } from "../../../text/time";
import { diceCount } from "../../../text/words";
import { GAINED_POWERS } from "./gained";
import type { PowerBlow, PowerContext, PowerDefinition, PowerRules } from "./power";
import { elementOfBlow, flees, IN_MELEE } from "./power";

const MAGIC_AND_WILL = ["magic", "willpower"];
const MIND = ["willpower", "logic"];
const MUSCLE = ["strength", "body"];
const AIMED = ["force", "agility"];
const CRITICAL_ACCIDENT = 4;

export function toxin(power: number, track: Track): PowerBlow {
  return {
    power,
    track,
    armor: "none",
    immunity: "none",
    isFixed: true,
    resistedBy: ["body", "willpower"],
  };
}

function elementalBlow(context: PowerContext): PowerBlow {
  const { force } = context;
  return {
    power: 2 * force,
    track: "physical",
    armor: "impact",
    ap: -force,
    immunity: "none",
    element: elementOfBlow(context),
  };
}

function engulfBlow(context: PowerContext): PowerBlow {
  const blow = elementalBlow(context);
  if (blow.element === "air") return { ...toxin(blow.power, "stun"), isFixed: false };
  return blow.element === "earth" || blow.element === "fire" ? blow : { ...blow, track: "stun" };
}

const SR5_POWERS: Record<string, PowerDefinition> = {
  Accident: {
    action: "Complex",
    hint: "Makes its victims glitch",
    summary:
      "The spirit rolls Magic + Willpower against Reaction + Intuition, for up to Force victims. One who loses suffers a glitch, which is critical at 4 net hits.",
    aim: "victim",
    upToForce: true,
    rolls: MAGIC_AND_WILL,
    resistedBy: ["reaction", "intuition"],
    isAccident: true,
    says: (net) => `suffers a ${net >= CRITICAL_ACCIDENT ? "critical " : ""}glitch`,
  },
  "Animal Control": {
    action: "Complex",
    hint: "Commands animals",
    summary:
      "The spirit commands as many large animals as its Force, or five times as many small ones.",
    isMana: true,
    lasts: "sustained",
    numbers: (force) => `It commands ${force} large animals, or ${5 * force} small ones.`,
  },
  "Attribute Boost": {
    action: "Simple",
    hint: "Raises an adept's attribute for a few turns",
    summary:
      "The adept's hits add dice to tests that roll one attribute for some turns, and then the adept resists Drain.",
    use: "boost",
  },
  Binding: {
    action: "Complex",
    hint: "Sticks its victim fast",
    summary:
      "Its victim is stuck fast until their Strength + Body beats the spirit's Magic + Willpower.",
    aim: "victim",
    lasts: "sustained",
    struggle: { label: "Break free", rolls: MUSCLE, against: MAGIC_AND_WILL, frees: true },
    says: () => "is stuck fast",
  },
  Concealment: {
    action: "Simple",
    hint: "Hides up to Force subjects",
    summary: "Tests to notice up to Force subjects lose Force dice, until a subject is spotted.",
    aim: "subjects",
    upToForce: true,
    lasts: "sustained",
    changes: (force) => [{ of: "dice", amount: -force, tests: "notice" }],
    endsIfSpotted: true,
    says: () => "is concealed",
    numbers: (force) => `Tests to notice them lose ${diceCount(force)}, until they are spotted.`,
  },
  Confusion: {
    action: "Complex",
    hint: "Takes dice from all that its victim does",
    summary:
      "The spirit rolls Magic + Willpower against Willpower + Logic. Its victim loses a die from every action for each net hit.",
    aim: "victim",
    isMana: true,
    lasts: "sustained",
    rolls: MAGIC_AND_WILL,
    resistedBy: MIND,
    changes: (_force, net) => [{ of: "dice", amount: -net, tests: "actions" }],
    says: (net) => `is confused, and loses ${diceCount(net)} from every action`,
  },

  "Elemental Attack": {
    action: "Complex",
    hint: "Hurls its element",
    summary:
      "The spirit makes a ranged attack with Force + Agility, for twice its Force in Physical damage, with its Force as AP.",
    aim: "victim",
    rolls: AIMED,
    strike: { style: "ranged", blow: elementalBlow },
    numbers: (force) => `Each range step is ${force} m.`,
  },
  "Energy Aura": {
    action: null,
    hint: "Adds to its melee, and hurts whoever hits it in melee",
    summary:
      "The spirit adds its Force to its melee damage and AP, and whoever hits it in melee soaks twice its Force.",
    modifiers: ({ force }) => [{ selects: IN_MELEE, changes: { damage: force, ap: -force } }],
    melee: (blow, context) => ({ ...blow, element: elementOfBlow(context) }),
    aura: elementalBlow,
  },
  Engulf: {
    action: "Complex",
    hint: "Holds its victim, and hurts them in each of its phases",
    summary:
      "The spirit attacks in melee for twice its Force, and hurts its victim again in each of its phases. They escape with Strength + Body against its Force + Body.",
    aim: "victim",
    lasts: "sustained",
    rolls: ["unarmed combat", "agility"],
    strike: { style: "melee", blow: engulfBlow, repeats: true },
    struggle: { label: "Break free", rolls: MUSCLE, against: ["force", "body"], frees: true },
    says: () => "is engulfed",
  },
  "Enhanced Senses": {
    action: null,
    hint: "Adds 2 dice and 1 to the limit of its Perception tests",
    summary: "Its Perception tests have 2 more dice, and a limit that is 1 higher.",
    modifiers: () => [{ selects: { about: NOTICING }, changes: { dice: 2, limit: 1 } }],
  },
  Fear: {
    action: "Complex",
    hint: "Puts its victim to flight",
    summary:
      "The spirit rolls Magic + Willpower against Willpower + Logic, and its victim flees for a turn for each net hit.",
    aim: "victim",
    isMana: true,
    lasts: "turns",
    rolls: MAGIC_AND_WILL,
    resistedBy: MIND,
    struggle: { label: "Face it", rolls: MIND, needs: ({ net }) => net, frees: true },
    says: flees,
  },
  Guard: {
    action: "Complex",
    hint: "Keeps up to Force subjects from accidents and glitches",
    summary:
      "Up to Force subjects are safe from accidents and glitches. Each one that the spirit stops is a service.",
    aim: "subjects",
    upToForce: true,
    lasts: "sustained",
    guards: "for a service",
    says: () => "is safe from accidents and glitches",
    numbers: () => "Each one that it stops is a service.",
  },
  Influence: {
    action: "Complex",
    hint: "Plants a suggestion",
    summary:
      "The spirit rolls Magic + Charisma against Willpower + Logic, and a victim who loses adopts one suggestion.",
    aim: "victim",
    isMana: true,
    rolls: ["magic", "charisma"],
    resistedBy: MIND,
    says: () => "adopts the suggestion",
  },
  "Innate Spell": {
    action: "Complex",
    hint: "Casts one of its summoner's spells",
    summary: "The spirit casts one spell that its summoner knows, and resists the Drain itself.",
    use: "spell",
  },
  "Magical Guard": {
    action: "Free",
    hint: "Gives spell defense with Force dice",
    summary: "The spirit gives its subjects spell defense, with as many dice as its Force.",
    use: "spell defense",
    aim: "subjects",
    isMana: true,
  },
  Manifestation: {
    action: "Complex",
    hint: "Lets people see and hear it, though it stays astral",
    summary:
      "People can see and hear the spirit, though it stays on the astral plane and devices do not notice it.",
    isMana: true,
  },
  Materialization: {
    action: "Complex",
    hint: "Takes a physical form, or leaves it",
    summary: "The spirit takes a physical form or leaves it, which is no service.",
    use: "form",
    isMana: true,
  },
  Movement: {
    action: "Complex",
    hint: "Speeds or slows its subjects",
    summary: "The speed of its subjects is multiplied or divided by up to the spirit's Force.",
    aim: "subjects",
    lasts: "sustained",
    says: () => "moves faster or slower",
    numbers: (force) => `Speed is multiplied or divided by up to ${force}.`,
  },
  "Natural Weapon": {
    action: "Complex",
    hint: "Strikes for Force Physical",
    summary:
      "A spirit's melee attack deals its Force in Physical damage. A critter's has a damage code of its own.",
    melee: (blow, { force }) => ({ ...blow, power: force, track: "physical", immunity: "none" }),
    aim: "victim",
    strike: { style: "melee" },
  },
  "Noxious Breath": {
    action: "Complex",
    hint: "Breathes a toxin that stuns and sickens",
    summary:
      "The spirit makes a ranged attack with Force + Agility, and a hit brings a Stun toxin with its Force as Power.",
    aim: "victim",
    rolls: AIMED,
    strike: { style: "ranged", blow: ({ force }) => toxin(force, "stun") },
    numbers: () =>
      "What gets through doubles wound modifiers for 10 minutes, and if above Willpower takes away 3 turns.",
  },
  Psychokinesis: {
    action: "Complex",
    hint: "Moves things without touching them",
    summary:
      "The spirit rolls Magic + Willpower, and moves things from afar with its hits as Strength and Agility.",
    lasts: "sustained",
    rolls: MAGIC_AND_WILL,
    numbers: (_force, net) => `It moves things with Strength and Agility ${net}.`,
  },
  Search: {
    action: "Complex",
    hint: "Finds a person or a thing",
    summary:
      "The spirit rolls Force + Intuition every 10 minutes until it has 5 hits. It needs one more for each kilometre, and 5 more for a thing.",
    aim: "quarry",
    reachesAnywhere: true,
    rolls: ["force", "intuition"],
    extended: { threshold: 5, interval: 10 * MINUTE },
    says: () => "is found",
  },
  "Shadow Cloak": {
    action: "Free",
    hint: "Makes it hard to see in poor light",
    summary: "The spirit is hard to see in poor light. The GM says by how much.",
    lasts: "sustained",
  },
  Silence: {
    action: "Complex",
    hint: "Muffles sound",
    summary: "Sound is muffled within as many metres as the spirit's Force.",
    lasts: "sustained",
    numbers: (force) => `Sound is muffled within ${force} m.`,
  },
  Venom: {
    action: "Complex",
    hint: "Strikes, and poisons on a hit",
    summary:
      "A melee hit poisons its victim, who a turn later resists a Physical toxin with the spirit's Force as Power.",
    venom: ({ force }) => force,
    aim: "victim",
    strike: { style: "melee" },
  },
  "Weather Control": {
    action: "Complex",
    hint: "Brings any weather that is plausible",
    summary:
      "The spirit rolls Magic + Willpower every half hour, and with 10 hits brings any weather that is plausible.",
    lasts: "sustained",
    rolls: MAGIC_AND_WILL,
    extended: { threshold: 10, interval: 30 * MINUTE },
  },
};

/** A thing that is not alive adds this to Search's threshold. */
export const LIFELESS_SEARCH = 5;

export const sr5PowerRules: PowerRules = {
  powers: { ...SR5_POWERS, ...GAINED_POWERS },
  otherNames: new Map([
    ["Flame Aura", "Energy Aura"],
    ["Energy Drain", "Energy Drain (Essence)"],
    ["Essence Drain", "Energy Drain (Essence)"],
    ["Natural Weaponry", "Natural Weapon"],
  ]),
  hasTargetNumbers: false,
  resistsWithBest: false,
  keepsNet: true,
  innateLevel: undefined,
  knowsMastersSpells: true,
};
