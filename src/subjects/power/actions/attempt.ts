import type { Roll } from "../../../dice/roll";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { rollExtended, startProgress } from "../../../editions/sr5/rules/extended";
import { placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { isSpirit } from "../../../rules/play";
import { inflict, makeAttack } from "../../combat/actions/attack";
import { losePhase } from "../../combat/actions/fighters";
import type { Hit } from "../../combat/actions/resist";
import type { Combatant } from "../../combat/state";
import { chargeAgain } from "../../service/actions/orders";
import { rulesOfHold } from "../rules/lookup";
import type { PowerHold } from "../state";
import { holdsAround } from "./holds";
import { isTenanted } from "./possession";
import type { PowerInput } from "./tests";
import { objectResistance, powerAttack, powerResistance, powerTest, thresholdOf } from "./tests";
import type { PowerUse } from "./use";

/** The dice of one use of a power: the spirit's, and then each target's. */

/** What a power did to one target, or with none, at all. */
export interface PowerOutcome {
  target: Combatant | null;
  rolls: Roll[];
  /** At 0 it did not work. */
  net: number;
  hit?: Hit | null;
  /** The spirit whose Guard stopped it. */
  guardian?: Combatant;
}

export type PowerAttempt = Pick<PowerUse, "roll" | "stretch" | "outcomes">;

export function attemptPower(game: Game, user: Combatant, input: PowerInput): PowerAttempt {
  const { play } = game;
  const { power, targets } = input;
  if (power.strike)
    return {
      roll: null,
      stretch: null,
      outcomes: targets.map((target) => strikeWith(game, user, input, target)),
    };
  const guardians = targets.map((target) => (power.isAccident ? guardOn(game, target) : undefined));
  const resistances = targets.map((target, at) =>
    guardians[at] ? null : powerResistance(game, user, input, target),
  );
  const ofObject = objectResistance(game, input);
  const test = targets.length > 0 && guardians.every(Boolean) ? null : powerTest(game, user, input);
  const stretch =
    test && power.extended
      ? rollExtended(play, test, startProgress(thresholdOf(game, input)))
      : null;
  const roll = stretch ? null : rollAnyTest(play, test);
  // A power with no test simply works.
  const rolled = test ? successesOf(roll) : 1;
  const successes = stretch ? Number(stretch.outcome === "reached") : rolled;
  const outcomes = targets.map((target, at): PowerOutcome => {
    const guardian = guardians[at];
    if (guardian) return stoppedBy(game, guardian, target);
    const resistance = successes > 0 ? rollAnyTest(play, resistances[at] ?? null, successes) : null;
    const isBarred = power.possesses && isTenanted(game, target);
    const net = isBarred ? 0 : Math.max(0, successes - successesOf(resistance));
    if (net > 0 && power.costsPhase) losePhase(game, target);
    return { target, rolls: resistance ? [resistance] : [], net };
  });
  if (targets.length > 0) return { roll, stretch, outcomes };
  const resistance = successes > 0 ? rollAnyTest(play, ofObject, successes) : null;
  const net = Math.max(0, successes - successesOf(resistance));
  return {
    roll,
    stretch,
    outcomes: [{ target: null, rolls: resistance ? [resistance] : [], net }],
  };
}

function stoppedBy(game: Game, guard: PowerHold, target: Combatant): PowerOutcome {
  const guardian = placed(game, guard).source;
  const isPaid = rulesOfHold(guard)?.guards === "for a service" && game.effects.find(guard.id);
  if (isPaid && isSpirit(guardian)) chargeAgain(game, guardian);
  return { target, rolls: [], net: 0, guardian };
}

function strikeWith(
  game: Game,
  user: Combatant,
  input: PowerInput,
  target: Combatant,
): PowerOutcome {
  const attack = powerAttack(game, user, input, target);
  if (!input.power.strike?.style)
    return { target, rolls: [], net: 1, hit: inflict(game, target, attack.damage) };
  const { rolls, net, outcome, hit } = makeAttack(game, attack, target);
  return { target, rolls, net: outcome === "hit" ? Math.max(1, net) : 0, hit };
}

/** The power that keeps accidents from someone, if one does. */
export function guardOn(game: Game, target: Combatant): PowerHold | undefined {
  return holdsAround(game, target).find((hold) => rulesOfHold(hold)?.guards);
}
