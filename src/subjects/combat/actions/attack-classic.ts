import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Test } from "../../../editions/classic/rules/tests";
import { rollOpposed, rollTest } from "../../../editions/classic/rules/tests";
import { woundModifier } from "../../../editions/classic/sheet";
import type { Game } from "../../../game/game";
import type { Blow } from "../../../rules/blow";
import { stagedUp, USUAL_TN } from "../rules/damage";
import type { Combatant } from "../state";
import { defensiveArms } from "./arms";
import type { Attack, Resolution } from "./attack";
import { bodyOfFighter, isStanding } from "./bodies";
import type { PoolPlan } from "./defense-pool";
import { planDefense } from "./defense-pool";
import { drawOn, poolFor } from "./pools";
import type { Landing } from "./resist";
import { inflict, isHarmless } from "./resist";

/** SR1's and SR3's attacks: a dodge against a shot, and an exchange in melee. */

export function resolveClassic(game: Game, attack: Attack, target: Combatant): Resolution {
  const resolve = attack.style === "ranged" ? resolveRanged : resolveMelee;
  return resolve(game, attack, target);
}

function classicTn(game: Game, who: Combatant, tn: Parts = { "": USUAL_TN }): Parts {
  return { ...tn, wounds: woundModifier(bodyOfFighter(game, who)) };
}

function attackTest(game: Game, { label, by, pool, tn, about, style }: Attack): Test {
  return { label, by, pool, about, isMagical: style === "astral", tn: classicTn(game, by, tn) };
}

function resolveRanged(game: Game, attack: Attack, target: Combatant): Resolution {
  const roll = rollTest(game.play, attackTest(game, attack));
  const resolution = resolveDodge(game, attack, target, roll.successes);
  return { ...resolution, rolls: [roll, ...resolution.rolls] };
}

export function resolveDodge(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: number,
): Resolution {
  if (successes === 0) return { rolls: [], net: 0, outcome: "miss", hit: null };
  const { damage, style, rounds = 1, unavoidable } = attack;
  const pool = poolFor(game, target, style);
  const given = attack.dodge ?? (isHarmless(game, target, damage, style) ? 0 : undefined);
  const plan: PoolPlan =
    given === undefined ? planDefense(game, target, pool, "Dodge") : { avoid: given };
  const dodge =
    plan.avoid > 0 &&
    rollTest(game.play, {
      label: "Dodge",
      by: target,
      pool: drawOn(game, target, pool, plan.avoid),
      tn: classicTn(game, target, {
        "": USUAL_TN,
        "for the burst": Math.floor(rounds / 3),
        ...attack.defense,
      }),
      needs: successes + 1,
      isDefense: true,
    });
  const rolls = dodge ? [dodge] : [];
  const net = successes - (dodge ? dodge.successes : 0);
  if (net < 0 && !unavoidable) return { rolls, net, outcome: "miss", hit: null };
  const hit = inflict(game, target, damage, {
    successes: net,
    style,
    rounds,
    poolDice: plan.resist,
  });
  return { rolls, net, outcome: "hit", hit };
}

/** Null for a defender who has no dice to fight back with. */
function meleeDefense(game: Game, attack: Attack, target: Combatant) {
  if (!isStanding(game, target)) return null;
  const { style } = attack;
  const arms = defensiveArms(game, target, style, attack.damage.track);
  const pool = poolFor(game, target, style);
  const given = style === "will" ? 0 : attack.dodge;
  const plan: PoolPlan =
    given === undefined ? planDefense(game, target, pool, "Fight", arms.skill) : { avoid: given };
  const dice = { ...arms.pool, ...drawOn(game, target, pool, plan.avoid) };
  const tn = classicTn(game, target, { "": USUAL_TN, ...attack.defense });
  return total(dice) > 0
    ? {
        arms,
        plan,
        test: {
          label: arms.label,
          by: target,
          pool: dice,
          tn,
          about: arms.about,
          isDefense: true,
          isMagical: style === "astral",
        },
      }
    : null;
}

function resolveMelee(game: Game, attack: Attack, target: Combatant): Resolution {
  const { by, style, damage } = attack;
  const defense = meleeDefense(game, attack, target);
  const test = attackTest(game, attack);
  const rolls = defense
    ? rollOpposed(game.play, test, defense.test)
    : ([rollTest(game.play, test)] as const);
  const [ours, theirs] = rolls;
  const net = ours.successes - (theirs?.successes ?? 0);
  const exchange = { rolls: [...rolls], net };
  // Immunity meets a weapon's own Power, before any staging.
  const strike = (victim: Combatant, blow: Blow, margin: number, landing: Landing) =>
    inflict(
      game,
      victim,
      isHarmless(game, victim, blow, landing.style) ? blow : stagedUp(blow, margin),
      landing,
    );
  if (net >= 0) {
    const poolDice = style === "will" ? 0 : defense?.plan.resist;
    return { ...exchange, outcome: "hit", hit: strike(target, damage, net, { style, poolDice }) };
  }
  const counter = defense?.arms.blow();
  const hit = counter
    ? strike(by, counter, -net, { style: style === "will" ? "melee" : style })
    : null;
  return { ...exchange, outcome: "countered", hit };
}
