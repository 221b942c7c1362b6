import { targetNumber } from "../../../dice/classic";
import type { Parts } from "../../../dice/parts";
import { addParts, sum } from "../../../dice/parts";
import type { Roll } from "../../../dice/roll";
import { withEarlier } from "../../../dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import type { AnyRoll } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import type { Healing } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Blow } from "../../../rules/harm/blow";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isCharacter } from "../../../rules/play";
import type { Attack } from "../../combat/actions/attack";
import { inflict, landAttack } from "../../combat/actions/attack";
import type { Hit } from "../../combat/actions/resist";
import { boxesOn, wound } from "../../combat/actions/wound";
import type { Combatant } from "../../combat/state";
import { spendAid } from "../../service/actions/aid";
import { directBoxes, workingOf } from "../rules/spells";
import { afterAcid } from "./acid";
import { hateOf } from "./aids";
import type { Casting } from "./cast";
import { wardDice } from "./crossing";
import { counterDice, countersRaised, counterTest, isCovered, spendCounter } from "./defense";
import { mend } from "./mend";
import type { SpellMark, SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";

/** What a spell that has been cast does to each of its targets. */

/** What a spell did to one target. */
export interface SpellOutcome {
  target: Combatant | null;
  /** Its resistance or its defense. */
  rolls: Roll[];
  /** What is left of the successes. At 0 the spell did not take. */
  net: number;
  hit?: Hit | null;
  healing?: Healing;
  /** What acid did beside its damage, as a sentence. */
  aftermath?: string;
}

/** An SR3 area spell is rolled once against the lowest TN, and its dice are counted again for each higher one. */
function successesAgainst(roll: AnyRoll, { harder }: SpellMark): number {
  if (roll.system !== "classic" || harder === 0) return roll.successes;
  const tn = targetNumber({ ...roll.tn, harder });
  return withEarlier(roll)
    .flatMap(({ dice }) => dice)
    .filter((die) => die >= tn).length;
}

export function landSpell(
  game: Game,
  plan: SpellPlan,
  roll: AnyRoll,
  /** The successes that a ward has taken from it. */
  warded: number,
): Pick<Casting, "defenses" | "outcomes"> | null {
  const { threshold } = plan.test;
  if (threshold && roll.successes - warded < threshold) return null;
  // An SR5 area attack allows no defense for the dice to join.
  const counters = threshold ? [] : countersRaised(game, plan);
  const rolled = counters.flatMap((counter) => {
    spendCounter(game, counter);
    if (!SPELL_RULES[plan.family].rollsSpellDefense) return [];
    const { test, aide, aid } = counterTest(game, plan, counter);
    const defense = rollAnyTest(game.play, test, roll.successes);
    spendAid(game, aide, aid);
    return defense ? [{ counter, defense }] : [];
  });
  const outcomes = plan.marks.map((mark) => {
    const stopped = sum(
      rolled
        .filter(({ counter }) => isCovered(counter, mark.target))
        .map(({ defense }) => defense.successes),
    );
    const through = Math.max(0, successesAgainst(roll, mark) - warded - stopped);
    const help = { ...counterDice(plan, counters, mark.target), ...wardDice(plan) };
    const outcome = strikeMark(game, plan, mark, through, help);
    return { ...outcome, aftermath: afterAcid(game, outcome.hit) };
  });
  return { defenses: rolled.map(({ defense }) => defense), outcomes };
}

/** The damage of an indirect spell. */
export function spellBlow(
  family: ShadowrunFamily,
  { element, track }: Pick<KnownSpell, "element" | "track">,
  force: number,
  level?: WoundLevel,
): Blow {
  return {
    family,
    power: force,
    level,
    track: track ?? "physical",
    element: element ?? undefined,
    ...SPELL_RULES[family].blow(force),
  };
}

/** The attack that an indirect spell comes to. */
export function spellAttack(
  { caster, test, input, isEffortless }: SpellPlan,
  defense: Parts,
): Attack {
  const damage = spellBlow(test.family, input.spell, input.force, input.level);
  return {
    label: test.label,
    by: caster,
    style: "ranged",
    pool: test.pool,
    damage,
    defense,
    unavoidable: isEffortless,
  };
}

function strikeMark(
  game: Game,
  plan: SpellPlan,
  mark: SpellMark,
  successes: number,
  help: Parts,
): SpellOutcome {
  const { spell, level } = plan.input;
  const working = workingOf(spell);
  // An earlier target's fall may have taken this one with it.
  const target = mark.target && (refreshed(game, mark.target) ?? null);
  const isGone = mark.target && !(target && beingOf(game, target).isThere);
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
  const roll = rollAnyTest(
    game.play,
    resistance && { ...resistance, pool: addParts(resistance.pool, help) },
    successes,
  );
  const outcome = {
    target,
    rolls: roll ? [roll] : [],
    net: netAgainst(mark, successes - successesOf(roll)),
  };
  if (!target || outcome.net === 0) return outcome;
  if (working === "mending" && isCharacter(target))
    return { ...outcome, healing: mend(game, plan, target, outcome.net) };
  if (working !== "direct") return outcome;
  const track = spell.track ?? "physical";
  const harm = wound(game, target, track, boxesFor(game, plan, target, outcome.net), {
    astral: beingOf(game, target).plane === "astral",
  });
  const blow = {
    family: plan.family,
    power: plan.input.force,
    level,
    track,
    armor: "none",
  } as const;
  return {
    ...outcome,
    hit: { victim: harm.victim, blow, roll: null, harm, knockedDown: false },
  };
}

/** A spell that falls short of what it needs has no net successes at all. */
export function netAgainst({ needs = 1 }: SpellMark, margin: number): number {
  return margin >= needs ? margin : 0;
}

/** A direct spell's boxes, as the target's own edition counts them. */
export function boxesFor(
  game: Game,
  { caster, input: { spell, level } }: SpellPlan,
  target: Combatant,
  net: number,
): number {
  const boxes = directBoxes(net, level);
  return boxesOn(game, target, boxes && boxes + hateOf(game, caster, spell));
}
