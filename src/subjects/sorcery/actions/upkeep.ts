import { facts } from "../../../cards/markup";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import {
  addEffect,
  effectsFrom,
  effectsOfKindOn,
  endEffect,
  noteChange,
  placed,
} from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Effect } from "../../../rules/magic/effects";
import { isSpirit } from "../../../rules/play";
import { clickable } from "../../../rules/refusal";
import { isUnseen, nameOf } from "../../../rules/secrets";
import { sitesTable } from "../../../store/tables/roster";
import { oneOf } from "../../../text/names";
import { clip } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import { finishIfIdle } from "../../service/actions/orders";
import { upkeepText } from "../cards/upkeep";
import { effectOf, rowOfHeld } from "../rules/rows";
import type { SustainedSpell } from "../state";
import { upkeepSchema } from "../state";
import type { Enchantment } from "./enchantments";
import { enchantmentEffect } from "./enchantments";
import { spellForce } from "./force";
import { SPELL_RULES, spellRules } from "./spell-rules";

export const upkeepEffect: EffectKind<SustainedSpell["data"]> = {
  name: "spell",
  data: upkeepSchema,
  takesConcentration: ({ data }) => !data.heldBy,
  note(game, spell) {
    const force = spellForce(game, spell);
    const { successes, dispelled, magic } = spell.data;
    const { aim, effect } = rowOfHeld(spell.data) ?? {};
    const tells = aim === "place" ? effect?.tells : undefined;
    const told = tells?.({ net: successes - dispelled, force, magic }, "");
    return facts(upkeepText(force, spell.data), told?.replace(/\.$/, ""));
  },
  ended(game, spell) {
    finishIfIdle(game, spell.parentId);
    return [`${nameOf(spell.source)} no longer sustains ${spell.data.spell}.`];
  },
};

/** Its hold on each of its targets. */
export function holdsOf(game: Game, spell: SustainedSpell): Enchantment[] {
  return game.effects.where({ parentId: spell.id, kind: enchantmentEffect.name }) as Enchantment[];
}

export function sustainedBy(game: Game, who: Combatant): SustainedSpell[] {
  return effectsFrom(game, upkeepEffect, who);
}

/** Lists the spells that someone sustains, and then those that they are under. */
export function spellsAround(game: Game, who: Combatant): SustainedSpell[] {
  const under = effectsOfKindOn(game, enchantmentEffect, who).map(
    ({ parentId }) => game.effects.get(parentId) as SustainedSpell,
  );
  return [
    ...new Map([...sustainedBy(game, who), ...under].map((spell) => [spell.id, spell])).values(),
  ];
}

/** The one that is named or, with no name, the only one. Of namesakes, the oldest. */
export function oneSpell(
  spells: SustainedSpell[],
  typed: string | undefined,
  ifNone: string,
): SustainedSpell {
  const byName = new Map(spells.toReversed().map((spell) => [spell.data.spell, spell]));
  const named = [...byName].map(([name, spell]) => ({ name, spell }));
  return oneOf(named, typed, "sustained spell", ifNone).spell;
}

export function requireRoomToSustain(game: Game, caster: Combatant): void {
  const all = sustainedBy(game, caster);
  refuseAbove(
    LIMITS.rating,
    all.length + 1,
    `The number of spells that ${nameOf(caster)} sustains`,
  );
  const held = all.filter(({ data }) => !data.heldBy).length;
  if (isSpirit(caster) || held < spellRules(game, caster).mostSustained(caster)) return;
  game.play.forbid(
    "the limit on sustained spells",
    `${nameOf(caster)} sustains as many spells as they have Sorcery. Let one go with ${clickable("/spell drop")}.`,
  );
}

export function sustain(
  game: Game,
  caster: Combatant,
  data: SustainedSpell["data"],
  holds: { target: Combatant; net: number }[],
  parent: Effect | undefined,
): SustainedSpell {
  const name = clip(`sustaining ${data.spell}`, LIMITS.name);
  const held = { source: caster, sustained: true };
  const spell = addEffect(game, upkeepEffect, {
    ...held,
    target: caster,
    name,
    changes: data.heldBy ? [] : SPELL_RULES[data.family].upkeep.changes,
    data,
    parent,
  });
  for (const { target, net } of holds) {
    addEffect(game, enchantmentEffect, {
      ...held,
      target,
      name: data.spell,
      changes: [],
      data: net,
      parent: spell,
    });
    tellOfUnseen(game, caster, target, `is under ${data.spell}`);
  }
  return spell;
}

/** The card of someone unseen is the GM's alone, so a player is told apart what befell their own. */
export function tellOfUnseen(
  game: Game,
  source: Combatant,
  target: Combatant,
  befalls: string,
): void {
  if (isUnseen(source) && beingOf(game, target).commander?.ownerId)
    game.report(target, [`${nameOf(target)} ${befalls}.`]);
}

function weakenBarrier(game: Game, { id, data }: SustainedSpell, net: number): void {
  const force = effectOf(data).barrier?.({ ...data, net });
  if (force === undefined) return;
  const wards = game.rows(sitesTable);
  for (const { id: wardId, ward } of wards.where({ effectId: id }))
    wards.update(wardId, { ward: ward && { ...ward, force: Math.min(force, ward.force) } });
}

/** Takes successes from a spell, which loses each target that it has none left against. Gives whether it has ended. */
export function unravel(game: Game, spell: SustainedSpell, successes: number): boolean {
  const dispelled = spell.data.dispelled + successes;
  const holds = holdsOf(game, spell);
  const lost = holds.filter(({ data }) => data <= dispelled);
  const isOver =
    dispelled >= spell.data.successes || (holds.length > 0 && lost.length === holds.length);
  game.effects.update(spell.id, { data: { ...spell.data, dispelled } });
  for (const hold of holds) noteChange(game, placed(game, hold).target);
  if (!isOver) weakenBarrier(game, spell, spell.data.successes - dispelled);
  for (const effect of isOver ? [spell] : lost) endEffect(game, effect);
  return isOver;
}
