import type { WoundLevel } from "../../../dice/staging";
import { LEVEL_BOXES, shiftLevel, WOUND_LEVELS } from "../../../dice/staging";
import type { Blow } from "../../../rules/blow";
import type { ShadowrunFamily } from "../../../rules/character";
import type { KnownSpell, SpellCategory, SpellDrain } from "../../../rules/spells";
import { readSpellDrain } from "../../../rules/spells";
import { fold } from "../../../rules/words";
import type { Track } from "../../../rules/wounds";
import type { SpellDrainDue } from "../state";

/** The spells that the bot knows by name, and what any spell's description comes to. */

type Traits = Omit<KnownSpell, "name" | "drain" | "force">;

const bolt = (mana: boolean, track: Track): Traits => ({
  category: "combat",
  mana,
  attack: "direct",
  track,
  area: false,
  duration: "instant",
});
const ELEMENTAL: Traits = { ...bolt(false, "physical"), attack: "indirect" };
const MENDING: Traits = {
  category: "health",
  mana: true,
  attack: null,
  track: null,
  area: false,
  duration: "permanent",
};
const ball = (traits: Traits): Traits => ({ ...traits, area: true });

/** Each with its Drain code in SR1 and SR3, and in SR5 if it is known there. */
const NAMED: [name: string, Traits, classic: string, sr5?: string][] = [
  ["Manabolt", bolt(true, "physical"), "(DL)", "F-3"],
  ["Powerbolt", bolt(false, "physical"), "+1(DL)", "F-3"],
  ["Stunbolt", bolt(true, "stun"), "-1(DL)", "F-3"],
  ["Flamethrower", ELEMENTAL, "+1(DL+1)", "F-3"],
  ["Lightning Bolt", ELEMENTAL, "+1(DL+1)", "F-3"],
  ["Manaball", ball(bolt(true, "physical")), "(DL+1)", "F"],
  ["Powerball", ball(bolt(false, "physical")), "+1(DL+1)", "F"],
  ["Stunball", ball(bolt(true, "stun")), "-1(DL+1)", "F"],
  ["Fireball", ball(ELEMENTAL), "+1(DL+2)", "F-1"],
  ["Ball Lightning", ball(ELEMENTAL), "+1(DL+2)"],
  ["Heal", MENDING, "(wound level)", "F-4"],
  ["Treat", MENDING, "-1(wound level)"],
];

export function namedSpells(family: ShadowrunFamily): KnownSpell[] {
  return NAMED.flatMap(([name, traits, classic, sr5]) => {
    const drain = readSpellDrain((family === "sr5" ? sr5 : classic) ?? "", family);
    const isManipulation = family === "classic" && traits.attack === "indirect";
    const category = isManipulation ? "manipulation" : traits.category;
    return drain ? [{ ...traits, name, category, drain, force: null }] : [];
  });
}

/** So that "Mana Bolt" is Manabolt. */
export function spellCalled(spells: KnownSpell[], typed: string): KnownSpell | undefined {
  const letters = (name: string) => fold(name).replace(/[ -]/g, "");
  return spells.find(({ name }) => letters(name) === letters(typed));
}

/** How a spell is resolved. */
export function workingOf({
  name,
  category,
  attack,
}: KnownSpell): "direct" | "indirect" | "mending" | "other" {
  if (attack && (category === "combat" || category === "manipulation")) return attack;
  return category === "health" && /^(heal|treat)$/.test(fold(name)) ? "mending" : "other";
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

function elementNamed(spell: string): Blow["element"] {
  if (/fire|flame/i.test(spell)) return "fire";
  return /lightning/i.test(spell) ? "electric" : undefined;
}

/** The damage of an indirect spell. With no level it is SR5's. */
export function spellBlow(
  { name, track }: Pick<KnownSpell, "name" | "track">,
  force: number,
  level?: WoundLevel,
): Blow {
  const blow = { power: force, track: track ?? "physical", element: elementNamed(name) } as const;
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

export function sr5SpellDrain(
  code: SpellDrain,
  force: number,
  extra: number,
): Omit<SpellDrainDue, "track"> {
  return { value: Math.max(LEAST_SPELL_DRAIN, force + code.modifier + extra), level: null };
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
