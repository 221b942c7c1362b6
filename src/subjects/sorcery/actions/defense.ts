import type { z } from "zod";
import type { Parts } from "../../../dice/parts";
import { sum } from "../../../dice/parts";
import type { AnyTest } from "../../../editions/any-test";
import { tnFrom } from "../../../editions/any-test";
import { beingOf, isSameBeing } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn, endEffects, placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { Change, Effect } from "../../../rules/magic/effects";
import { isCharacter, isSame } from "../../../rules/play";
import { MOST_ON_MENU } from "../../../rules/question";
import { refuse } from "../../../rules/refusal";
import { isUnseen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { someOf } from "../../../text/names";
import { diceCount } from "../../../text/words";
import { fighterRules } from "../../combat/actions/fighter-rules";
import {
  combatantOf,
  combatHere,
  fightersIn,
  poolKeeperOf,
  shiftInitiative,
} from "../../combat/actions/fighters";
import { poolLeft, spendPool } from "../../combat/actions/pools";
import { canAfford, INTERRUPT_COST } from "../../combat/sr5/defense";
import type { Combatant } from "../../combat/state";
import { habitSlot } from "../../combat/state";
import { aidDice, aideOf } from "../../service/actions/aid";
import { doesDamage } from "../rules/spells";
import { guardSchema } from "../state";
import { shieldingDice } from "./aids";
import { magicOf } from "./casters";
import type { SpellPlan } from "./plan";
import { guardEffect } from "./spell-pool";
import { SPELL_RULES, spellRules } from "./spell-rules";

const GUARD_POOL = "spell defense";

/** On each whom those dice cover. */
export const coverEffect: EffectKind = { name: "spell-cover", isUnfelt: true, ended: () => [] };

export interface Guard {
  size: number;
  fromPool: number;
  changes: Change[];
  mostSubjects: number;
}

export interface GuardInput {
  subjects: Combatant[];
  /** The most against one spell. */
  dice?: number;
  sorcery?: number;
  spellPool?: number;
}

/** Takes the place of any that they had. It stands from turn to turn. */
export function raiseGuard(
  game: Game,
  who: Combatant,
  input: GuardInput,
  parent?: Effect,
): Effect<z.infer<typeof guardSchema>> {
  endEffects(game, guardEffect, who);
  const magic = magicOf(game, who);
  const { size, fromPool, changes, mostSubjects } = spellRules(game, who).guard(
    game,
    who,
    input,
    magic,
  );
  if (size === 0) refuse(`${nameOf(who)} has no dice for spell defense.`);
  if (input.subjects.length > mostSubjects)
    game.play.forbid(
      "the limit on spell defense",
      `${nameOf(who)}'s spell defense covers ${mostSubjects} at most.`,
    );
  const held = { source: who, sustained: true };
  const data = { size, each: Math.min(size, input.dice ?? size), fromPool };
  const guard = addEffect(game, guardEffect, {
    ...held,
    target: who,
    name: "dice for spell defense",
    changes,
    data,
    parent,
  });
  for (const target of input.subjects)
    addEffect(game, coverEffect, {
      ...held,
      target,
      name: "spell defense",
      changes: [],
      parent: guard,
    });
  return guard;
}

/** One magician's dice against one spell. */
interface Counter {
  guardian: Combatant;
  dice: number;
  size: number;
  covers: Combatant[];
}

function unwillingTargets({ input, marks }: SpellPlan): Combatant[] {
  return marks.flatMap(({ target, resistance }) =>
    target && (resistance || doesDamage(input.spell)) ? [target] : [],
  );
}

/** Whoever has dice left for some of the spell's targets. */
export function countersTo(game: Game, plan: SpellPlan): Counter[] {
  const { caster } = plan;
  const covered = unwillingTargets(plan).flatMap((target) =>
    beingOf(game, target)
      .rows.flatMap((row) => effectsOfKindOn(game, coverEffect, row))
      .map(({ parentId }) => ({ target, parentId })),
  );
  return [...new Set(covered.map(({ parentId }) => parentId))].flatMap((id) => {
    const { source: guardian, data } = placed(game, game.effects.get(id));
    const { size, each } = guardSchema.parse(data);
    const dice = Math.min(
      each,
      poolKeeperOf(game, guardian) ? poolLeft(game, guardian, GUARD_POOL, size) : size,
    );
    const covers = covered.filter(({ parentId }) => parentId === id).map(({ target }) => target);
    return dice > 0 && !isSameBeing(game, guardian, caster)
      ? [{ guardian, dice, size, covers }]
      : [];
  });
}

/** The counters that were declared ahead, and those that SR5 magicians in the combat now pay initiative for. */
export function countersRaised(game: Game, plan: SpellPlan): Counter[] {
  const declared = countersTo(game, plan);
  const combat = game.play.mayAsk ? combatHere(game) : undefined;
  const busy = [plan.caster, ...declared.map(({ guardian }) => guardian)];
  const interrupts = (combat ? fightersIn(game, combat) : []).flatMap((fighter) => {
    const who = combatantOf(game, fighter);
    // Nobody unseen is asked, or the wait would show that they are there.
    const isAsked =
      isCharacter(who) &&
      !beingOf(game, who).spirit &&
      fighterRules(game, who).hasInterrupts &&
      habitSlot.of(who) === "ask" &&
      !isUnseen(who);
    return isAsked && !busy.some((one) => isSame(one, who))
      ? (interruptingCounter(game, who, plan) ?? [])
      : [];
  });
  return [...declared, ...interrupts];
}

/** It covers the targets on the magician's own side, the players' or the GM's, and the magician first. */
function interruptingCounter(game: Game, guardian: Character, plan: SpellPlan): Counter | null {
  const isPlayers = (who: Combatant) => Boolean(beingOf(game, who).commander?.ownerId);
  const covers = unwillingTargets(plan)
    .filter((target) => !isUnseen(target) && isPlayers(target) === isPlayers(guardian))
    .sort((a, b) => Number(isSame(b, guardian)) - Number(isSame(a, guardian)))
    .slice(0, beingOf(game, guardian).ratingOr("magic", 0));
  const size =
    beingOf(game, guardian).ratingOr("counterspelling", 0) + shieldingDice(beingOf(game, guardian));
  const left = poolLeft(game, guardian, GUARD_POOL, size);
  if (
    covers.length === 0 ||
    left === 0 ||
    !beingOf(game, guardian).isStanding ||
    !canAfford(game, guardian, INTERRUPT_COST)
  )
    return null;
  const [name, whom] = [nameOf(guardian), someOf(covers.map(nameOf))];
  const dice = game.play.ask({
    name: "spell defense",
    of: guardian,
    title: `A spell comes at ${whom}`,
    prompt: `Does ${name} spend ${INTERRUPT_COST} initiative on spell defense?`,
    buttons: [
      { label: `Defend with ${left}`, answer: left },
      { label: "Let it come", answer: 0 },
    ],
    menu: Array.from({ length: Math.min(left - 1, MOST_ON_MENU) }, (_, at) => ({
      label: diceCount(at + 1),
      answer: at + 1,
    })),
  });
  if (dice === 0) return null;
  shiftInitiative(game, guardian, -INTERRUPT_COST);
  game.report(guardian, [`${name} spends ${INTERRUPT_COST} initiative on spell defense.`], {
    outward: true,
  });
  return { guardian, dice, size, covers };
}

export function spendCounter(game: Game, { guardian, dice, size }: Counter): void {
  spendPool(game, guardian, GUARD_POOL, dice, size);
}

/** The test in which spell defense is rolled on its own, with any Aid Sorcery that matches. */
export function counterTest(game: Game, { caster, input }: SpellPlan, { guardian, dice }: Counter) {
  const { category } = input.spell;
  const aide = isCharacter(guardian) ? aideOf(game, guardian, "aid sorcery", category) : undefined;
  const aid = aidDice(aide);
  const test: AnyTest = {
    family: beingOf(game, caster).family,
    label: "Spell defense",
    by: guardian,
    pool: { "set aside": dice, ...aid },
    tn: tnFrom(caster, { Force: input.force }),
    about: ["spell defense", category],
    isMagical: true,
  };
  return { test, aide, aid };
}

/** The part that spell defense adds to an SR5 target's own dice. */
export function counterDice(
  { family }: SpellPlan,
  counters: Counter[],
  target: Combatant | null,
): Parts {
  if (SPELL_RULES[family].rollsSpellDefense) return {};
  return {
    "spell defense": sum(
      counters.filter((counter) => isCovered(counter, target)).map(({ dice }) => dice),
    ),
  };
}

export function isCovered({ covers }: Counter, target: Combatant | null): boolean {
  return target !== null && covers.some((one) => isSame(one, target));
}
