import type { ShadowrunFamily } from "../../../rules/edition";
import { rowOf, spellRows } from "../../../rules/magic/named-spells";
import type { SpellEffect, SpellRow } from "../../../rules/magic/spell-table/row";
import type { KnownSpell, SpellGrant } from "../../../rules/magic/spells";
import type { SustainedSpell } from "../state";
import { isHarmful } from "./grants";
import { workingOf } from "./spells";

/** What a casting takes from the table of spells. */

export interface SpellLore {
  /** Undefined for a spell that the bot does not know, and for one that does damage or heals. */
  row: SpellRow | undefined;
  /** The row's own effect. It is empty if an `effect:` has taken its place. */
  own: SpellEffect;
  grants: SpellGrant[];
}

export function loreOf(
  spell: KnownSpell,
  family: ShadowrunFamily,
  typed: SpellGrant[] = [],
): SpellLore {
  const known = workingOf(spell) === "other" ? rowOf(spell, family) : undefined;
  const given = typed.length > 0 ? typed : (spell.effect ?? []);
  if (given.length === 0) {
    const own = known?.effect ?? {};
    return { row: known, own, grants: own.grants ?? [] };
  }
  // A gift that is turned to harm is resisted as any other spell of its category is.
  const isTurned = known && known.resistedBy?.length === 0 && given.some(isHarmful);
  return { row: isTurned ? { ...known, resistedBy: undefined } : known, own: {}, grants: given };
}

/** Whether it heals or stabilizes, and so is of use on someone who has fallen. */
export function isForTheHurt(spell: KnownSpell, family: ShadowrunFamily): boolean {
  return workingOf(spell) === "mending" || loreOf(spell, family).own.stabilizes === true;
}

/** The row whose own effect a sustained spell has, if it has one's. */
export function rowOfHeld({ row, family }: SustainedSpell["data"]): SpellRow | undefined {
  return spellRows(family).find(({ name }) => name === row);
}

export function effectOf(data: SustainedSpell["data"]): SpellEffect {
  return rowOfHeld(data)?.effect ?? {};
}
