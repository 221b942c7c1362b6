import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { AnyTest } from "../../../editions/any-test";
import { tnFrom } from "../../../editions/any-test";
import type { Game } from "../../../game/game";
import { wardForce, wardRoller } from "../../../game/wards";
import { isCharacter } from "../../../rules/play";
import type { Ward } from "../../../rules/records/site";
import type { Combatant } from "../../combat/state";
import { workingOf } from "../rules/spells";
import type { SpellPlan } from "./plan";
import { SPELL_RULES } from "./spell-rules";

/** A spell that is cast across a ward. */

/** A ward is no hindrance to its own maker's spells. */
export function wardAgainst(game: Game, caster: Combatant, ward: Ward | undefined): Parts {
  if (!ward || (isCharacter(caster) && ward.makerId === caster.id)) return {};
  return tnFrom(wardRoller(ward), { "for the ward": wardForce(game, ward) });
}

function isOpposed({ marks, test, input }: SpellPlan): boolean {
  if (workingOf(input.spell) === "indirect") return marks.length > 0 && !test.threshold;
  return marks.some(({ resistance }) => resistance);
}

/** The dice that the ward adds to each target's own. */
export function wardDice(plan: SpellPlan): Parts {
  return SPELL_RULES[plan.family].wardLendsDice && isOpposed(plan) ? plan.ward : {};
}

/** The test in which the ward meets a spell that nobody else opposes. */
export function wardTest(plan: SpellPlan): AnyTest | null {
  const { family, ward, input } = plan;
  if (!input.across || !SPELL_RULES[family].wardLendsDice || isOpposed(plan)) return null;
  const pool = { Force: total(ward) };
  return total(ward) > 0 ? { family, label: "Ward", by: wardRoller(input.across), pool } : null;
}
