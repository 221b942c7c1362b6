import { MINUTE } from "../../../text/time";
import { count, titleCase } from "../../../text/words";
import { attackRows } from "./attacks";
import type { SpellRow } from "./row";
import {
  byNet,
  illusion,
  indirect,
  mending,
  NUMBED_BOXES,
  PAIN_BOXES,
  probed,
  senseRange,
  traits,
} from "./row";

/** The spells of SR5. A row with no `resistedBy` is resisted as its category is. */

const ATTRIBUTES = [
  ...["body", "agility", "reaction", "strength"],
  ...["willpower", "logic", "intuition", "charisma"],
];

const MOST_AUGMENTED = 4;
const KILOS_A_HIT = 200;

const CLOUT: SpellRow = {
  name: "Clout",
  summary: "It strikes one target with Stun damage. Armor helps against it.",
  traits: indirect("combat", null, "stun"),
  drain: "F-3",
};

const DETECTION: SpellRow[] = [
  {
    name: "Combat Sense",
    summary: "Its subject gains a die for each hit, to defend and against surprise.",
    traits: traits("detection", "mana"),
    drain: "F",
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet("defense"), byNet("surprise")], strongestOf: "combat sense" },
  },
  {
    name: "Clairvoyance",
    summary:
      "Its subject sees a distant place within Force × Magic metres, but cannot cast spells there.",
    traits: traits("detection", "mana"),
    drain: "F-3",
    aim: "friend",
    resistedBy: [],
    effect: { tells: (spell, who) => `${who} can see any place within ${senseRange(spell)}.` },
  },
  {
    name: "Detect Enemies",
    summary:
      "Its subject senses those who mean them harm, within Force × Magic metres. Each enemy resists with Willpower + Logic.",
    traits: traits("detection", "mana"),
    drain: "F-2",
    aim: "sense",
    effect: { tells: (spell, who) => `${who} senses enemies within ${senseRange(spell)}.` },
  },
  {
    name: "Mind Probe",
    summary:
      "It reads a mind, against Willpower + Logic, and its victim knows it. One net hit gives surface thoughts, 3 give knowledge and 72 hours of memories, and 5 the subconscious.",
    traits: traits("detection", "mana"),
    drain: "F",
    aim: "victim",
    effect: { tells: probed },
  },
];

function attributeRows(rating: string): SpellRow[] {
  const label = titleCase(rating);
  const shared = { traits: traits("health", "physical"), needsEssence: true };
  return [
    {
      ...shared,
      name: `Increase ${label}`,
      summary: `It raises ${label} by 1 for each hit, and by ${MOST_AUGMENTED} at most. Its Force must be at least the subject's ${label}.`,
      drain: "F-3",
      aim: "friend",
      resistedBy: [],
      leastForceFrom: rating,
      effect: { grants: [byNet(rating, { most: MOST_AUGMENTED })], strongestOf: `more ${rating}` },
    },
    {
      ...shared,
      name: `Decrease ${label}`,
      summary: `It lowers ${label} by 1 for each net hit, against ${label} + Willpower. At 0 its victim is helpless.`,
      drain: "F-2",
      aim: "victim",
      resistedBy: [rating, "willpower"],
      effect: {
        grants: [byNet(rating, { amount: -1 })],
        strongestOf: `less ${rating}`,
        canDisable: true,
      },
    },
  ];
}

const HEALTH: SpellRow[] = [
  {
    name: "Heal",
    summary:
      "It heals a Physical box for each hit, once for each set of wounds. Each point of lost Essence takes a die from it.",
    traits: mending("wounds"),
    drain: "F-4",
  },
  {
    name: "Increase Reflexes",
    summary: "Its subject gains 1 initiative for each hit, and an initiative die for every 2.",
    traits: traits("health", "physical"),
    drain: "F",
    aim: "friend",
    resistedBy: [],
    needsEssence: true,
    effect: {
      grants: [byNet("initiative"), byNet("initiative dice", { per: 2 })],
      strongestOf: "reflexes",
    },
  },
  {
    name: "Resist Pain",
    summary: "Its subject's wound modifiers ignore a box on each track for each hit.",
    traits: traits("health", "mana", "permanent"),
    drain: "F-4",
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet(NUMBED_BOXES)], strongestOf: "numbing" },
  },
  {
    name: "Stabilize",
    summary:
      "It stops someone from bleeding out, if its Force covers their overflow. Each hit makes it permanent a turn sooner.",
    traits: traits("health", "mana", "permanent"),
    drain: "F-4",
    aim: "victim",
    resistedBy: [],
    effect: { stabilizes: true, tells: (_spell, who) => `${who} is stabilized.` },
  },
];

function confusion(name: string, type: "mana" | "physical", drain: string): SpellRow {
  return {
    name,
    summary: `Its victim loses a die from every action for each net hit. Logic + ${type === "mana" ? "Willpower" : "Intuition"} resists it.`,
    traits: traits("illusion", type),
    drain,
    aim: "victim",
    effect: { grants: [byNet("dice", { amount: -1 })] },
  };
}

const ILLUSION: SpellRow[] = [
  illusion("Invisibility", "mana", "F-2", "sight"),
  illusion("Improved Invisibility", "physical", "F-1", "sight"),
  illusion("Mask", "mana", "F-2", "looks"),
  illusion("Physical Mask", "physical", "F-1", "looks"),
  illusion("Stealth", "physical", "F-2", "sound"),
  confusion("Confusion", "mana", "F-3"),
  confusion("Chaos", "physical", "F-2"),
  {
    name: "Agony",
    summary:
      "Its victim feels a false box on both tracks for each net hit, and is helpless if that fills one. Logic + Willpower resists it.",
    traits: traits("illusion", "mana"),
    drain: "F-4",
    aim: "victim",
    effect: { grants: [byNet(PAIN_BOXES)], canDisable: true },
  },
];

const MANIPULATION: SpellRow[] = [
  {
    name: "Armor",
    summary: "Its subject gains a point of Armor for each hit, on top of what they wear.",
    traits: traits("manipulation", "physical"),
    drain: "F-2",
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet("armor")] },
  },
  {
    name: "Deflection",
    summary: "Its subject gains a die for each hit, to defend against physical ranged attacks.",
    traits: traits("manipulation", "physical"),
    drain: "F-1",
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet("ranged defense")], strongestOf: "deflection" },
  },
  {
    name: "Levitate",
    summary: `It lifts ${KILOS_A_HIT} kg for each net hit, and moves it Force metres a turn. The unwilling resist with Body + Strength.`,
    traits: traits("manipulation", "physical"),
    drain: "F-2",
    aim: "friend",
    effect: {
      tells: ({ net, force }, who) =>
        `${who} floats, at up to ${force} m a turn. The spell bears ${KILOS_A_HIT * net} kg.`,
    },
  },
  {
    name: "Magic Fingers",
    summary:
      "It makes unseen hands whose Strength and Agility are its hits. Its Force is the limit of what they do.",
    traits: traits("manipulation", "physical"),
    drain: "F-2",
    aim: "place",
    resistedBy: [],
    effect: {
      tells: ({ net, force }) =>
        `The hands have Strength and Agility ${net}, and work at limit ${force}.`,
    },
  },
  {
    name: "Control Thoughts",
    summary:
      "Its victim obeys the caster, unless Logic + Willpower resists it. They may fight it with those dice less its Force, and each hit takes a net hit away.",
    traits: traits("manipulation", "mana"),
    drain: "F-1",
    aim: "victim",
    effect: { canBeFought: true, tells: (_spell, who) => `${who} obeys the caster's commands.` },
  },
  {
    name: "Influence",
    summary:
      "It plants one suggestion, which lasts a minute for each net hit. Logic + Willpower resists it.",
    traits: traits("manipulation", "mana", "permanent"),
    drain: "F-1",
    aim: "victim",
    effect: {
      seconds: ({ net }) => net * MINUTE,
      tells: ({ net }, who) =>
        `${who} takes one suggestion for their own idea, for ${count(net, "minute")}.`,
    },
  },
  {
    name: "Physical Barrier",
    summary:
      "It raises a wall whose Armor and Structure are its hits. The wall mends each turn, and the spell ends if its Structure reaches 0.",
    traits: traits("manipulation", "physical"),
    drain: "F-1",
    aim: "place",
    resistedBy: [],
    effect: {
      tells: ({ net }) => `The barrier has Armor ${net} and Structure ${net}, and mends each turn.`,
    },
  },
  {
    name: "Mana Barrier",
    summary: "It raises a ward on one plane, whose Force is its hits.",
    traits: traits("manipulation", "mana"),
    drain: "F-2",
    aim: "place",
    resistedBy: [],
    effect: {
      barrier: ({ net }) => net,
      tells: ({ net }) => `The barrier is a ward of Force ${net}, on one plane.`,
    },
  },
];

export const SR5_SPELLS: SpellRow[] = [
  ...attackRows("combat", "Those whom it hits lose a point of Armor.", {
    Manabolt: ["F-3", "F"],
    Powerbolt: ["F-3", "F"],
    Stunbolt: ["F-3", "F"],
    Flamethrower: ["F-3", "F-1"],
    "Lightning Bolt": ["F-3", "F-1"],
    "Acid Stream": ["F-3", "F-1"],
  }),
  CLOUT,
  ...HEALTH,
  ...DETECTION,
  ...ILLUSION,
  ...MANIPULATION,
  ...ATTRIBUTES.flatMap(attributeRows),
];
