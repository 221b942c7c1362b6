import type { WoundLevel } from "../../../dice/staging";
import { LEVEL_BOXES, shiftLevel } from "../../../dice/staging";
import { FULL_ESSENCE } from "../../../editions/sr5/rules/pools";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { KnownSpell, SpellCategory } from "../../../rules/magic/spells";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";

/** What a spell's description comes to. */

/** How a spell is resolved. */
export function workingOf({
  category,
  attack,
  heals,
}: KnownSpell): "direct" | "indirect" | "mending" | "other" {
  if (attack && (category === "combat" || category === "manipulation")) return attack;
  return category === "health" && heals ? "mending" : "other";
}

export function doesDamage(spell: KnownSpell): boolean {
  return ["direct", "indirect"].includes(workingOf(spell));
}

/** The boxes of a direct spell, by its net successes. With no level it is SR5's. */
export function directBoxes(net: number, level?: WoundLevel): number {
  if (net <= 0) return 0;
  return level ? LEVEL_BOXES[shiftLevel(level, Math.floor(net / 2)) ?? level] : net;
}

export const RECKLESS_DRAIN = 3;
export const LEAST_SPELL_DRAIN = 2;

/** The ratings that resist each category: first for a mana spell, and then for a physical one. */
export type ResistanceTable = Record<SpellCategory, [mana: string[], physical: string[]]>;

/** What an object has against magic: a TN in SR1 and SR3, and dice in SR5. */
export const OBJECT_RESISTANCE = {
  natural: { classic: 3, sr5: 3 },
  worked: { classic: 5, sr5: 6 },
  "high-tech": { classic: 8, sr5: 9 },
  computer: { classic: 10, sr5: 15 },
} as const satisfies Record<string, Record<ShadowrunFamily, number>>;

export type ObjectSort = keyof typeof OBJECT_RESISTANCE;
export const OBJECT_SORTS = Object.keys(OBJECT_RESISTANCE) as ObjectSort[];

export function essenceOf(patient: Character | undefined): number {
  const essence = patient && currentRating(patient, "essence");
  return Math.min(FULL_ESSENCE, essence ?? FULL_ESSENCE);
}
