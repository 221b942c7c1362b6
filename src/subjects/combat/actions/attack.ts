import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Roll, Sr5Roll } from "../../../dice/roll";
import type { Test } from "../../../editions/classic/rules/tests";
import { rollOpposed, rollTest } from "../../../editions/classic/rules/tests";
import { woundModifier } from "../../../editions/classic/sheet";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { rollAgainst, rollHits } from "../../../editions/sr5/rules/tests";
import { woundDice } from "../../../editions/sr5/sheet";
import type { Game } from "../../../game/game";
import type { AttackStyle, Blow } from "../../../rules/blow";
import { isSpirit } from "../../../rules/play";
import { stagedUp } from "../rules/damage";
import type { Combatant } from "../state";
import { defensiveArms } from "./arms";
import { bodyOfFighter, isStanding } from "./bodies";
import type { PoolPlan } from "./defense-pool";
import { planDefense } from "./defense-pool";
import { sr5Defense } from "./defense-sr5";
import { changeFighter } from "./fighters";
import { drawOn, poolFor } from "./pools";
import type { Hit, Landing } from "./resist";
import { defenseRatings, inflict, isHarmless, resistingRating } from "./resist";

/** What weapons, fists, wills, spells and powers all fill in. The blow says which edition resolves it. */
export interface Attack {
  /** Of the attacker's test. */
  label: string;
  by: Combatant;
  style: AttackStyle;
  /** Before wounds. */
  pool: Parts;
  /** SR3's, before wounds. By default, 4. */
  tn?: Parts;
  limit?: Sr5Test["limit"];
  edge?: EdgeUse;
  about?: string[];
  damage: Blow;
  /** Added to the defender's dice in SR5, and to their TN in SR3. */
  defense?: Parts;
  /** The pool dice that an SR3 defender avoids it with, if that is settled. */
  dodge?: number;
  /** An SR3 dodge only lessens it. */
  unavoidable?: boolean;
  /** Of a burst. */
  rounds?: number;
}

export interface AttackResult {
  attack: Attack;
  target: Combatant;
  /** The attacker's and the defender's, where they were rolled here. */
  rolls: Roll[];
  /** The attacker's successes less the defender's. */
  net: number;
  /** In SR3 melee a defender who wins has `countered`, and the hit is on the attacker. */
  outcome: "miss" | "graze" | "hit" | "countered";
  hit: Hit | null;
}

type Resolution = Omit<AttackResult, "attack" | "target">;

const USUAL_TN = 4;

/** Asks for what the target's sheet lacks now, so that no form comes between the dice. */
export function foreseeDefense(
  game: Game,
  { damage, style }: Attack,
  target: Combatant,
  { isDefended = true } = {},
): void {
  if (!damage.level && isDefended && isStanding(game, target)) defenseRatings(game, target, style);
  resistingRating(game, style === "astral" ? target : bodyOfFighter(game, target), damage, style);
}

/** The attacker's test, the defender's, resistance and the damage. */
export function makeAttack(game: Game, attack: Attack, target: Combatant): AttackResult {
  foreseeDefense(game, attack, target);
  const resolve = !attack.damage.level
    ? resolveSr5
    : attack.style === "ranged"
      ? resolveRanged
      : resolveMelee;
  return concluded(game, attack, target, resolve(game, attack, target));
}

/** The same once the attacker has rolled, as for a spell at several targets. */
export function landAttack(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: number,
): AttackResult {
  if (attack.damage.level)
    return concluded(game, attack, target, dodged(game, attack, target, successes));
  const defense = successes > 0 ? sr5Defense(game, target, attack) : null;
  const rolls = defense ? [rollHits(game.play, defense, successes)] : [];
  return concluded(
    game,
    attack,
    target,
    struckSr5(game, attack, target, successes, rolls, rolls[0]),
  );
}

function concluded(
  game: Game,
  attack: Attack,
  target: Combatant,
  resolution: Resolution,
): AttackResult {
  const { by: attacker, style } = attack;
  const { outcome, hit } = resolution;
  changeFighter(game, attacker, ({ phase }) => ({ phase: phase === "up" ? "acting" : phase }));
  game.happened({
    kind: "attacked",
    attacker,
    target,
    style,
    hit: outcome === "hit",
    isCounter: false,
  });
  if (outcome === "countered" && hit)
    game.happened({
      kind: "attacked",
      attacker: target,
      target: attacker,
      style: style === "will" ? "melee" : style,
      hit: true,
      isCounter: true,
    });
  return { attack, target, ...resolution };
}

function classicTn(game: Game, who: Combatant, tn: Parts = { "": USUAL_TN }): Parts {
  return { ...tn, wounds: woundModifier(bodyOfFighter(game, who)) };
}

function attackTest(game: Game, { label, by, pool, tn, about, style }: Attack): Test {
  return { label, by, pool, about, isMagical: style === "astral", tn: classicTn(game, by, tn) };
}

function resolveRanged(game: Game, attack: Attack, target: Combatant): Resolution {
  const roll = rollTest(game.play, attackTest(game, attack));
  const resolution = dodged(game, attack, target, roll.successes);
  return { ...resolution, rolls: [roll, ...resolution.rolls] };
}

function dodged(game: Game, attack: Attack, target: Combatant, successes: number): Resolution {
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

function resolveSr5(game: Game, attack: Attack, target: Combatant): Resolution {
  const { label, by, limit, about, edge } = attack;
  const pool = { ...attack.pool, wounds: -woundDice(bodyOfFighter(game, by)) };
  const test = {
    label,
    by,
    pool,
    limit,
    about,
    use: edge,
    edge: isSpirit(by) ? spiritEdge(game, by) : undefined,
    isMagical: attack.style === "astral",
  };
  const defense = sr5Defense(game, target, attack);
  const { ours, theirs } = defense
    ? rollAgainst(game.play, test, defense)
    : { ours: rollHits(game.play, test), theirs: undefined };
  return struckSr5(game, attack, target, ours.successes, theirs ? [ours, theirs] : [ours], theirs);
}

function struckSr5(
  game: Game,
  { damage, style }: Attack,
  target: Combatant,
  hits: number,
  rolls: Roll[],
  defense: Sr5Roll | undefined,
): Resolution {
  const net = hits - (defense?.successes ?? 0);
  if (net <= 0) return { rolls, net, outcome: net === 0 && hits > 0 ? "graze" : "miss", hit: null };
  return {
    rolls,
    net,
    outcome: "hit",
    hit: inflict(game, target, damage, { successes: net, style }),
  };
}
