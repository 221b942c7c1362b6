import { boxesLeft } from "../../../dice/sr5";
import { LEVEL_BOXES, stageDown } from "../../../dice/staging";
import { successOdds } from "../../../editions/classic/odds/tests";
import { plainHits } from "../../../editions/sr5/odds";
import { targetAt } from "../../../game/beings/forms";
import type { Game } from "../../../game/game";
import type { Distribution } from "../../../odds/chances";
import { chained, mapped, netted } from "../../../odds/chances";
import type { Blow } from "../../../rules/blow";
import type { Attack } from "../../combat/actions/attack";
import { fightingBack } from "../../combat/actions/attack-classic";
import { canDefend } from "../../combat/actions/attack-test";
import { defenseTest } from "../../combat/actions/defense-sr5";
import type { Landing } from "../../combat/actions/resist";
import { classicResistance, isHarmless, sr5Soak } from "../../combat/actions/resist";
import { stagedUp } from "../../combat/rules/damage";
import type { Combatant } from "../../combat/state";
import type { MagicOdds } from "../odds";
import { ALWAYS_ZERO, asBuilt, trialOdds } from "../odds";
import type { Trial } from "../rules/trial";
import { boxesFor } from "./land";

/** The odds of an attack on a target who spends no pool dice and no interrupt. */

function blowOdds(game: Game, target: Combatant, blow: Blow, landing: Landing): Distribution {
  const { play } = game;
  const victim = targetAt(game, target);
  if (!blow.level) {
    const { test } = sr5Soak(game, victim, blow, landing);
    if (!test) return ALWAYS_ZERO;
    return mapped(plainHits(play.build("sr5", test).pool), (successes) =>
      boxesFor(game, victim, boxesLeft({ ...test, successes }), undefined),
    );
  }
  if (isHarmless(game, victim, blow, landing.style)) return ALWAYS_ZERO;
  const { test } = classicResistance(game, victim, blow, landing);
  return mapped(successOdds(play.build("classic", test)), (successes) => {
    const level = stageDown(test.resists, successes);
    return level ? LEVEL_BOXES[level] : 0;
  });
}

function defenseOf(game: Game, attack: Attack, target: Combatant): Trial | null {
  if (!canDefend(game, target)) return null;
  if (!attack.damage.level) return defenseTest(game, target, attack);
  return attack.style === "ranged" ? null : (fightingBack(game, attack, target)?.test ?? null);
}

/** `successes` are the attacker's, and `allowsDefense` is false for what cannot be avoided. */
export function weighAttack(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: Distribution,
  allowsDefense = true,
): MagicOdds {
  const { damage, style } = attack;
  const defense = allowsDefense ? defenseOf(game, attack, target) : null;
  const isClassicMelee = damage.level !== undefined && style === "melee";
  // A tie is the attacker's in SR3 melee, and an attack with no defense needs no margin. So these count from 1.
  const lead = Number(isClassicMelee || !allowsDefense);
  const nets = netted(
    mapped(successes, (rolled) => rolled + Number(isClassicMelee)),
    trialOdds(game.play, defense),
  );
  const chances = chained(nets, (net) => {
    if (net === 0) return ALWAYS_ZERO;
    const isStaged = isClassicMelee && !isHarmless(game, target, damage, style);
    return blowOdds(game, target, isStaged ? stagedUp(damage, net - lead) : damage, {
      style,
      successes: isClassicMelee ? 0 : net - lead,
    });
  });
  return {
    tests: asBuilt(game.play, defense),
    nets,
    boxes: { verb: "deals", chances },
    isDefended: allowsDefense,
  };
}
