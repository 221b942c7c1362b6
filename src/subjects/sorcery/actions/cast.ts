import { total } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import type { AnyRoll } from "../../../editions/any-test";
import { buildAnyTest, rollAnyTest, successesOf } from "../../../editions/any-test";
import { pushes } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import { requireMayHarm, requireThere } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import { pay } from "../../../game/roster/characters";
import { refreshed } from "../../../game/roster/who";
import type { Costs } from "../../../rules/magic/costs";
import { requireFunds } from "../../../rules/magic/costs";
import { isCharacter } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { foreseeDefense } from "../../combat/actions/attack";
import type { Combatant } from "../../combat/state";
import { spendAid } from "../../service/actions/aid";
import type { GivenOrder } from "../../service/actions/orders";
import { finishIfIdle } from "../../service/actions/orders";
import { doesDamage, workingOf } from "../rules/spells";
import type { SpellDrainDue, SustainedSpell } from "../state";
import { orderForMagic, readyForMagic, requirePlanes } from "./casters";
import type { SpellDrainResult } from "./drain";
import { drainOf, oweSpellDrain, spellDrainTest, takeSpellDrain } from "./drain";
import type { SpellOutcome } from "./land";
import { landSpell, spellAttack } from "./land";
import type { CastInput, SpellPlan } from "./plan";
import { planSpell } from "./plan";
import type { Scatter } from "./scatter";
import { scatterSpell } from "./scatter";
import { spendSpellPool } from "./spell-pool";
import { requireRoomToSustain, sustain } from "./upkeep";
import { consents } from "./willing";

export interface Casting {
  plan: SpellPlan;
  roll: AnyRoll | null;
  defenses: Roll[];
  /** Rolls scatter for an SR5 area spell that missed its mark. */
  scatter: Scatter | null;
  outcomes: SpellOutcome[];
  drain: SpellDrainResult | null;
  sustained: SustainedSpell | null;
  costs: Costs;
  givenOrder: GivenOrder | null;
}

/** The casting, spell defense, each target, and then the Drain. */
export function cast(game: Game, who: Combatant, given: CastInput): Casting {
  const { play } = game;
  const caster = readyForMagic(game, who);
  const plan = planSpell(game, caster, given, (target) => consents(game, caster, given, target));
  const { spell, targets, reagents, spellPool, drainPool } = plan.input;
  for (const target of targets) requireThere(game, target);
  requirePlanes(game, caster, targets, spell);
  for (const { target, resistance } of plan.marks)
    if (target && (resistance || doesDamage(spell))) requireMayHarm(game, caster, target);
  if (spell.duration === "sustained") requireRoomToSustain(game, caster);
  for (const target of workingOf(spell) === "indirect" ? targets : [])
    foreseeDefense(game, spellAttack(plan, {}), target, { isDefended: !plan.test.threshold });
  if (total(buildAnyTest(play, plan.test).pool) <= 0 && !pushes(given.edge))
    refuse(`${nameOf(caster)} has no dice to cast with.`);
  const costs = reagents ? { reagents } : {};
  const least = drainOf(game, plan, 0);
  if (least) spellDrainTest(game, caster, least, drainPool);
  spendSpellPool(game, caster, spellPool, drainPool);
  const givenOrder = orderForMagic(game, caster, spell.name, doesDamage(spell));
  if (isCharacter(caster)) requireFunds(play, caster, costs);

  if (least) oweSpellDrain(game, caster, least, drainPool);
  const roll = rollAnyTest(play, plan.test, plan.test.threshold);
  const successes = successesOf(roll);
  const owed = drainOf(game, plan, successes, roll?.system === "classic" && roll.botch);
  if (owed) oweSpellDrain(game, caster, owed, drainPool);
  if (isCharacter(caster)) pay(game, caster, costs);
  spendAid(game, plan.aide, plan.aid);
  const landing = roll && successes > 0 ? landSpell(game, plan, roll) : null;
  const isWide = plan.test.threshold !== undefined && successes < plan.test.threshold;
  const scatter = isWide ? scatterSpell(game, plan, successes) : null;

  const drain = owed && takeSpellDrain(game, caster, owed, drainPool);
  const { defenses = [], outcomes = [] } = landing ?? {};
  const sustained = owed && keepUp(game, plan, { successes, outcomes, drain: owed }, givenOrder);
  finishIfIdle(game, givenOrder?.order.id ?? null);
  return { plan, roll, defenses, scatter, outcomes, drain, sustained, costs, givenOrder };
}

function keepUp(
  game: Game,
  { caster: before, family, magic, input, marks }: SpellPlan,
  {
    successes,
    outcomes,
    drain,
  }: { successes: number; outcomes: SpellOutcome[]; drain: SpellDrainDue },
  givenOrder: GivenOrder | null,
): SustainedSpell | null {
  const { spell, force, grants = [] } = input;
  const caster = refreshed(game, before);
  const took = outcomes.filter(({ net }) => net > 0);
  if (spell.duration !== "sustained" || !caster || !beingOf(game, caster).isStanding) return null;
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
    family,
    force,
    successes,
    dispelled: 0,
    magic,
    drain,
    grants,
  };
  return sustain(game, caster, data, holds, givenOrder?.order);
}
