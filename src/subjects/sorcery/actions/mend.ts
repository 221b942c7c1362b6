import type { WoundLevel } from "../../../dice/staging";
import { LEVEL_BOXES, WOUND_LEVELS } from "../../../dice/staging";
import type { Game } from "../../../game/game";
import type { Healing } from "../../../game/health";
import { heal, requireAlive, requireTracks } from "../../../game/health";
import type { Character } from "../../../rules/character";
import { isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { KnownSpell } from "../../../rules/spells";
import type { Combatant } from "../../combat/state";
import type { SpellPlan } from "./plan";

/** Heal and Treat. */

export function requireMendable(spell: KnownSpell, patient: Combatant | undefined): Character {
  if (!patient || isSpirit(patient))
    return refuse(`${spell.name} mends living bodies. For a spirit, use /spirit heal.`);
  requireAlive(patient);
  requireTracks(patient);
  if (patient.physical === 0) refuse(`${nameOf(patient)} has no Physical damage.`);
  return patient;
}

export function woundLevelOf({ physical }: Character): WoundLevel {
  return WOUND_LEVELS.findLast((level) => physical >= LEVEL_BOXES[level]) ?? "Light";
}

/** A box for each success, and in SR1 and SR3 no more than the Force. */
export function boxesMended(
  { family, order }: SpellPlan,
  patient: Character,
  successes: number,
): number {
  return Math.min(successes, patient.physical, family === "classic" ? order.force : successes);
}

export function mend(game: Game, plan: SpellPlan, patient: Character, successes: number): Healing {
  return heal(game, patient, "physical", boxesMended(plan, patient, successes));
}
