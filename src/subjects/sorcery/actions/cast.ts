import { targetNumber } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { sum, total } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import { withEarlier } from "../../../dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import { pushes } from "../../../editions/sr5/rules/edge";
import { pay } from "../../../game/characters";
import type { Game } from "../../../game/game";
import type { Healing } from "../../../game/health";
import type { Costs } from "../../../rules/costs";
import { requireFunds } from "../../../rules/costs";
import { isCharacter, isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Attack } from "../../combat/actions/attack";
import { landAttack } from "../../combat/actions/attack";
import { isStanding, refreshed } from "../../combat/actions/bodies";
import { planeOf } from "../../combat/actions/plane";
import { familyOfFighter } from "../../combat/actions/ratings";
import type { Hit } from "../../combat/actions/resist";
import { inflict } from "../../combat/actions/resist";
import { wound } from "../../combat/actions/wound";
import { asLevelBoxes } from "../../combat/rules/damage";
import type { Combatant } from "../../combat/state";
import { spendAid } from "../../service/actions/aid";
import type { Commission } from "../../service/actions/orders";
import { finishIfIdle } from "../../service/actions/orders";
import { directBoxes, doesDamage, spellBlow, workingOf } from "../rules/spells";
import type { TrialRoll } from "../rules/trial";
import { rollTrial, successesOf } from "../rules/trial";
import type { DrainOwed, SustainedSpell } from "../state";
import { commissionFor, isThere, readyForMagic, requirePlanes, requireThere } from "./casters";
import { counterDice, countersRaised, counterTest, isCovered, spendCounter } from "./defense";
import type { SpellDraining } from "./drain";
import { oweSpellDrain, spellDrainTest, takeSpellDrain } from "./drain";
import { mend } from "./mend";
import type { CastOrder, SpellMark, SpellPlan } from "./plan";
import { drainOf, planSpell } from "./plan";
import type { Scatter } from "./scatter";
import { scatterSpell } from "./scatter";
import { spendSpellPool } from "./spell-pool";
import { requireRoomToSustain, sustain } from "./upkeep";

/** What a spell did to one target. */
export interface SpellOutcome {
  target: Combatant | null;
  /** Its resistance or its defense. */
  rolls: Roll[];
  /** What is left of the successes. At 0 the spell did not take. */
  net: number;
  hit?: Hit | null;
  healing?: Healing;
}

export interface Casting {
  plan: SpellPlan;
  roll: TrialRoll | null;
  defenses: Roll[];
  /** For an SR5 area spell that missed its mark. */
  scatter: Scatter | null;
  outcomes: SpellOutcome[];
  drain: SpellDraining | null;
  sustained: SustainedSpell | null;
  costs: Costs;
  commission: Commission | null;
}

/** The casting, spell defense, each target, and then the Drain. */
export function cast(game: Game, who: Combatant, given: CastOrder): Casting {
  const { play } = game;
  const caster = readyForMagic(game, who);
  const plan = planSpell(game, caster, given);
  const { spell, targets, reagents, spellPool, drainPool } = plan.order;
  for (const target of targets) requireThere(game, target);
  requirePlanes(game, caster, targets, spell);
  if (spell.duration === "sustained") requireRoomToSustain(game, caster);
  if (total(play.build(plan.test).pool) <= 0 && !pushes(given.edge))
    refuse(`${nameOf(caster)} has no dice to cast with.`);
  const costs = reagents ? { reagents } : {};
  const least = drainOf(game, plan, 0);
  if (least) spellDrainTest(game, caster, least, drainPool);
  spendSpellPool(game, caster, spellPool, drainPool);
  const commission = commissionFor(game, caster, spell.name, doesDamage(spell));
  if (isCharacter(caster)) requireFunds(play, caster, costs);

  if (least) oweSpellDrain(game, caster, least, drainPool);
  const roll = rollTrial(play, plan.test, plan.test.threshold);
  const successes = successesOf(roll);
  const owed = drainOf(game, plan, successes, roll?.system === "classic" && roll.botch);
  if (owed) oweSpellDrain(game, caster, owed, drainPool);
  if (isCharacter(caster)) pay(game, caster, costs);
  spendAid(game, plan.aide, plan.aid);
  const landing = roll && successes > 0 ? land(game, plan, roll) : null;
  const isWide = plan.test.threshold !== undefined && successes < plan.test.threshold;
  const scatter = isWide ? scatterSpell(game, plan, successes) : null;

  const drain = owed && takeSpellDrain(game, caster, owed, drainPool);
  const { defenses = [], outcomes = [] } = landing ?? {};
  const sustained = owed && keepUp(game, plan, { successes, outcomes, drain: owed }, commission);
  finishIfIdle(game, commission?.order.id ?? null);
  return { plan, roll, defenses, scatter, outcomes, drain, sustained, costs, commission };
}

/** An SR3 area spell is rolled once against the lowest TN, and its dice are counted again for each higher one. */
function successesAgainst(roll: TrialRoll, { harder }: SpellMark): number {
  if (roll.system !== "classic" || harder === 0) return roll.successes;
  const tn = targetNumber({ ...roll.tn, harder });
  return withEarlier(roll)
    .flatMap(({ dice }) => dice)
    .filter((die) => die >= tn).length;
}

function land(
  game: Game,
  plan: SpellPlan,
  roll: TrialRoll,
): Pick<Casting, "defenses" | "outcomes"> | null {
  const { threshold } = plan.test;
  if (threshold && roll.successes < threshold) return null;
  // An SR5 area attack allows no defense for the dice to join.
  const counters = threshold ? [] : countersRaised(game, plan);
  const rolled = counters.flatMap((counter) => {
    spendCounter(game, counter);
    if (plan.family === "sr5") return [];
    const { test, aide, aid } = counterTest(game, plan, counter);
    const defense = rollTrial(game.play, test, roll.successes);
    spendAid(game, aide, aid);
    return defense ? [{ counter, defense }] : [];
  });
  const outcomes = plan.marks.map((mark) => {
    const stopped = sum(
      rolled
        .filter(({ counter }) => isCovered(counter, mark.target))
        .map(({ defense }) => defense.successes),
    );
    const through = Math.max(0, successesAgainst(roll, mark) - stopped);
    return strikeMark(
      game,
      plan,
      mark,
      through,
      plan.family === "sr5" ? counterDice(counters, mark.target) : {},
    );
  });
  return { defenses: rolled.map(({ defense }) => defense), outcomes };
}

/** The attack that an indirect spell comes to. */
export function spellAttack({ caster, test, order }: SpellPlan, defense: Parts): Attack {
  const damage = spellBlow(order.spell, order.force, order.level);
  return {
    label: test.label,
    by: caster,
    style: "ranged",
    pool: test.pool,
    damage,
    defense,
    unavoidable: isSpirit(caster),
  };
}

function strikeMark(
  game: Game,
  plan: SpellPlan,
  mark: SpellMark,
  successes: number,
  help: Parts,
): SpellOutcome {
  const { spell, level } = plan.order;
  const working = workingOf(spell);
  // An earlier target's fall may have taken this one with it.
  const target = mark.target && (refreshed(game, mark.target) ?? null);
  const isGone = mark.target && !(target && isThere(game, target));
  if (successes === 0 || isGone) return { target: mark.target, rolls: [], net: 0 };
  if (target && working === "indirect") {
    const attack = spellAttack(plan, help);
    const { threshold } = plan.test;
    if (threshold)
      return {
        target,
        rolls: [],
        net: successes,
        hit: inflict(game, target, attack.damage, { successes: successes - threshold }),
      };
    const { rolls, net, hit } = landAttack(game, attack, target, successes);
    return { target, rolls, net: hit ? Math.max(1, net) : 0, hit };
  }
  const { resistance } = mark;
  const roll = rollTrial(
    game.play,
    resistance && { ...resistance, pool: { ...resistance.pool, ...help } },
    successes,
  );
  const outcome = {
    target,
    rolls: roll ? [roll] : [],
    net: Math.max(0, successes - successesOf(roll)),
  };
  if (!target || outcome.net === 0) return outcome;
  if (working === "mending" && isCharacter(target))
    return { ...outcome, healing: mend(game, plan, target, outcome.net) };
  if (working !== "direct") return outcome;
  const track = spell.track ?? "physical";
  const harm = wound(game, target, track, boxesFor(game, target, outcome.net, level), {
    astral: planeOf(game, target) === "astral",
  });
  const blow = { power: plan.order.force, level, track, armor: "none" } as const;
  return {
    ...outcome,
    hit: { victim: harm.victim, blow, roll: null, immune: false, harm, knockedDown: false },
  };
}

/** A direct spell's boxes, as the target's own edition counts them. */
export function boxesFor(
  game: Game,
  target: Combatant,
  net: number,
  level: WoundLevel | undefined,
): number {
  const boxes = directBoxes(net, level);
  return boxes > 0 && familyOfFighter(game, target) === "classic" ? asLevelBoxes(boxes) : boxes;
}

function keepUp(
  game: Game,
  { caster: before, family, magic, order, marks }: SpellPlan,
  { successes, outcomes, drain }: { successes: number; outcomes: SpellOutcome[]; drain: DrainOwed },
  commission: Commission | null,
): SustainedSpell | null {
  const { spell, force, grants = [] } = order;
  const caster = refreshed(game, before);
  const took = outcomes.filter(({ net }) => net > 0);
  if (spell.duration !== "sustained" || !caster || !isStanding(game, caster)) return null;
  if (successes === 0 || (marks.length > 0 && took.length === 0)) return null;
  // A spell with changes and no target is on its caster.
  const holds =
    marks.length === 0 && grants.length > 0
      ? [{ target: caster, net: successes }]
      : took.flatMap(({ target, net }) =>
          target && refreshed(game, target) ? [{ target, net }] : [],
        );
  const data = {
    spell: spell.name,
    category: spell.category,
    isSr5: family === "sr5",
    force,
    successes,
    dispelled: 0,
    magic,
    drain,
    grants,
  };
  return sustain(game, caster, data, holds, commission?.order);
}
