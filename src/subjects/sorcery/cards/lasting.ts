import type { Line, Shortcut } from "../../../cards/card";
import { changeText } from "../../../cards/roster/effects";
import { about, nameOf } from "../../../rules/secrets";
import { TURN } from "../../../text/time";
import { capitalize, clip, count, listOf } from "../../../text/words";
import type { SpellBoon, Upkeep } from "../actions/keep-up";
import type { SpellPlan } from "../actions/plan";

/** What a casting's card says of a spell that lasts. */

export function boonLines(
  { caster, lore }: SpellPlan,
  { target, strength, changes, isOutdone }: SpellBoon,
): Line[] {
  const who = target ? nameOf(target) : "the object";
  const told = lore.own.tells?.(strength, who);
  const gains = () => {
    if (isOutdone)
      return `It adds nothing for now, because a similar spell on ${who} is at least as strong.`;
    return changes.length > 0
      ? `${who} has ${listOf(changes.map(changeText))}.`
      : `It is too weak to change anything for ${who}.`;
  };
  return [
    // The numbers would tell the Force of a caster who is the GM's.
    told && about(caster, capitalize(told)),
    lore.own.veil && "Each onlooker resists once, when they first attack or roll to notice.",
    target && lore.grants.length > 0 && about(caster, about(target, gains())),
  ];
}

export function upkeepLine({ caster, upkeep }: SpellPlan, { holder, turns }: Upkeep): Line {
  if (turns === 0) return "It is permanent at once.";
  const name = nameOf(caster);
  const held = holder
    ? about(caster, `${holder.name} holds it, so ${name} sustains it at no penalty.`)
    : `${name} sustains it, at ${upkeep}.`;
  return turns
    ? `${held} ${about(caster, `It is permanent after ${count(turns, "turn")}.`)}`
    : held;
}

export function upkeepShortcuts(
  { caster, input: { spell } }: SpellPlan,
  { turns, isInCombat }: Upkeep,
): Shortcut[] {
  if (caster.hidden || turns === 0) return [];
  const drop = {
    label: clip(`Drop ${spell.name}`, 80),
    command: "spell drop",
    options: { spell: spell.name, as: caster.name },
  };
  if (!turns || isInCombat) return [drop];
  // Outside a combat only the clock counts turns, and only the GM moves it.
  const seconds = turns * TURN;
  const label = `GM: let ${seconds} seconds pass`;
  return [drop, { label, command: "clock advance", options: { by: `${seconds}s` }, once: true }];
}
