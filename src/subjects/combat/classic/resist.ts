import { total } from "../../../dice/parts";
import { LEVEL_BOXES, shiftLevel, stageDown } from "../../../dice/staging";
import { rollTest } from "../../../editions/classic/rules/tests";
import type { Game } from "../../../game/game";
import type { Blow } from "../../../rules/harm/blow";
import { drawOn, poolFor } from "../actions/pools";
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
import { manner, wound } from "../actions/wound";
import { inBurst, isOpposedTo } from "../rules/damage";
import type { Combatant } from "../state";
import { diceToResist } from "./defense";

/** The test against an SR1 or SR3 blow before any pool dice, and the code that it stages down. */
export function classicResistance(game: Game, victim: Combatant, aimed: Blow, landing: Landing) {
  const { successes = 0, style = "ranged", rounds = 1 } = landing;
  const burst = inBurst(aimed, rounds);
  const level = shiftLevel(burst.level ?? "Light", Number(isOpposedTo(burst, victim))) ?? "Light";
  const blow = { ...burst, level };
  const { power, staging, track } = blow;
  const code = {
    power,
    level,
    staging,
    raisedBy: successes - automaticSuccesses(game, victim, blow) || undefined,
  };
  const own = resistingRating(game, victim, blow, style);
  const armor = Object.entries(armorParts(game, victim, blow, { style, worn: "armor" }));
  const tn = {
    Power: power,
    ...Object.fromEntries(armor.map(([name, rating]) => [name, -rating])),
  };
  const resists = { ...code, harm: "damage", track };
  return {
    blow,
    test: { ...soakDraft(game, victim, blow, style), label: RESISTANCE, pool: own, tn, resists },
  };
}

export function inflictClassic(game: Game, victim: Combatant, aimed: Blow, landing: Landing): Hit {
  const { style = "ranged" } = landing;
  if (isHarmless(game, victim, aimed, style)) return stopped(game, victim, aimed, style);
  const { blow, test } = classicResistance(game, victim, aimed, landing);
  const poolName = poolFor(game, victim);
  const poolDice = landing.poolDice ?? diceToResist(game, victim, poolName);
  const pool = { ...test.pool, ...drawOn(game, victim, poolName, poolDice) };
  const roll = total(pool) > 0 ? rollTest(game.play, { ...test, pool }) : null;
  const taken = stageDown(test.resists, roll?.successes ?? 0);
  const harm = taken && wound(game, victim, blow.track, LEVEL_BOXES[taken], manner(blow, style));
  return { ...unhurt(victim, blow), roll, harm };
}
