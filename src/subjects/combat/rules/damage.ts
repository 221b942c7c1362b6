import { LEVEL_BOXES, SR3_STAGING, shiftLevel, WOUND_LEVELS } from "../../../dice/staging";
import type { Blow } from "../../../rules/harm/blow";
import type { Element } from "../../../rules/magic/domains";
import { ELEMENTS } from "../../../rules/magic/domains";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import { isSpirit } from "../../../rules/play";
import type { Combatant } from "../state";

/** The arithmetic of a blow, from armor to boxes. */

const OPPOSED: Record<string, Element> = {
  fire: "water",
  water: "fire",
  earth: "air",
  air: "earth",
};

const ALLERGIES: Record<string, Element> = { fire: "water", water: "fire" };

/** Each two net successes in SR3 melee add a level, or past Deadly a point of Power. */
export function stagedUp(blow: Blow, net: number): Blow {
  if (!blow.level) return blow;
  const steps = Math.floor(net / (blow.staging ?? SR3_STAGING));
  const pastDeadly = WOUND_LEVELS.indexOf(blow.level) + steps - WOUND_LEVELS.indexOf("Deadly");
  return {
    ...blow,
    level: shiftLevel(blow.level, steps) ?? blow.level,
    power: blow.power + Math.max(0, pastDeadly),
  };
}

/** An SR3 burst adds a point of Power for each round, and a level for each three. */
export function inBurst(blow: Blow, rounds: number): Blow {
  if (!blow.level || rounds < 2) return blow;
  const level = shiftLevel(blow.level, Math.floor(rounds / 3)) ?? blow.level;
  return { ...blow, level, power: blow.power + rounds };
}

export function isOpposedTo({ element }: Blow, victim: Combatant): boolean {
  return (
    isSpirit(victim) && victim.kind === "elemental" && !!element && OPPOSED[element] === victim.type
  );
}

/** What a roll calls Immunity to Normal Weapons. */
export const IMMUNITY = "Immunity";

/** The armor that Immunity to Normal Weapons gives a materialized spirit against this blow, before any AP. */
export function immunityArmor(spirit: Spirit, blow: Blow): number {
  const isAllergen =
    spirit.kind === "spirit" && !!blow.element && ALLERGIES[blow.element] === spirit.type;
  if (blow.immunity === "none" || isAllergen) return 0;
  const force = currentForce(spirit);
  return blow.level && blow.immunity === "half" ? force : 2 * force;
}

/** SR5's boxes on an SR1 or SR3 track come to the level that they reach. */
export function asLevelBoxes(boxes: number): number {
  return Object.values(LEVEL_BOXES).findLast((step) => step <= boxes) ?? 0;
}

export const USUAL_TN = 4;

export function elementalOf(who: Combatant): Element | undefined {
  return isSpirit(who) && who.kind === "elemental"
    ? ELEMENTS.find((one) => one === who.type)
    : undefined;
}
