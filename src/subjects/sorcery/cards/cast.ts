import type { Card, Line } from "../../../cards/card";
import { costsText } from "../../../cards/costs";
import { namedRollLine, rollLine } from "../../../cards/dice/roll";
import { bold, code, facts } from "../../../cards/markup";
import { healthWord, outwardly } from "../../../cards/roster/seen";
import { drainLines, injuryText, trackText } from "../../../cards/roster/wounds";
import { successesText } from "../../../editions";
import { successesOf } from "../../../editions/any-test";
import { trackSizes } from "../../../rules/harm/wounds";
import { isCharacter, isSame } from "../../../rules/play";
import { about, nameOf } from "../../../rules/secrets";
import { someOf } from "../../../text/names";
import { capitalize, count, diceCount, listOf } from "../../../text/words";
import type { Hit } from "../../combat/actions/resist";
import { harmText, hitLines } from "../../combat/cards/attack";
import type { Combatant } from "../../combat/state";
import { serviceCostLine } from "../../service/cards";
import type { Casting } from "../actions/cast";
import type { Dispelling } from "../actions/dispel";
import type { SpellDrainResult } from "../actions/drain";
import type { SpellOutcome } from "../actions/land";
import type { SpellMark, SpellPlan } from "../actions/plan";
import type { StraySpell } from "../actions/scatter";
import type { SpellStruggle } from "../actions/struggle";
import { doesDamage } from "../rules/spells";
import { boonLines, upkeepLine, upkeepShortcuts } from "./lasting";

function spellDrainLines(mage: Combatant, drain: SpellDrainResult | null): Line[] {
  if (!drain) return [];
  if (isCharacter(mage)) return drainLines(mage, drain);
  return [
    rollLine(drain.roll),
    drain.boxes > 0 && about(mage, `${nameOf(mage)}: ${injuryText(drain)}`),
  ];
}

function outcomeLines(
  plan: SpellPlan,
  { target, rolls, net, hit, healing, aftermath }: SpellOutcome,
): Line[] {
  const name = target ? nameOf(target) : "The object";
  const dice = rolls.map(namedRollLine);
  if (hit) return [...dice, ...hitLines(hit), aftermath];
  if (healing) {
    const { character, boxes, woke } = healing;
    const whole = facts(
      `${name} heals ${count(boxes, "box", "boxes")}`,
      trackText("physical", character, trackSizes(character)),
      woke && bold("wakes"),
    );
    return [outwardly(character, whole, `${name} is ${healthWord(character)}.`)];
  }
  // The lines of a spell that nobody resisted go straight to what it does.
  if (net > 0 && rolls.length === 0 && plan.lore.row?.aim === "friend") return [];
  return [
    ...dice,
    net > 0
      ? `${name}: the spell works, with ${bold(successesText(plan.family, net, "net"))}.`
      : plan.marks.length > 1 && `${name} is untouched.`,
  ];
}

function castHeadline({
  plan,
  roll,
  warding,
  outcomes,
  scatter,
  drain,
  isBlind,
}: Casting): Pick<Card, "title" | "tone"> {
  const [caster, { name }] = [nameOf(plan.caster), plan.input.spell];
  const [only] = plan.marks.length === 1 ? outcomes : [];
  const whom = only?.target ? nameOf(only.target) : "the object";
  const harm = only?.hit?.harm;
  const fall = drain?.died ? "dies" : drain?.knockedOut && "collapses";
  const said = (title: string, isGood: boolean) =>
    fall
      ? { title: `${title}, and ${caster} ${fall}`, tone: "grim" as const }
      : { title, tone: isGood ? ("good" as const) : ("bad" as const) };
  if (isBlind && plan.test.against)
    return said(`${caster} cannot find ${nameOf(plan.test.against)} to cast ${name} at`, false);
  if (scatter) return said(`${caster}'s ${name} goes wide`, false);
  if (successesOf(roll) === 0) return said(`${caster}'s ${name} fails`, false);
  if (successesOf(warding) >= successesOf(roll))
    return said(`A ward stops ${caster}'s ${name}`, false);
  const isOnCaster = only?.target && isSame(only.target, plan.caster) && !only.healing && !only.hit;
  if (!only || (isOnCaster && only.net > 0))
    return said(
      `${caster} casts ${name}`,
      outcomes.length === 0 || outcomes.some(({ net }) => net > 0),
    );
  if (
    only.net === 0 &&
    only.rolls.length === 0 &&
    !plan.marks[0]?.resistance &&
    !doesDamage(plan.input.spell)
  )
    return said(`${caster}'s ${name} has no effect on ${whom}`, false);
  if (only.net === 0 || (only.hit && !harm))
    return said(`${capitalize(whom)} withstands ${caster}'s ${name}`, false);
  if (harm) return said(`${caster}'s ${name} ${harmText(harm)}`, true);
  return said(
    only.healing ? `${caster} heals ${whom}` : `${caster} casts ${name} on ${whom}`,
    true,
  );
}

function isResistingPlayer({ target, resistance }: SpellMark): boolean {
  return resistance !== null && target !== null && isCharacter(target) && target.ownerId !== null;
}

function willingLine({ marks }: SpellPlan): Line {
  const names = marks.flatMap(({ target, isWilling }) =>
    target && isWilling ? nameOf(target) : [],
  );
  return (
    names.length > 0 && `${capitalize(someOf(names))} ${names.length > 1 ? "are" : "is"} willing.`
  );
}

export function castCard(casting: Casting): Card {
  const { plan, roll, scatter, upkeep, drain } = casting;
  const {
    caster,
    input: { spell, force, level, reckless },
  } = plan;
  const { radius } = plan;
  return {
    ...castHeadline(casting),
    lines: [
      about(
        caster,
        facts(`Force ${force}`, doesDamage(spell) && level, spell.area && `${radius} m radius`),
      ),
      willingLine(plan),
      roll && rollLine(roll),
      casting.warding && namedRollLine(casting.warding),
      ...casting.defenses.map(namedRollLine),
      ...casting.outcomes.flatMap((outcome) => outcomeLines(plan, outcome)),
      ...(upkeep?.boons ?? []).flatMap((boon) => boonLines(plan, boon)),
      scatter && rollLine(scatter.roll),
      scatter && "The GM says who stands where it comes down.",
      ...spellDrainLines(caster, drain),
      upkeep && upkeepLine(plan, upkeep),
      serviceCostLine(casting.givenOrder),
    ],
    notes: [
      facts(costsText(casting.costs), reckless && "a Simple Action"),
      casting.isBlind && "Nothing is cast, and there is no Drain.",
      !caster.hidden &&
        !doesDamage(spell) &&
        plan.marks.some(isResistingPlayer) &&
        "To ask a friend not to resist, add willing:true.",
      spell.category === "detection" &&
        (plan.lore.row?.aim ?? "sense") === "sense" &&
        "The detail grows with each net success, up to 4.",
    ],
    offers: [
      scatter?.offer,
      ...(upkeep?.offers ?? []),
      ...casting.outcomes.flatMap(({ hit }) => hit?.harm?.card?.offers ?? []),
    ],
    shortcuts: upkeep ? upkeepShortcuts(plan, upkeep) : [],
  };
}

export function strayCard({ name }: StraySpell, hits: Hit[]): Card {
  return {
    title: `The stray ${name} catches ${someOf(hits.map(({ victim }) => nameOf(victim))) || "nobody"}`,
    tone: hits.some(({ harm }) => harm) ? "bad" : "plain",
    lines: hits.flatMap(hitLines),
    offers: hits.flatMap(({ harm }) => harm?.card?.offers ?? []),
  };
}

export function dispelCard({
  mage,
  spell,
  holder,
  rolls,
  removed,
  isOver,
  drain,
}: Dispelling): Card {
  const { spell: name, successes, dispelled } = spell.data;
  const [deed, tone] =
    removed > 0 ? (["weakens", "good"] as const) : (["fails to dispel", "bad"] as const);
  return {
    title: `${nameOf(mage)} ${isOver ? "dispels" : deed} ${name}`,
    tone: drain?.knockedOut ? "grim" : tone,
    lines: [
      ...rolls.map(namedRollLine),
      !isOver &&
        about(holder, `The spell has ${successes - dispelled - removed} of its ${successes} left.`),
      ...spellDrainLines(mage, drain),
    ],
  };
}

export function spellStruggleCard({ victim, spell, roll, isFree, offer }: SpellStruggle): Card {
  return {
    title: `${nameOf(victim)} ${isFree ? "throws off" : "is still under"} ${spell}`,
    tone: isFree ? "good" : "bad",
    lines: [roll ? rollLine(roll) : `${nameOf(victim)} has no dice to fight it with.`],
    offers: [offer],
  };
}

export function guardCard(
  guardian: Combatant,
  subjects: Combatant[],
  { size, each }: { size: number; each: number },
): Card {
  const whom = subjects.every((one) => isSame(one, guardian))
    ? ""
    : ` ${listOf(subjects.map(nameOf))}`;
  return {
    title: `${nameOf(guardian)} guards${whom} against spells`,
    tone: "good",
    lines: [
      about(
        guardian,
        facts(
          `${capitalize(diceCount(size))} a turn`,
          each < size && `${each} at most against one spell`,
        ),
      ),
    ],
    notes: [`The dice are used automatically, until ${code("/spell drop")}.`],
  };
}
