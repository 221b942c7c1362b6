import type { AnyTest } from "../../../editions/any-test";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import { classicAttackTest, resolveClassic, resolveDodge } from "../classic/attack";
import { inflictClassic } from "../classic/resist";
import { landSr5, resolveSr5, sr5AttackTest } from "../sr5/attack";
import { defenseRatings } from "../sr5/defense";
import { inflictSr5 } from "../sr5/resist";
import type { Combatant } from "../state";
import type { Attack, Resolution } from "./attack";
import type { Hit, Landing } from "./resist";

/** How each family resolves an attack. The blow's family does, whoever it is aimed at. */
interface AttackRules {
  /** The attacker's test. */
  test(game: Game, attack: Attack, target: Combatant): AnyTest;
  /** Asks for what the defender's test will need. */
  foresee(game: Game, attack: Attack, target: Combatant): void;
  /** Rolls both sides' tests, and deals the damage. */
  resolve(game: Game, attack: Attack, target: Combatant): Resolution;
  /** Finishes an attack for which the attacker has already rolled. */
  land(game: Game, attack: Attack, target: Combatant, successes: number): Resolution;
  /** Armor, resistance and the damage, once the blow has landed. */
  inflict(game: Game, victim: Combatant, blow: Blow, landing: Landing): Hit;
}

export const ATTACK_RULES: Record<ShadowrunFamily, AttackRules> = {
  classic: {
    test: classicAttackTest,
    foresee() {},
    resolve: resolveClassic,
    land: resolveDodge,
    inflict: inflictClassic,
  },
  sr5: {
    test: sr5AttackTest,
    foresee: (game, { style }, target) => void defenseRatings(game, target, style),
    resolve: resolveSr5,
    land: landSr5,
    inflict: inflictSr5,
  },
};
