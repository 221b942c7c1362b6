import type { Healing } from "../../../game/beings/health";
import { heal, requireAlive, requireTracks } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isSpirit } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import type { Combatant } from "../../combat/state";
import { setCare } from "../../healing/actions/care";
import { careOf, treatable } from "../../healing/state";
import type { SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";

/** Heal and Treat. */

export function requireMendable(
  game: Game,
  spell: KnownSpell,
  patient: Combatant | undefined,
): Character {
  if (!patient || isSpirit(patient))
    return refuse(
      `${spell.name} mends living bodies. For a spirit, use ${clickable("/spirit heal")}.`,
    );
  requireAlive(patient);
  requireTracks(patient);
  if (patient.physical === 0) refuse(`${nameOf(patient)} has no Physical damage.`);
  if (treatable(patient, "physical") === 0)
    refuse(`${nameOf(patient)}'s Physical damage is Drain, which only rest heals.`);
  const { magicked, woundedAt } = careOf(patient);
  if (magicked)
    game.play.forbid(
      "the one healing spell",
      `Magic has healed ${nameOf(patient)}'s present wounds once already.`,
    );
  if (spell.heals === "fresh wounds" && woundedAt !== null && game.now - woundedAt > HOUR)
    game.play.forbid(
      `the hour for ${spell.name}`,
      `${nameOf(patient)} was wounded more than an hour ago. Cast Heal instead.`,
    );
  return patient;
}

/** A box for each success, and in SR1 and SR3 no more than the Force. */
export function boxesMended(
  { family, input }: SpellPlan,
  patient: Character,
  successes: number,
): number {
  return Math.min(
    successes,
    treatable(patient, "physical"),
    SPELL_RULES[family].mostHealed(input.force),
  );
}

export function mend(game: Game, plan: SpellPlan, patient: Character, successes: number): Healing {
  return heal(
    game,
    setCare(game, patient, { magicked: true }),
    "physical",
    boxesMended(plan, patient, successes),
  );
}
