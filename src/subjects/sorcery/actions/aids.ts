import type { Being } from "../../../game/beings/being";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { KnownSpell } from "../../../rules/magic/spells";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { powerLevel } from "../../../rules/sheet/powers";
import type { Combatant } from "../../combat/state";
import { workingOf } from "../rules/spells";

/** The metamagics and qualities on a sheet that bear on spells. */

const HATE = 2;

/** The families whose rules for these the bot plays. */
const HAS_AIDS: Record<ShadowrunFamily, boolean> = { classic: false, sr5: true };

export function aidLevel({ sheet, family }: Being, power: string): number {
  return HAS_AIDS[family] ? powerLevel(sheet, power) : 0;
}

/** A metamagic gives a die for each grade of initiation. Only an initiate has one, so the least is 1. */
function gradeDice(being: Being, metamagic: string): number {
  return aidLevel(being, metamagic) > 0 ? (being.sheet?.ratings.grade ?? 1) : 0;
}

export function centeringModifiers(being: Being): Modifier[] {
  const dice = gradeDice(being, "Centering");
  return dice > 0 ? [{ name: "Centering", selects: { tests: ["drain"] }, changes: { dice } }] : [];
}

/** A free spirit has its Edge for a grade. */
export function shieldingDice(being: Being): number {
  if (being.powers.some((power) => /\bShielding\b/.test(power))) return being.rating("edge");
  return gradeDice(being, "Shielding");
}

/** What Witness My Hate adds to a spell's damage, and to its Drain. */
export function hateOf(game: Game, caster: Combatant, spell: KnownSpell): number {
  const fits = workingOf(spell) === "direct" && !spell.area;
  return fits && aidLevel(beingOf(game, caster), "Witness My Hate") > 0 ? HATE : 0;
}
