import { count, titleCase } from "../../../text/words";
import { attackRows } from "./attacks";
import type { SpellRow, SpellStrength } from "./row";
import { byNet, illusion, mending, NUMBED_PHYSICAL_BOXES, probed, senseRange, traits } from "./row";

/** The spells of SR1 and SR3. A row with no `tn` is cast at TN 4. */

const ATTRIBUTES = [
  ...["body", "quickness", "strength", "charisma"],
  ...["intelligence", "willpower", "reaction"],
];

const HALF_UP_TO_FORCE = { per: 2, most: "force" } as const;

const DETECTION: SpellRow[] = [
  {
    name: "Combat Sense",
    summary: "Its subject gains a Combat Pool die for every 2 successes, up to its Force.",
    traits: traits("detection", "mana"),
    drain: "(S)",
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet("combat pool", HALF_UP_TO_FORCE)], strongestOf: "combat sense" },
  },
  {
    name: "Detect Enemies",
    summary:
      "Its subject senses those who mean them harm, within Force × Magic metres. Each enemy resists with Willpower, and the TN is 6 for one out of sight and 10 for one on another plane.",
    traits: traits("detection", "mana"),
    drain: "(M)",
    aim: "sense",
    resistedBy: ["willpower"],
    effect: { tells: (spell, who) => `${who} senses enemies within ${senseRange(spell)}.` },
  },
  {
    name: "Clairvoyance",
    summary:
      "Its subject sees a distant place within Force × Magic metres, but cannot aim spells there. Those who are watched resist with Willpower.",
    traits: traits("detection", "mana"),
    drain: "(M)",
    aim: "sense",
    tn: 6,
    resistedBy: ["willpower"],
    effect: { tells: (spell, who) => `${who} can see any place within ${senseRange(spell)}.` },
  },
  {
    name: "Mind Probe",
    summary:
      "It reads a mind, against Willpower. One net success gives surface thoughts, 3 give memories and 5 the subconscious.",
    traits: traits("detection", "mana"),
    drain: "(S)",
    aim: "victim",
    tn: { rating: "willpower" },
    resistedBy: ["willpower"],
    effect: { tells: probed },
  },
];

function reflexes(drain: string, at: number): SpellRow {
  const dice = at + 1;
  return {
    name: `Increase Reflexes +${dice}`,
    summary: `Its subject rolls ${count(dice, "more initiative die", "more initiative dice")}, which do not add to any other extra dice. The TN is their Reaction.`,
    traits: traits("health", "mana"),
    drain,
    aim: "friend",
    tn: { rating: "reaction" },
    resistedBy: [],
    effect: {
      grants: [{ to: "initiative dice", amount: dice, times: null, isOverOwn: true }],
      strongestOf: "reflexes",
    },
  };
}

function attributeRows(rating: string, isCybered: boolean): SpellRow[] {
  const label = titleCase(rating);
  const [named, modifier] = isCybered ? [`Cybered ${label}`, "+2"] : [label, "+1"];
  const what = isCybered ? `${label} that cyberware has changed` : label;
  const shared = { traits: traits("health", isCybered ? "physical" : "mana") };
  const change = (amount: number) => ({
    grants: [byNet(rating, { amount, ...HALF_UP_TO_FORCE })],
    strongestOf: `${rating} ${amount}`,
  });
  return [
    {
      ...shared,
      name: `Increase ${named}`,
      summary: `It raises ${what} by 1 for every 2 successes, up to its Force. The TN is the subject's ${label}.`,
      drain: `${modifier}(M)`,
      aim: "friend",
      tn: { rating },
      resistedBy: [],
      effect: change(1),
    },
    {
      ...shared,
      name: `Decrease ${named}`,
      summary: `It lowers ${what} by 1 for every 2 net successes, up to its Force. The TN is 10 less Essence, and ${label} resists it.`,
      drain: `${modifier}(S)`,
      aim: "victim",
      tn: "essence",
      resistedBy: [rating],
      effect: change(-1),
    },
  ];
}

const HEALTH: SpellRow[] = [
  {
    name: "Heal",
    summary:
      "It heals a Physical box for each success, up to its Force, once for each set of wounds. The TN is 10 less Essence.",
    traits: mending("wounds"),
    drain: "(wound level)",
  },
  {
    name: "Treat",
    summary: "It works as Heal does, for less Drain, but only within an hour of the wound.",
    traits: mending("fresh wounds"),
    drain: "-1(wound level)",
  },
  ...["+1(S)", "+1(D)", "+3(D)"].map(reflexes),
  {
    name: "Resist Pain",
    summary:
      "Its subject's wound modifiers ignore a Physical box for each success, up to its Force. It does nothing for a Deadly wound.",
    traits: traits("health", "mana", "permanent"),
    drain: "-2(wound level)",
    drainsByWound: true,
    aim: "friend",
    resistedBy: [],
    effect: { grants: [byNet(NUMBED_PHYSICAL_BOXES, { most: "force" })], strongestOf: "numbing" },
  },
  {
    name: "Stabilize",
    summary:
      "It stops someone from bleeding out, if its Force covers their overflow. The TN is 4, and 1 more for each minute that they have been dying.",
    traits: traits("health", "mana", "permanent"),
    drain: "+1(M)",
    aim: "victim",
    tn: "minutes dying",
    resistedBy: [],
    effect: { stabilizes: true, tells: (_spell, who) => `${who} is stabilized.` },
  },
];

function confusion(name: string, type: "mana" | "physical", drain: string): SpellRow {
  const rating = type === "mana" ? "willpower" : "intelligence";
  return {
    name,
    summary: `It raises its victim's target numbers by 1 for each net success, up to its Force. ${titleCase(rating)} is its TN, and resists it.`,
    traits: traits("illusion", type),
    drain,
    aim: "victim",
    tn: { rating },
    resistedBy: [rating],
    effect: { grants: [byNet("tn", { most: "force" })] },
  };
}

const ILLUSION: SpellRow[] = [
  confusion("Confusion", "mana", "(S)"),
  confusion("Chaos", "physical", "+1(S)"),
  illusion("Invisibility", "mana", "(M)", "sight"),
  illusion("Improved Invisibility", "physical", "+1(M)", "sight"),
  illusion("Mask", "mana", "(M)", "looks"),
  illusion("Physical Mask", "physical", "+1(M)", "looks"),
  illusion("Stealth", "physical", "+1(M)", "sound"),
];

const OVER_THE_WILL: Partial<SpellRow> = {
  aim: "victim",
  tn: { rating: "willpower" },
  resistedBy: ["willpower"],
  thresholdFrom: "willpower",
};

const barrierRating = ({ force, net }: SpellStrength) => force + Math.floor(net / 2);
const upToForce = ({ force, net }: SpellStrength) => Math.min(net, force);

const MANIPULATION: SpellRow[] = [
  {
    ...OVER_THE_WILL,
    name: "Control Thoughts",
    summary:
      "Its victim obeys the caster, if its net successes reach half of their Willpower. They may fight a hateful command with Willpower against its Force.",
    traits: traits("manipulation", "mana"),
    drain: "+1(S)",
    effect: {
      canBeFought: true,
      tells: (_spell, who) => `${who} obeys the caster, who commands with a Simple Action.`,
    },
  },
  {
    ...OVER_THE_WILL,
    name: "Influence",
    summary: "It plants one suggestion, if its net successes reach half of its victim's Willpower.",
    traits: traits("manipulation", "mana", "permanent"),
    drain: "(S)",
    effect: { tells: (_spell, who) => `${who} takes one suggestion for their own idea.` },
  },
  {
    name: "Armor",
    summary: "It adds its Force to its subject's Ballistic and Impact armor. The TN is 6.",
    traits: traits("manipulation", "physical"),
    drain: "+2(M)",
    aim: "friend",
    tn: 6,
    resistedBy: [],
    effect: { grants: [{ to: "armor", amount: 1, times: "force" }] },
  },
  {
    name: "Physical Barrier",
    summary:
      "It raises a physical wall whose rating is its Force, and 1 more for every 2 successes.",
    traits: traits("manipulation", "physical"),
    drain: "+2(S)",
    aim: "place",
    tn: 6,
    resistedBy: [],
    effect: { tells: (spell) => `The barrier has a Barrier Rating of ${barrierRating(spell)}.` },
  },
  {
    name: "Astral Barrier",
    aliases: ["Astral Barrior"],
    summary:
      "It raises a ward on the astral plane whose rating is its Force, and 1 more for every 2 successes.",
    traits: traits("manipulation", "mana"),
    drain: "+1(S)",
    aim: "place",
    tn: 6,
    resistedBy: [],
    effect: {
      barrier: barrierRating,
      tells: (spell) => `The barrier stands on the astral plane, at Force ${barrierRating(spell)}.`,
    },
  },
  {
    name: "Levitate",
    summary:
      "It moves its subject Magic metres a turn for each net success, up to its Force. The TN is 4, and 1 more for each 100 kg, and the unwilling resist with the higher of Strength and Willpower.",
    traits: traits("manipulation", "physical"),
    drain: "+2(M)",
    aim: "friend",
    resistedBy: ["strength", "willpower"],
    resistsWithBest: true,
    effect: {
      tells: (spell, who) => `${who} floats, at up to ${spell.magic * upToForce(spell)} m a turn.`,
    },
  },
  {
    name: "Magic Fingers",
    summary:
      "It makes unseen hands whose Strength and Quickness are its successes, up to its Force. Skills that are used through them are at +2 TN.",
    traits: traits("manipulation", "physical"),
    drain: "+2(M)",
    aim: "place",
    tn: 6,
    resistedBy: [],
    effect: {
      tells: (spell) =>
        `The hands have Strength and Quickness ${upToForce(spell)}, and use skills at +2 TN.`,
    },
  },
];

export const CLASSIC_SPELLS: SpellRow[] = [
  ...attackRows("manipulation", "Its fumes put those whom it hits at +4 TN for the turn.", {
    Manabolt: ["(DL)", "(DL+1)"],
    Powerbolt: ["+1(DL)", "+1(DL+1)"],
    Stunbolt: ["-1(DL)", "-1(DL+1)"],
    Flamethrower: ["+1(DL+1)", "+1(DL+2)"],
    "Lightning Bolt": ["+1(DL+1)", "+1(DL+2)"],
    "Acid Stream": ["+1(DL+1)", "+1(DL+2)"],
  }),
  ...HEALTH,
  ...DETECTION,
  ...ILLUSION,
  ...MANIPULATION,
  ...[false, true].flatMap((isCybered) =>
    ATTRIBUTES.flatMap((one) => attributeRows(one, isCybered)),
  ),
];
