import { type Being, beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { powerLevel } from "../../../rules/sheet/powers";
import type { Weapon } from "../../../rules/sheet/weapons";
import { elementalOf } from "../rules/damage";
import type { Attack } from "./attack";

/** The Reach of a body, such as a troll's or an earth elemental's. An astral form has none. */
function naturalReach(being: Being): number {
  if (being.plane === "astral") return 0;
  const isOfEarth = being.isMaterialized && elementalOf(being.self) === "earth";
  const { row } = being.body;
  const listed = Math.max(powerLevel(row, "Reach"), powerLevel(row, "Troll"), Number(isOfEarth));
  return being.ratingOr("reach", listed);
}

/** Lists the weapons that a being could meet a blow with, the longest first. */
export function meleeWeapons(being: Being): Weapon[] {
  return being.weapons
    .filter(({ melee }) => melee && being.hasSkills)
    .sort((a, b) => b.reach - a.reach);
}

/** How much longer the attacker's Reach is than that of a defender whose weapon has `held`. */
export function reachLead(game: Game, attack: Attack, defender: Being, held = 0): number {
  const { by, style, reach = 0 } = attack;
  if (style === "ranged" || reach === null) return 0;
  const own = reach + naturalReach(beingOf(game, by));
  return own - naturalReach(defender) - (defender.isStanding ? held : 0);
}
