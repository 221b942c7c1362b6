import type { Track } from "../../harm/wounds";
import type { KnownSpell, SpellCategory, SpellGrant } from "../spells";

/** What the bot knows of one spell, and the pieces from which each family's table is made. */

export type SpellTraits = Omit<KnownSpell, "name" | "drain" | "force" | "effect">;

/** The numbers of a spell that has taken. */
export interface SpellStrength {
  /** Its successes, net of any resistance. */
  net: number;
  force: number;
  /** Its caster's. */
  magic: number;
}

/** The ratings under which a spell changes how wounds are felt. */
export const NUMBED_BOXES = "numbed boxes";
export const NUMBED_PHYSICAL_BOXES = "numbed physical boxes";
export const PAIN_BOXES = "boxes of pain";

/** What an illusion keeps from onlookers: all sight of its subject, their true looks, or their sounds. */
export type Veil = "sight" | "looks" | "sound";

/** What a spell does once it has taken. An `effect:` takes the place of all of it. */
export interface SpellEffect {
  grants?: SpellGrant[];
  /** Of the spells that share this word, only the strongest counts on one subject. */
  strongestOf?: string;
  veil?: Veil;
  /** Its subject cannot act while it holds a rating at 0, or fills a track with pain. */
  canDisable?: boolean;
  /** Its subject may roll to throw it off. */
  canBeFought?: boolean;
  stabilizes?: boolean;
  /** The rating of the barrier that it raises. */
  barrier?(strength: SpellStrength): number;
  /** What it does that is no change to a roll, as a sentence. `who` is the name of its subject. */
  tells?(strength: SpellStrength, who: string): string;
  /** How long it stays once it is permanent, if not until its work is done. */
  seconds?(strength: SpellStrength): number;
}

export interface SpellRow {
  name: string;
  /** Other names that books and files give it. */
  aliases?: string[];
  summary: string;
  traits: SpellTraits;
  /** Its Drain code. */
  drain: string;
  /**
   * Whom it is cast on. A `friend` is the caster if nobody is named, and takes it willingly. A `victim` has to be
   * named. A `sense` is given to a friend, and resisted by whomever it is turned on. A `place` needs nobody.
   */
  aim?: "friend" | "victim" | "sense" | "place";
  /** The TN in SR1 and SR3: a number, or what it is read from on the subject. */
  tn?: number | { rating: string } | "essence" | "minutes dying";
  /** The ratings that an unwilling subject adds up to resist it. Nobody resists a spell that lists none. */
  resistedBy?: string[];
  /** Only the highest of those ratings is rolled. */
  resistsWithBest?: boolean;
  /** It needs net successes of half of this rating of its subject's. */
  thresholdFrom?: string;
  /** Its Force must be at least this rating of its subject's. */
  leastForceFrom?: string;
  /** Its subject's lost Essence takes dice from it. */
  needsEssence?: boolean;
  /** The level of its Drain is that of its subject's Physical wound. */
  drainsByWound?: boolean;
  effect?: SpellEffect;
}

export function traits(
  category: SpellCategory,
  type: "mana" | "physical",
  duration: SpellTraits["duration"] = "sustained",
): SpellTraits {
  const harmless = { attack: null, track: null, element: null, heals: null, area: false };
  return { category, mana: type === "mana", duration, ...harmless };
}

export function direct(type: "mana" | "physical", track: Track): SpellTraits {
  return { ...traits("combat", type, "instant"), attack: "direct", track };
}

export function indirect(
  category: SpellCategory,
  element: SpellTraits["element"],
  track: Track = "physical",
): SpellTraits {
  return { ...traits(category, "physical", "instant"), attack: "indirect", track, element };
}

export function overArea(single: SpellTraits): SpellTraits {
  return { ...single, area: true };
}

export function mending(heals: SpellTraits["heals"]): SpellTraits {
  return { ...traits("health", "mana", "permanent"), heals };
}

/** A change of one for each net success. */
export function byNet(to: string, more: Partial<SpellGrant> = {}): SpellGrant {
  return { to, amount: 1, times: "successes", ...more };
}

/** Senses reach the same distance in both families. */
export function senseRange({ force, magic }: SpellStrength): string {
  return `${force * magic} m`;
}

export function probed({ net }: SpellStrength, who: string): string {
  if (net >= 5) return `The probe reaches ${who}'s subconscious.`;
  return net >= 3
    ? `The probe reaches what ${who} knows and remembers.`
    : `The probe reads ${who}'s surface thoughts.`;
}

const VEILS: Record<Veil, string> = {
  sight: "cannot be seen",
  looks: "looks and sounds like someone else",
  sound: "cannot be heard",
};

/** An illusion that its subject wears, and that onlookers resist. */
export function illusion(
  name: string,
  type: "mana" | "physical",
  drain: string,
  veil: Veil,
): SpellRow {
  const fooled = type === "mana" ? "Devices are not fooled." : "It fools devices too.";
  const astral = veil === "sound" ? "" : " or has astral sight";
  return {
    name,
    summary: `Its subject ${VEILS[veil]}, unless an onlooker resists it${astral}. ${fooled}`,
    traits: traits("illusion", type),
    drain,
    aim: "friend",
    resistedBy: [],
    effect: {
      veil,
      tells: (_strength, who) => `${who} ${VEILS[veil]}.`,
    },
  };
}
