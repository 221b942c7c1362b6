import { total } from "../../../dice/parts";
import { boxesLeft } from "../../../dice/sr5";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { LIMIT_RATINGS } from "../../../editions/sr5/rules/pools";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, endEffects } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { Blow } from "../../../rules/harm/blow";
import { TURN } from "../../../text/time";
import { hardeningOf } from "../actions/armor";
import { shiftInitiative } from "../actions/fighters";
import { knockDown } from "../actions/knockdown";
import type { Hit, Landing } from "../actions/resist";
import {
  armorParts,
  automaticSuccesses,
  isHarmless,
  RESISTANCE,
  resistingRating,
  soakDraft,
  stopped,
  unhurt,
} from "../actions/resist";
import { boxesTaken, manner, wound } from "../actions/wound";
import type { Combatant } from "../state";

const SHOCK_INITIATIVE = 5;

const KNOCKDOWN_BOXES = 10;

/** What gel rounds take off the Physical limit, for knockdown. */
const GEL_KNOCKDOWN = 2;

export const shockEffect: EffectKind = { name: "shock" };

/** An SR5 blow as it arrives, and the test against it. That is null if Immunity stops it. */
export function sr5Soak(
  game: Game,
  victim: Combatant,
  aimed: Blow,
  { successes = 0, style, label = RESISTANCE }: Landing,
) {
  const power = aimed.power + (aimed.isFixed ? 0 : successes);
  if (isHarmless(game, victim, { ...aimed, power }, style))
    return { blow: { ...aimed, power }, test: null };
  const hardened = total(hardeningOf(game, victim, aimed, style).parts);
  const armor = armorParts(game, victim, aimed, { style, worn: "Armor" });
  const track = power < total(armor) ? "stun" : aimed.track;
  const free = Math.ceil(hardened / 2) + automaticSuccesses(game, victim, aimed);
  const resists = { boxes: Math.max(0, power - free), track, harm: "damage" };
  const pool = { ...resistingRating(game, victim, aimed, style), ...armor };
  return {
    blow: { ...aimed, power, track },
    test: { ...soakDraft(game, victim, aimed, style), label, pool, resists },
  };
}

export function inflictSr5(game: Game, victim: Combatant, aimed: Blow, landing: Landing): Hit {
  const { style } = landing;
  const { blow, test } = sr5Soak(game, victim, aimed, landing);
  if (!test) return stopped(game, victim, blow, style);
  const roll = total(test.pool) > 0 ? rollHits(game.play, test) : null;
  const left = boxesLeft({ resists: test.resists, successes: roll?.successes ?? 0 });
  const hit = { ...unhurt(victim, blow), roll, freeHits: blow.power - test.resists.boxes };
  if (left === 0) return hit;
  const boxes = boxesTaken(game, victim, left, blow.track);
  const footing = knownPhysicalLimit(game, victim) - (aimed.ammo === "gel" ? GEL_KNOCKDOWN : 0);
  const knockedDown =
    style !== "astral" &&
    beingOf(game, victim).isStanding &&
    (left >= KNOCKDOWN_BOXES || left > footing);
  if (aimed.element === "electric") shock(game, victim);
  const harm = wound(game, victim, blow.track, boxes, manner(blow, style));
  if (knockedDown) knockDown(game, victim);
  return { ...hit, knockedDown, harm };
}

function knownPhysicalLimit(game: Game, victim: Combatant): number {
  const isKnown = LIMIT_RATINGS.physical.every((name) => beingOf(game, victim).has(name));
  return isKnown ? total(sr5Limit(game, victim, "physical")) : Infinity;
}

function shock(game: Game, victim: Combatant): void {
  shiftInitiative(game, victim, -SHOCK_INITIATIVE);
  endEffects(game, shockEffect, victim);
  addEffect(game, shockEffect, {
    name: "shock",
    source: victim,
    target: victim,
    changes: [{ of: "dice", amount: -1, tests: "actions" }],
    until: game.now + TURN,
  });
}
