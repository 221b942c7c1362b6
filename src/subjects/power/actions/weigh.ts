import { extendedOdds } from "../../../editions/sr5/odds";
import type { Game } from "../../../game/game";
import type { Distribution } from "../../../odds/chances";
import { netted } from "../../../odds/chances";
import { refuse } from "../../../rules/refusal";
import { ATTACK_RULES } from "../../combat/actions/attack-rules";
import type { Combatant } from "../../combat/state";
import { weighAttack } from "../../sorcery/actions/weigh-attack";
import type { MagicOdds } from "../../sorcery/odds";
import { ALWAYS_ZERO, anyTestOdds, asBuilt } from "../../sorcery/odds";
import { guardOn } from "./attempt";
import type { PowerInput } from "./tests";
import { objectResistance, powerAttack, powerResistance, powerTest, thresholdOf } from "./tests";

const ALWAYS_ONE: Distribution = [0, 1];

/** The odds of a power, from the same tests as the roll. */
export function weighPower(game: Game, user: Combatant, input: PowerInput): MagicOdds {
  const { play } = game;
  const {
    power,
    targets: [target],
  } = input;
  if (!target && power.aim === "victim" && !input.thing && !input.object)
    refuse(`The odds of ${power.name} depend on its victim. Name one with target:.`);
  if (power.strike && target) {
    const attack = powerAttack(game, user, input, target);
    if (!power.strike.style) return weighAttack(game, attack, target, ALWAYS_ONE, false);
    const test = ATTACK_RULES[power.family].test(game, attack, target);
    const odds = weighAttack(game, attack, target, anyTestOdds(play, test));
    return { ...odds, tests: [...asBuilt(play, test), ...odds.tests] };
  }
  if (target && power.isAccident && guardOn(game, target)) return { tests: [], nets: ALWAYS_ZERO };
  const test = powerTest(game, user, input);
  if (test && power.extended) {
    const { reached, rolls } = extendedOdds(play, test, thresholdOf(game, input));
    return {
      tests: asBuilt(play, test),
      nets: [1 - reached, reached],
      seconds: rolls * power.extended.interval,
    };
  }
  const resistance = target
    ? powerResistance(game, user, input, target)
    : objectResistance(game, input);
  const nets = netted(test ? anyTestOdds(play, test) : ALWAYS_ONE, anyTestOdds(play, resistance));
  return { tests: [...asBuilt(play, test), ...asBuilt(play, resistance)], nets };
}
