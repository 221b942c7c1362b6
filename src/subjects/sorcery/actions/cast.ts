import { total } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import type { AnyRoll } from "../../../editions/any-test";
import { buildAnyTest, rollAnyTest, successesOf } from "../../../editions/any-test";
import { pushes } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import { requireFree, requireMayHarm, requireThere } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import { pay } from "../../../game/roster/characters";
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
import { orderForMagic, readyForMagic, requirePlanes } from "./casters";
import { wardTest } from "./crossing";
import type { SpellDrainResult } from "./drain";
import { drainOf, oweSpellDrain, spellDrainTest, takeSpellDrain } from "./drain";
import { hiddenBy, resistIllusions } from "./illusions";
import type { Upkeep } from "./keep-up";
import { keepUp, readyToSustain } from "./keep-up";
import type { SpellOutcome } from "./land";
import { landSpell, spellAttack } from "./land";
import type { CastInput, SpellPlan } from "./plan";
import { planSpell } from "./plan";
import type { Scatter } from "./scatter";
import { scatterSpell } from "./scatter";
import { spendSpellPool } from "./spell-pool";
import { SPELL_RULES } from "./spell-rules";
import { consents } from "./willing";

export interface Casting {
  plan: SpellPlan;
  roll: AnyRoll | null;
  /** The roll of a ward that met the spell alone. */
  warding: AnyRoll | null;
  defenses: Roll[];
  /** Rolls scatter for an SR5 area spell that missed its mark. */
  scatter: Scatter | null;
  outcomes: SpellOutcome[];
  drain: SpellDrainResult | null;
  upkeep: Upkeep | null;
  /** Whether the caster could not see the target, and so cast nothing. */
  isBlind?: boolean;
  costs: Costs;
  givenOrder: GivenOrder | null;
}

const NOTHING_CAST: Omit<Casting, "plan"> = {
  roll: null,
  warding: null,
  defenses: [],
  scatter: null,
  outcomes: [],
  drain: null,
  upkeep: null,
  isBlind: true,
  costs: {},
  givenOrder: null,
};

/** The caster resists any invisibility of the target's. A refusal would forget that roll, so only a later try is refused. */
function findsTarget(game: Game, { caster, family, test, input }: SpellPlan): boolean {
  const { against: target } = test;
  if (!target) return true;
  const isUnseen = () =>
    !SPELL_RULES[family].onlookers.canCastBlind &&
    hiddenBy(game, beingOf(game, caster), beingOf(game, target)) !== undefined;
  if (isUnseen()) {
    game.play.forbid(
      "the need to see the target",
      `${nameOf(caster)} cannot see ${nameOf(target)}, and so cannot aim ${input.spell.name} at them.`,
    );
    return true;
  }
  resistIllusions(game, caster, target, "sight");
  return !isUnseen();
}

/** The casting, spell defense, each target, and then the Drain. */
export function cast(game: Game, who: Combatant, given: CastInput): Casting {
  const { play } = game;
  const caster = readyForMagic(game, who);
  requireFree(game, caster);
  const plan = planSpell(game, caster, given, (target) => consents(game, caster, given, target));
  const { spell, targets, reagents, spellPool, drainPool } = plan.input;
  for (const target of targets) requireThere(game, target);
  requirePlanes(game, caster, targets, spell);
  for (const { target, resistance } of plan.marks)
    if (target && (resistance || doesDamage(spell))) requireMayHarm(game, caster, target);
  const holder = readyToSustain(game, plan);
  for (const target of workingOf(spell) === "indirect" ? targets : [])
    foreseeDefense(game, spellAttack(plan, {}), target, { isDefended: !plan.test.threshold });
  if (total(buildAnyTest(play, plan.test).pool) <= 0 && !pushes(given.edge))
    refuse(`${nameOf(caster)} has no dice to cast with.`);
  const costs = reagents ? { reagents } : {};
  const least = drainOf(game, plan, 0);
  if (least) spellDrainTest(game, caster, least, drainPool);
  if (isCharacter(caster)) requireFunds(play, caster, costs);
  if (!findsTarget(game, plan)) return { ...NOTHING_CAST, plan };
  spendSpellPool(game, caster, spellPool, drainPool);
  const givenOrder = orderForMagic(game, caster, spell.name, doesDamage(spell));

  if (least) oweSpellDrain(game, caster, least, drainPool);
  const roll = rollAnyTest(play, plan.test, plan.test.threshold);
  const owed = drainOf(game, plan, successesOf(roll), roll?.system === "classic" && roll.botch);
  if (owed) oweSpellDrain(game, caster, owed, drainPool);
  if (isCharacter(caster)) pay(game, caster, costs);
  spendAid(game, plan.aide, plan.aid);
  const warding = rollAnyTest(play, successesOf(roll) > 0 ? wardTest(plan) : null);
  const successes = Math.max(0, successesOf(roll) - successesOf(warding));
  const landing = roll && successes > 0 ? landSpell(game, plan, roll, successesOf(warding)) : null;
  const isWide = plan.test.threshold !== undefined && successes < plan.test.threshold;
  const scatter = isWide ? scatterSpell(game, plan, successes) : null;

  const drain = owed && takeSpellDrain(game, caster, owed, drainPool);
  const { defenses = [], outcomes = [] } = landing ?? {};
  const upkeep =
    owed && keepUp(game, plan, { successes, outcomes, drain: owed, holder }, givenOrder);
  finishIfIdle(game, givenOrder?.order.id ?? null);
  return { plan, roll, warding, defenses, scatter, outcomes, drain, upkeep, costs, givenOrder };
}
