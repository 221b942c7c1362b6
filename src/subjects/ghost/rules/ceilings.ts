import { COMBAT_RATINGS, KNOWN_RATINGS, RESOURCES } from "../../../rules/sheet/ratings";
import { RULE_RATINGS } from "../../../rules/sheet/rule-ratings";

/** The most that a ghost's mental attributes and skills can be, and the most that its Magic can. */
export interface Ceilings {
  mind: number;
  magic: number;
}

export const MENTAL = ["intelligence", "willpower", "charisma"];
/** The ratings that belong to the vessel. */
export const PHYSICAL = ["body", "quickness", "strength"];
const UNCAPPED = [
  ...PHYSICAL,
  ...RESOURCES,
  ...COMBAT_RATINGS,
  ...RULE_RATINGS,
  "agility",
  "reaction",
  "essence",
  "edge",
  "grade",
];

/** Whether it is a mental attribute, Magic or a skill, which the Spirit Rating holds down. */
export function isOfTheMind(rating: string): boolean {
  return !UNCAPPED.includes(rating);
}

export function ceilingOn(rating: string, { mind, magic }: Ceilings): number {
  return rating === "magic" ? magic : mind;
}

/** Gives the ceilings for a sheet with these ratings, and for any rating that a rule may ask for during a roll. */
export function sheetCeilings(rated: string[], ceilings: Ceilings): Record<string, number> {
  const names = [...KNOWN_RATINGS, ...rated].filter(isOfTheMind);
  return Object.fromEntries(names.map((name) => [name, ceilingOn(name, ceilings)]));
}
