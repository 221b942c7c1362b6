import { allOnes } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Test } from "../../../editions/classic/rules/tests";
import { rollOpposed, rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { mostPoolDice } from "../../../game/rolls/defaulting";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import type { Track } from "../../../rules/harm/wounds";
import { attackTopics } from "../../../rules/rolls/topics";
import { ROUNDS } from "../../../rules/sheet/ammunition";
import type { Arms } from "../actions/arms";
import { astralArms, bodyArms, shapeBlow, weaponArms, wieldsFocus } from "../actions/arms";
import type { Attack, Resolution } from "../actions/attack";
import { attackDraft, canDefend, defenseDraft } from "../actions/attack-test";
import { drawOn, poolFor } from "../actions/pools";
import { meleeWeapons, reachLead } from "../actions/reach";
import type { Landing } from "../actions/resist";
import { isHarmless } from "../actions/resist";
import { bestOf, UNARMED } from "../actions/skills";
import { isSurprisedBy } from "../actions/surprise";
import { stagedUp, USUAL_TN } from "../rules/damage";
import type { Combatant } from "../state";
import type { PoolPlan } from "./defense";
import { planDefense } from "./defense";
import { inflictClassic } from "./resist";

/** SR1's and SR3's attacks: a dodge against a shot, and an exchange in melee. */

export function resolveClassic(game: Game, attack: Attack, target: Combatant): Resolution {
  const resolve = attack.style === "ranged" ? resolveRanged : resolveMelee;
  return resolve(game, attack, target);
}

export function classicAttackTest(
  game: Game,
  attack: Attack,
  target: Combatant | undefined,
): Test & { family: "classic" } {
  const lead = target ? leadOver(game, attack, target) : 0;
  return {
    family: "classic",
    ...attackDraft(game, attack, target),
    tn: { ...(attack.tn ?? { "": USUAL_TN }), ...reachPart(lead) },
  };
}

function leadOver(game: Game, attack: Attack, target: Combatant): number {
  if (attack.style === "ranged") return 0;
  const { reach } = defensiveArms(game, target, attack.style, attack.damage.track);
  return reachLead(game, attack, beingOf(game, target), reach);
}

/** Whoever has the longer Reach lowers their own target number by the difference. */
function reachPart(lead: number): Parts {
  return lead > 0 ? { "for Reach": -lead } : {};
}

function resolveRanged(game: Game, attack: Attack, target: Combatant): Resolution {
  const roll = rollTest(game.play, classicAttackTest(game, attack, target));
  const { ammo } = attack.damage;
  const misfires = ammo && ROUNDS.classic[ammo]?.misfires && !roll.successes && allOnes(roll.dice);
  const resolution = misfires
    ? misfire(game, attack)
    : resolveDodge(game, attack, target, roll.successes);
  return { ...resolution, rolls: [roll, ...resolution.rolls] };
}

/** The firer takes one round, and has no pool dice against it. */
function misfire(game: Game, { by, damage }: Attack): Resolution {
  const roll = rollTotal(game.play, {
    label: "Misfire",
    by: beingOf(game, by).roller,
    count: 1,
    stakes: "successes against the firer",
  });
  const hit = inflictClassic(game, by, damage, { successes: roll.total, poolDice: 0 });
  return { rolls: [roll], net: 0, outcome: "misfire", hit };
}

/** How a defender's pool is used if they have no say in it. Someone who is surprised has none to use. */
function settledPlan(
  game: Game,
  { by }: Attack,
  target: Combatant,
  given?: number,
): PoolPlan | undefined {
  if (isSurprisedBy(game, target, by)) return { avoid: 0, resist: 0 };
  return given === undefined ? undefined : { avoid: given };
}

export function resolveDodge(
  game: Game,
  attack: Attack,
  target: Combatant,
  successes: number,
): Resolution {
  if (successes === 0) return { rolls: [], net: 0, outcome: "miss", hit: null };
  const { damage, style, rounds = 1, unavoidable } = attack;
  const pool = poolFor(game, target);
  const given = attack.dodge ?? (isHarmless(game, target, damage, style) ? 0 : undefined);
  const plan = settledPlan(game, attack, target, given) ?? planDefense(game, target, pool, "Dodge");
  const dodge =
    plan.avoid > 0 &&
    rollTest(game.play, {
      ...defenseDraft(game, target, style),
      label: "Dodge",
      pool: drawOn(game, target, pool, plan.avoid),
      tn: { "": USUAL_TN, "for the burst": Math.floor(rounds / 3), ...attack.defense },
      needs: successes + 1,
    });
  const rolls = dodge ? [dodge] : [];
  const net = successes - (dodge ? dodge.successes : 0);
  if (net < 0 && !unavoidable) return { rolls, net, outcome: "miss", hit: null };
  const hit = inflictClassic(game, target, damage, {
    successes: net,
    style,
    rounds,
    poolDice: plan.resist,
  });
  return { rolls, net, outcome: "hit", hit };
}

/** Null for a defender who has no dice to fight back with. */
function meleeDefense(game: Game, attack: Attack, target: Combatant) {
  const defense = fightingBack(game, attack, target);
  if (!defense) return null;
  const { arms, test, most } = defense;
  const poolName = poolFor(game, target);
  const given = attack.style === "will" ? 0 : attack.dodge;
  const plan =
    settledPlan(game, attack, target, given) ?? planDefense(game, target, poolName, "Fight", most);
  const pool = { ...test.pool, ...drawOn(game, target, poolName, plan.avoid) };
  return total(pool) > 0 ? { arms, plan, test: { ...test, pool } } : null;
}

function resolveMelee(game: Game, attack: Attack, target: Combatant): Resolution {
  const { by, style, damage } = attack;
  const defense = meleeDefense(game, attack, target);
  const test = classicAttackTest(game, attack, target);
  const rolls = defense
    ? rollOpposed(game.play, test, defense.test)
    : ([rollTest(game.play, test)] as const);
  const [ours, theirs] = rolls;
  const net = ours.successes - (theirs?.successes ?? 0);
  const exchange = { rolls: [...rolls], net };
  // Immunity meets a weapon's own Power, before any staging.
  const strike = (victim: Combatant, blow: Blow, margin: number, landing: Landing) =>
    inflictClassic(
      game,
      victim,
      isHarmless(game, victim, blow, landing.style) ? blow : stagedUp(blow, margin),
      landing,
    );
  if (net >= 0) {
    const poolDice =
      style === "will" ? 0 : (defense?.plan ?? settledPlan(game, attack, target))?.resist;
    return { ...exchange, outcome: "hit", hit: strike(target, damage, net, { style, poolDice }) };
  }
  const mayStrikeBack = defense && !beingOf(game, target).spares(beingOf(game, by));
  const plain = mayStrikeBack && defense.arms.blow();
  const counter = plain && shapeBlow(game, target, plain, defense.arms);
  const hit = counter
    ? strike(by, counter, -net, { style: style === "will" ? "melee" : style })
    : null;
  return { ...exchange, outcome: "countered", hit };
}

/** The test with which a defender fights back, before any pool dice. Null if they cannot. */
export function fightingBack(game: Game, attack: Attack, target: Combatant) {
  if (!canDefend(game, target)) return null;
  const arms = defensiveArms(game, target, attack.style, attack.damage.track);
  const dice = arms.dice();
  const { pool, defaulting = 0, about = [] } = dice;
  const test = {
    ...defenseDraft(game, target, attack.style, [
      ...(arms.about ?? []),
      ...about,
      ...attackTopics(attack.style),
    ]),
    against: attack.by,
    pool,
    tn: {
      "": USUAL_TN,
      defaulting,
      ...reachPart(-leadOver(game, attack, target)),
      ...attack.defense,
    },
  };
  return { arms, test, most: mostPoolDice(dice) };
}

/** What an SR3 defender fights back with: whichever they are best at. */
function defensiveArms(game: Game, who: Combatant, style: AttackStyle, track: Track): Arms {
  const being = beingOf(game, who);
  const weapons = meleeWeapons(being).filter(({ damage }) => damage?.level);
  if (style === "astral")
    return astralArms(
      game,
      who,
      "classic",
      track,
      weapons.find((one) => wieldsFocus(game, who, one)),
    );
  const best = bestOf(being, [...weapons.map(({ skill }) => skill), UNARMED]);
  const weapon = weapons.find(({ skill }) => skill === best);
  return weapon ? weaponArms(game, who, "classic", weapon) : bodyArms(game, who, "classic");
}
