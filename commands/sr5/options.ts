import { EDGE_USES, parseEdgeUse } from "../../src/rules/sr5/edge";
import { optional, parsed, shortText, suggesting } from "../../src/table/option";
import { modifiers } from "../options";

export const edge = optional(
  parsed(
    suggesting(
      shortText("SR5: spend Edge to Push the Limit or for a Second Chance; `none` never asks"),
      () => EDGE_USES,
    ),
    parseEdgeUse,
  ),
);

/** What a character may bring to an SR5 test. */
export const effort = { bonus: modifiers.bonus, edge };
