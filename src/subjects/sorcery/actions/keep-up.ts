import { beingOf } from "../../../game/beings/being";
import { placed } from "../../../game/beings/effects";
import { requireNoSpells } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import { requireRoomForWard, wardOfSpell } from "../../../game/wards";
import type { Change } from "../../../rules/magic/effects";
import type { SpellStrength } from "../../../rules/magic/spell-table/row";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isCharacter } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { isUnseen } from "../../../rules/secrets";
import { combatHere } from "../../combat/actions/fighters";
import type { Combatant } from "../../combat/state";
import type { GivenOrder } from "../../service/actions/orders";
import { workingOf } from "../rules/spells";
import type { SpellDrainDue, SpellHolder } from "../state";
import { changesOf, isOutdone, strengthOf } from "./enchantments";
import { holderFor } from "./holders";
import type { SpellOutcome } from "./land";
import { awaitPermanence } from "./permanence";
import type { SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";
import { stanch } from "./stabilize";
import { offerSpellStruggle } from "./struggle";
import { holdsOf, requireRoomToSustain, sustain } from "./upkeep";

/** What becomes of a spell that lasts, once it has been cast. */

/** What a spell now does to one subject. */
export interface SpellBoon {
  /** Null for an object or a place. */
  target: Combatant | null;
  strength: SpellStrength;
  changes: Change[];
  /** A stronger spell of its sort is on them already. */
  isOutdone: boolean;
}

export interface Upkeep {
  holder: SpellHolder | undefined;
  /** The turns until it is permanent, if it is that sort of spell. */
  turns: number | undefined;
  isInCombat: boolean;
  boons: SpellBoon[];
  offers: Offer[];
}

interface Result {
  successes: number;
  outcomes: SpellOutcome[];
  drain: SpellDrainDue;
  holder: SpellHolder | undefined;
}

/** A permanent spell is sustained at first, unless its damage or its healing is done at once. */
function isKeptUp(spell: KnownSpell): boolean {
  const { duration } = spell;
  return duration === "sustained" || (duration === "permanent" && workingOf(spell) === "other");
}

/** Checks that the caster could sustain the spell, and gives what would hold it for them. */
export function readyToSustain(
  game: Game,
  { caster, input, lore }: SpellPlan,
): SpellHolder | undefined {
  if (!isKeptUp(input.spell)) return undefined;
  if (lore.own.barrier) requireRoomForWard(game, isUnseen(caster));
  const holder = holderFor(game, caster, input.spell, input.force);
  if (!holder) requireRoomToSustain(game, caster);
  else if (isCharacter(caster)) requireNoSpells(game, caster, `Casting into ${holder.name}`);
  return holder;
}

/** Those whom the spell is on. One that has changes and no target is on its caster. */
function bearersOf(game: Game, plan: SpellPlan, { successes, outcomes }: Result) {
  const { caster, marks, lore } = plan;
  const isSense = lore.row?.aim === "sense";
  // Those who resist a sense are what it finds, and do not bear it.
  const bearers = outcomes.flatMap(({ target, net }, at) =>
    target && net > 0 && refreshed(game, target) && !(isSense && marks[at]?.resistance)
      ? [{ target, net }]
      : [],
  );
  const isOnCaster = isSense ? bearers.length === 0 : marks.length === 0 && lore.grants.length > 0;
  return isOnCaster ? [{ target: caster, net: successes }] : bearers;
}

export function keepUp(
  game: Game,
  plan: SpellPlan,
  result: Result,
  givenOrder: GivenOrder | null,
): Upkeep | null {
  const { family, magic, marks, lore } = plan;
  const { spell, force } = plan.input;
  const { successes, outcomes, drain, holder } = result;
  const caster = refreshed(game, plan.caster);
  if (!isKeptUp(spell) || !caster || !beingOf(game, caster).isStanding) return null;
  const bearers = bearersOf(game, plan, result);
  const best = Math.max(0, ...outcomes.map(({ net }) => net));
  if (successes === 0 || (marks.length > 0 && best === 0 && bearers.length === 0)) return null;
  const data = {
    spell: spell.name,
    category: spell.category,
    family,
    force,
    successes,
    dispelled: 0,
    magic,
    drain,
    grants: lore.grants,
    ...(lore.own === lore.row?.effect && { row: lore.row.name }),
    ...(holder && { heldBy: holder }),
  };
  const sustained = sustain(game, caster, data, bearers, givenOrder?.order);
  const holds = holdsOf(game, sustained);
  const boons: SpellBoon[] = holds.map((hold) => ({
    target: placed(game, hold).target,
    strength: strengthOf(game, hold),
    changes: changesOf(game, hold),
    isOutdone: isOutdone(game, hold),
  }));
  const strength = { net: best || successes, force, magic };
  if (holds.length === 0) boons.push({ target: null, strength, changes: [], isOutdone: false });
  const barrier = lore.own.barrier?.(strength);
  if (barrier) wardOfSpell(game, sustained, caster, { name: spell.name, force: barrier });
  const isPermanent = spell.duration === "permanent";
  for (const { target } of lore.own.stabilizes ? bearers : [])
    stanch(game, target, isPermanent ? sustained : null);
  const offers = lore.own.canBeFought ? holds.map((hold) => offerSpellStruggle(game, hold)) : [];
  const turns = isPermanent
    ? SPELL_RULES[family].turnsToPermanence(plan, drain, successes)
    : undefined;
  if (turns !== undefined) awaitPermanence(game, sustained, turns);
  return { holder, turns, isInCombat: combatHere(game) !== undefined, boons, offers };
}
