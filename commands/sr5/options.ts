import type { EdgeUse } from "../../src/editions/sr5/rules/edge";
import { EDGE_USES, parseEdgeUse } from "../../src/editions/sr5/rules/edge";
import type { Effort } from "../../src/editions/sr5/rules/tests";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { shadowrunFamilyOf } from "../../src/rules/edition";
import { refuse } from "../../src/rules/refusal";
import type { Character } from "../../src/rules/sheet/character";
import {
  optional,
  parsed,
  shortText,
  suggesting,
  type Values,
} from "../../src/table/define/option";
import { modifiers } from "../options";

export const edge = optional(
  parsed(
    suggesting(
      shortText(
        "SR5: spend Edge to Push the Limit or for a Second Chance; `none` offers no reroll",
      ),
      () => EDGE_USES,
    ),
    (typed, game) => {
      const use = parseEdgeUse(typed);
      game.declinesLuck = use === "none";
      return use;
    },
  ),
);

/** What a character may bring to an SR5 test. */
export const effort = { bonus: modifiers.bonus, edge };

/** Modifier options for an SR5 command that must accept what its SR1 and SR3 versions accept. */
export const sr5Modifiers = { ...modifiers, edge };

export function effortOf({ bonus, edge, tnMod }: Values<typeof sr5Modifiers>): Effort {
  if (tnMod !== 0) refuse("SR5 has no target numbers to change. Add or take dice with bonus:.");
  return { bonus, edge };
}

export function refuseEdge(edge: EdgeUse | undefined): void {
  if (edge && edge !== "none") refuse("edge: is for SR5 sheets. Leave it out.");
}

type TypedModifiers = Parameters<typeof effortOf>[0];

const MODIFIER_CHECKS: Record<ShadowrunFamily, (given: TypedModifiers) => unknown> = {
  classic: ({ edge }) => refuseEdge(edge),
  sr5: effortOf,
};

/** Refuses `edge:` or `tn-mod:`, whichever is not of this sheet's edition. */
export function requireOwnModifiers({ edition }: Character, given: TypedModifiers): void {
  MODIFIER_CHECKS[shadowrunFamilyOf(edition)](given);
}
