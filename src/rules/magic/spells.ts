import { z } from "zod";
import { WOUND_LEVELS } from "../../dice/staging";
import { SHADOWRUN_RULES } from "../../editions";
import { fold } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import { TRACKS } from "../harm/wounds";
import { LIMITS } from "../limits";
import { nameText, slot, tally } from "../records/fields";

export const SPELL_CATEGORIES = [
  "combat",
  "detection",
  "health",
  "illusion",
  "manipulation",
] as const;
export type SpellCategory = (typeof SPELL_CATEGORIES)[number];

export const SPELL_ELEMENTS = ["fire", "electric", "acid"] as const;

export const SPELL_DURATIONS = ["instant", "sustained", "permanent"] as const;

/** From its first letter, as books and files give it. */
export function durationOf(letter: string): (typeof SPELL_DURATIONS)[number] {
  return SPELL_DURATIONS.find((name) => name[0] === fold(letter)[0]) ?? "instant";
}

const smallChange = z.int().min(-LIMITS.rating).max(LIMITS.rating);

const spellDrainSchema = z.object({
  /** Added to the Force in SR5, and to half of it in SR1 and SR3. */
  modifier: smallChange,
  /** A fixed level. Null in SR5, and where it follows the damage or the wound. */
  level: z.enum(WOUND_LEVELS).nullable(),
  /** Levels added to one that is not fixed. */
  levels: smallChange,
});
export type SpellDrain = z.infer<typeof spellDrainSchema>;

/** One change that a spell makes to the rolls of those whom it is on. */
export const grantSchema = z.object({
  /** `dice`, `tn`, a test such as `defense`, or a rating. */
  to: nameText,
  amount: smallChange,
  /** What the amount is multiplied by, once that has been divided by `per` and cut down to `most`. */
  times: z.enum(["successes", "force"]).nullable(),
  per: z.int().min(1).max(LIMITS.rating).optional(),
  most: z.union([tally, z.literal("force")]).optional(),
  /** It counts only as far as it exceeds the extra initiative dice that its subject has already. */
  isOverOwn: z.boolean().optional(),
});
export type SpellGrant = z.infer<typeof grantSchema>;

export const MOST_GRANTS = 10;

/** As it is typed, such as "armor +hits/2". */
export function grantText({ to, amount, times, per }: SpellGrant): string {
  const size = { successes: "hits", force: "Force", none: Math.abs(amount) }[times ?? "none"];
  return `${to} ${amount < 0 ? "-" : "+"}${size}${per ? `/${per}` : ""}`;
}

/** A spell as a sheet lists it. */
export const knownSpellSchema = z.object({
  name: nameText,
  category: z.enum(SPELL_CATEGORIES),
  /** A mana spell, and not a physical one. */
  mana: z.boolean(),
  /** How it does damage, if it does. SR3's elemental manipulations are indirect. */
  attack: z.enum(["direct", "indirect"]).nullable(),
  /** The track of that damage. */
  track: z.enum(TRACKS).nullable(),
  /** The element of that damage. */
  element: z.enum(SPELL_ELEMENTS).nullable(),
  /** What it heals, if it does. Fresh wounds are those of the last hour. */
  heals: z.enum(["wounds", "fresh wounds"]).nullable(),
  area: z.boolean(),
  duration: z.enum(SPELL_DURATIONS),
  /** Null if a file gave it in words that are no code. */
  drain: spellDrainSchema.nullable(),
  /** In SR1 and SR3, the Force at which it was learned. */
  force: z.int().min(1).max(LIMITS.rating).nullable(),
  /** What it changes while it is sustained, in place of all that the bot knows it to do. */
  effect: z.array(grantSchema).max(MOST_GRANTS).optional(),
});
export type KnownSpell = z.infer<typeof knownSpellSchema>;

export const spellsSlot = slot("spells", z.array(knownSpellSchema).max(LIMITS.spells), []);

/** Reads F-3; or +1(DL+1), (M), -1(wound level) and [(F/2)-1]S. Undefined if it is no code. */
export function readSpellDrain(typed: string, family: ShadowrunFamily): SpellDrain | undefined {
  const text = fold(typed)
    .replace(/[−–—]/g, "-")
    .replace(/[\s()[\]{}]/g, "");
  const found = SHADOWRUN_RULES[family].drainCodes.pattern.exec(text)?.groups;
  const drain = found && {
    modifier: Number(found.modifier ?? 0) || 0,
    level: WOUND_LEVELS.find((name) => name[0]?.toLowerCase() === found.level) ?? null,
    levels: Number(found.levels ?? 0) || 0,
  };
  return spellDrainSchema.safeParse(drain).data;
}
