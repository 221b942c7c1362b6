import { beingOf } from "../../../game/beings/being";
import { effectsFrom, endEffect } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { spellCalled } from "../../../rules/magic/named-spells";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isCharacter } from "../../../rules/play";
import type { Focus } from "../../../rules/sheet/character";
import type { Combatant } from "../../combat/state";
import type { SpellHolder } from "../state";
import { aidLevel } from "./aids";
import { upkeepEffect } from "./upkeep";

/** Sustaining foci and Focused Concentration, which hold a spell at no cost to its caster. */

const FOCUSED_CONCENTRATION = "Focused Concentration";

function canHold(focus: Focus, { name, category }: Pick<KnownSpell, "name" | "category">) {
  const fits = focus.type === category || spellCalled([{ name: focus.type }], name) !== undefined;
  return focus.use === "sustaining" && focus.active && fits;
}

/** The smallest free focus that can take the spell, or else the caster's Focused Concentration. */
export function holderFor(
  game: Game,
  caster: Combatant,
  spell: KnownSpell,
  force: number,
): SpellHolder | undefined {
  if (!isCharacter(caster)) return undefined;
  const busy = effectsFrom(game, upkeepEffect, caster).flatMap(({ data }) => data.heldBy ?? []);
  const foci = caster.foci
    .filter((focus) => canHold(focus, spell) && focus.rating >= force)
    .sort((a, b) => a.rating - b.rating)
    .map(({ name }) => ({ name, isFocus: true }));
  const concentrates = aidLevel(beingOf(game, caster), FOCUSED_CONCENTRATION) >= force;
  return [...foci, ...(concentrates ? [{ name: FOCUSED_CONCENTRATION, isFocus: false }] : [])].find(
    (one) => !busy.some(({ name, isFocus }) => name === one.name && isFocus === one.isFocus),
  );
}

/** Ends each spell whose focus has been switched off, ruined, changed or put away. */
export function dropUnheld(game: Game, who: Combatant): void {
  const mage = isCharacter(who) && game.characters.find(who.id);
  if (!mage) return;
  for (const spell of effectsFrom(game, upkeepEffect, mage)) {
    const { heldBy, force, category, spell: name } = spell.data;
    const holds = (focus: Focus) =>
      focus.name === heldBy?.name && focus.rating >= force && canHold(focus, { name, category });
    if (heldBy?.isFocus && !mage.foci.some(holds)) endEffect(game, spell);
  }
}
