import type { WoundLevel } from "../../../dice/staging";
import { LEVEL_BOXES, shiftLevel, WOUND_LEVELS } from "../../../dice/staging";
import type { Blow } from "../../../rules/blow";
import type { ShadowrunFamily } from "../../../rules/character";
import type { KnownSpell, SpellCategory, SpellDrain } from "../../../rules/spells";
import type { SpellDrainDue } from "../state";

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

const RESISTED_BY: Record<
  ShadowrunFamily,
  Record<SpellCategory, [mana: string, physical: string]>
> = {
  classic: {
    combat: ["willpower", "body"],
    detection: ["willpower", "willpower"],
    health: ["", ""],
    illusion: ["willpower", "intelligence"],
    manipulation: ["willpower", "body"],
  },
  sr5: {
    combat: ["willpower", "body"],
    detection: ["willpower logic", "willpower logic"],
    health: ["", ""],
    illusion: ["logic willpower", "logic intuition"],
    manipulation: ["logic willpower", "body strength"],
  },
};

/** The ratings with which an unwilling target resists. An indirect attack is defended against instead. */
export function resistedBy(spell: KnownSpell, family: ShadowrunFamily): string[] {
  if (workingOf(spell) === "indirect") return [];
  if (family === "classic" && spell.category === "illusion" && spell.attack === "indirect")
    return ["intelligence"];
  const category = doesDamage(spell) ? "combat" : spell.category;
  return RESISTED_BY[family][category][spell.mana ? 0 : 1].split(" ").filter(Boolean);
}

/** Whether an SR3 spell's TN is the rating that resists it. */
export function goesByTarget(spell: KnownSpell): boolean {
  return (
    workingOf(spell) === "direct" || (spell.category === "illusion" && spell.attack !== "indirect")
  );
}

/** The damage of an indirect spell. With no level it is SR5's. */
export function spellBlow(
  { element, track }: Pick<KnownSpell, "element" | "track">,
  force: number,
  level?: WoundLevel,
): Blow {
  const blow = { power: force, track: track ?? "physical", element: element ?? undefined } as const;
  return level
    ? { ...blow, level, armor: "half impact", immunity: "half" }
    : { ...blow, armor: "impact", ap: -force, immunity: "none" };
}

/** The boxes of a direct spell, by its net successes. With no level it is SR5's. */
export function directBoxes(net: number, level?: WoundLevel): number {
  if (net <= 0) return 0;
  return level ? LEVEL_BOXES[shiftLevel(level, Math.floor(net / 2)) ?? level] : net;
}

export const AREA_THRESHOLD = 3;
export const RECKLESS_DRAIN = 3;
const LEAST_SPELL_DRAIN = 2;

/** `level` is the damage's or the wound's. Each level past Deadly adds 2 to the TN, and so do all ones. */
export function classicSpellDrain(
  code: SpellDrain,
  force: number,
  level: WoundLevel,
  botched: boolean,
): Omit<SpellDrainDue, "track"> {
  const step = WOUND_LEVELS.indexOf(code.level ?? level) + code.levels;
  const pastDeadly = Math.max(0, step - (WOUND_LEVELS.length - 1));
  const value =
    Math.max(LEAST_SPELL_DRAIN, Math.floor(force / 2) + code.modifier) +
    2 * pastDeadly +
    (botched ? 2 : 0);
  return { value, level: shiftLevel("Light", Math.max(0, step)) };
}

export function sr5SpellDrain(code: SpellDrain, force: number): Omit<SpellDrainDue, "track"> {
  return { value: Math.max(LEAST_SPELL_DRAIN, force + code.modifier), level: null };
}

/** What an object has against magic: a TN in SR1 and SR3, and dice in SR5. */
export const OBJECT_RESISTANCE = {
  natural: { classic: 3, sr5: 3 },
  worked: { classic: 5, sr5: 6 },
  "high-tech": { classic: 8, sr5: 9 },
  computer: { classic: 10, sr5: 15 },
} as const;

export type ObjectSort = keyof typeof OBJECT_RESISTANCE;
export const OBJECT_SORTS = Object.keys(OBJECT_RESISTANCE) as ObjectSort[];
