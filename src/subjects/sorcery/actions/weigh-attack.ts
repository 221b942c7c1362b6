import { boxesLeft } from "../../../dice/sr5";
import { LEVEL_BOXES, stageDown } from "../../../dice/staging";
import type { AnyTest } from "../../../editions/any-test";
import { successOdds } from "../../../editions/classic/odds/tests";
import { plainHits } from "../../../editions/sr5/odds";
import type { Game } from "../../../game/game";
import type { Distribution } from "../../../odds/chances";
import { chained, mapped, netted } from "../../../odds/chances";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import type { Attack } from "../../combat/actions/attack";
import { canDefend } from "../../combat/actions/attack-test";
import type { Landing } from "../../combat/actions/resist";
import { isHarmless } from "../../combat/actions/resist";
import { boxesOn } from "../../combat/actions/wound";
import { fightingBack } from "../../combat/classic/attack";
import { classicResistance } from "../../combat/classic/resist";
import { stagedUp } from "../../combat/rules/damage";
import { defenseTest } from "../../combat/sr5/defense";
import { sr5Soak } from "../../combat/sr5/resist";
import type { Combatant } from "../../combat/state";
import type { MagicOdds } from "../odds";
import { ALWAYS_ZERO, anyTestOdds, asBuilt } from "../odds";

/** The odds of an attack on a target who spends no pool dice and no interrupt. */

interface AttackOdds {
  defense(game: Game, attack: Attack, target: Combatant): AnyTest | null;
  /** In melee the attacker wins a tie, and their net successes stage the blow up before it is resisted. */
  stagesMelee: boolean;
  /** The boxes that a blow which has landed deals. */
  boxes(game: Game, victim: Combatant, blow: Blow, landing: Landing): Distribution;
}

const ATTACK_ODDS: Record<ShadowrunFamily, AttackOdds> = {
  classic: {
    defense(game, attack, target) {
      const fight = attack.style !== "ranged" && fightingBack(game, attack, target);
      return fight ? { family: "classic", ...fight.test } : null;
    },
    stagesMelee: true,
    boxes(game, victim, blow, landing) {
      if (isHarmless(game, victim, blow, landing.style)) return ALWAYS_ZERO;
      const { test } = classicResistance(game, victim, blow, landing);
      return mapped(successOdds(game.play.build("classic", test)), (successes) => {
        const level = stageDown(test.resists, successes);
        return level ? LEVEL_BOXES[level] : 0;
      });
    },
  },
  sr5: {
    defense: (game, attack, target) => ({ family: "sr5", ...defenseTest(game, target, attack) }),
    stagesMelee: false,
    boxes(game, victim, blow, landing) {
      const { test } = sr5Soak(game, victim, blow, landing);
      if (!test) return ALWAYS_ZERO;
      return mapped(plainHits(game.play.build("sr5", test).pool), (successes) =>
        boxesOn(game, victim, boxesLeft({ ...test, successes })),
      );
    },
  },
};

/** `successes` are the attacker's, and `allowsDefense` is false for what cannot be avoided. */
export function weighAttack(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: Distribution,
  allowsDefense = true,
): MagicOdds {
  const { damage, style } = attack;
  const odds = ATTACK_ODDS[damage.family];
  const defense =
    allowsDefense && canDefend(game, target) ? odds.defense(game, attack, target) : null;
  const isExchange = odds.stagesMelee && style === "melee";
  // A tie is the attacker's in SR3 melee, and an attack with no defense needs no margin. So these count from 1.
  const lead = Number(isExchange || !allowsDefense);
  const nets = netted(
    mapped(successes, (rolled) => rolled + Number(isExchange)),
    anyTestOdds(game.play, defense),
  );
  const chances = chained(nets, (net) => {
    if (net === 0) return ALWAYS_ZERO;
    const isStaged = isExchange && !isHarmless(game, target, damage, style);
    return odds.boxes(game, target, isStaged ? stagedUp(damage, net - lead) : damage, {
      style,
      successes: isExchange ? 0 : net - lead,
    });
  });
  return {
    tests: asBuilt(game.play, defense),
    nets,
    boxes: { verb: "deals", chances },
    isDefended: allowsDefense,
  };
}
