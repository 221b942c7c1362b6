import type { DerivedPool } from "../../rules/sheet/derived";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import { signed } from "../../text/words";
import type { ShadowrunRules } from "..";
import { woundModifier } from "./sheet";

/** The attribute behind each SR1 and SR3 skill that has one of these words in its name. */
const CLASSIC_LINKS: [RegExp, string][] = [
  [/pistol|rifle|shotgun|firearm|submachine|smg|laser|whip|stealth/, "quickness"],
  [/edged|club|pole|armed combat|throwing|projectile|heavy weapon/, "strength"],
  [/athletics|diving/, "body"],
  [/etiquette|negotiation|leadership|intimidation|interrogation|instruction/, "charisma"],
  [/\bcar\b|bike|hovercraft|boat|aircraft|pilot/, "reaction"],
  [/biotech|computer|electronics|demolitions|gunnery|launch/, "intelligence"],
];

const CLASSIC_POOLS: DerivedPool[] = [
  { name: "drain", ratings: ["charisma"], isDrain: true, isResistance: true },
  { name: "soak", ratings: ["body"], isResistance: true },
  { name: "perception", ratings: ["intelligence"] },

  { name: "combat pool", ratings: ["quickness", "intelligence", "willpower"], divisor: 2 },
  { name: "spell pool", ratings: ["intelligence", "willpower", "magic"], divisor: 3 },
  { name: "astral combat pool", ratings: ["intelligence", "willpower", "charisma"], divisor: 2 },
];

const CLASSIC_DRAIN =
  /^(?:f(?:orce)?[/÷]2)?(?<modifier>[+-]?\d+)?(?:(?:dl|wl|(?:damage|wound)(?:level)?)(?<levels>[+-]\d)?|(?<level>[lmsd]))$/;

const change = (amount: number) => (amount ? signed(amount) : "");

export const classicBasics: ShadowrunRules = {
  name: "SR1 or SR3",
  success: ["success", "successes"],
  woundPenalty: woundModifier,
  penalty: { to: "tn", sign: 1 },

  statBlock: "body quickness strength charisma intelligence willpower essence magic reaction".split(
    " ",
  ),
  foreignRatings: ["agility", "logic", "intuition", "edge", "armor", ...SR5_SKILLS.keys()],
  counterparts: new Map(
    Object.entries({
      agility: "quickness",
      intuition: "intelligence",
      logic: "intelligence",
      armor: "ballistic",
    }),
  ),
  skills: new Map(),
  specializationDice: 0,
  derivesReaction: true,
  initiativeFrom: ["reaction"],
  pools: CLASSIC_POOLS,
  defaulting: {
    attributes: [
      "body",
      "quickness",
      "strength",
      "charisma",
      "intelligence",
      "willpower",
      "reaction",
    ],
    linkOf: (skill) => CLASSIC_LINKS.find(([words]) => words.test(skill))?.[1],
    addsAttribute: false,
    penalty: 4,
    cost: "at +4 to the target number",
  },

  damageCodes: {
    hasLevels: true,
    amountName: "The code's Power",
    example: "a damage code. Write it like 6M, 4M stun, or 2M3 with its staging",
  },
  hasAccuracy: false,
  drainCodes: {
    pattern: CLASSIC_DRAIN,
    text: ({ modifier, level, levels }) =>
      `${change(modifier)}(${level?.[0] ?? `DL${change(levels)}`})`,
    example: "+1(M), or -1(DL) for the damage level",
  },
  learnsSpellsAtForce: true,
  elementalSpells: "manipulation",
  // A spirit focus is in its own kind's pool, where its dice can be held back for Drain.
  foci: { power: ["conjuring", "sorcery"], spirit: null, addUp: true },
  background: {
    highest: 5,
    harmless: Number.POSITIVE_INFINITY,
    dimsMagic: false,
    allowsAcclimation: false,
    penalties: (count, { plane, isSpirit }) => [
      [{ tests: [plane === "astral" && !isSpirit ? "actions" : "magic"] }, count],
      [{ tests: ["drain"] }, Math.floor(count / 2)],
    ],
    text: (count) =>
      `Sorcery, Conjuring and astral tests are at +${count} TN, and Drain at +${Math.floor(count / 2)}.`,
  },
};
