import { beingOf } from "../../../game/beings/being";
import { requireAlive } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { trackSizes } from "../../../rules/harm/wounds";
import type { SpellRow } from "../../../rules/magic/spell-table/row";
import { isCharacter } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import type { Combatant } from "../../combat/state";
import { isBleeding } from "../../healing/actions/bleeding";
import type { SpellLore } from "../rules/rows";
import type { CastInput } from "./plan";

/** What a known spell asks of whomever it is cast on. */

/** The character whose body a being has, if it has one. */
export function fleshOf(game: Game, who: Combatant | undefined): Character | undefined {
  const row = who && beingOf(game, who).body.row;
  return row && isCharacter(row) ? row : undefined;
}

/** The fewest net successes with which a spell takes. It is endless for a spell of too little Force. */
export function successesNeeded(
  game: Game,
  { spell, force }: CastInput,
  { row, own }: SpellLore,
  target: Combatant,
): number {
  const being = beingOf(game, target);
  const [least, what] = own.stabilizes
    ? [overflowOf(game, target), "overflow"]
    : leastForce(game, row, target);
  if (force < least) {
    // A refusal would tell a rating that is the GM's to know, so the spell simply fails.
    if (!canSee(game.member, being.roller)) return Number.POSITIVE_INFINITY;
    game.play.forbid(
      "the least Force",
      `${spell.name} needs a Force of at least ${nameOf(target)}'s ${what}, which is ${least}.`,
    );
  }
  return row?.thresholdFrom ? Math.max(1, Math.floor(being.rating(row.thresholdFrom) / 2)) : 1;
}

function leastForce(game: Game, row: SpellRow | undefined, target: Combatant): [number, string] {
  const rating = row?.leastForceFrom;
  return rating ? [beingOf(game, target).rating(rating), ratingLabel(rating)] : [0, ""];
}

function overflowOf(game: Game, target: Combatant): number {
  const patient = fleshOf(game, target);
  if (patient) requireAlive(patient);
  if (!patient || !isBleeding(game, patient))
    return refuse(`${nameOf(target)} is not bleeding out.`);
  return patient.physical - trackSizes(patient).physical;
}

/** The patient of a spell whose Drain goes by their wound, as SR3's Resist Pain does. */
export function requireInPain(game: Game, { spell }: CastInput, target: Combatant): Character {
  const patient = fleshOf(game, target) ?? refuse(`${spell.name} works only on a living body.`);
  if (patient.physical === 0) refuse(`${nameOf(patient)} has no Physical damage.`);
  if (patient.physical >= trackSizes(patient).physical)
    refuse(`${spell.name} does nothing for a Deadly wound.`);
  return patient;
}
