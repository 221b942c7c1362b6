import { facts, small } from "../../../cards/markup";
import { attributesText, type Profile, type SpiritInfo } from "../../../cards/roster/profile";
import type { Spirit } from "../../../rules/magic/spirit";
import { edgeLeft, edgeRating } from "../rules/spirit";
import { attributesOf, skillsOf, spiritInitiative } from "../rules/stat-block";

/** Unspent Edge, such as "Edge 1 (of 2)". */
export function edgeText(spirit: Spirit): string {
  const [left, rating] = [edgeLeft(spirit), edgeRating(spirit)];
  return `Edge ${left}${left < rating ? ` (of ${rating})` : ""}`;
}

export function sr5Profile({ spirit }: SpiritInfo): Profile {
  const initiative = (["materialized", "astral"] as const).map((form) => {
    const { base, dice } = spiritInitiative(spirit, form);
    return `${base} + ${dice}d6 ${form}`;
  });
  return {
    facts: [edgeText(spirit)],
    lines: [
      attributesText(attributesOf(spirit)),
      attributesText(skillsOf(spirit)),
      small(`Initiative ${facts(...initiative)}`),
    ],
  };
}
