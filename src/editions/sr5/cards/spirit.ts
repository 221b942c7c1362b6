import { attributesText, type Dossier, type Profile } from "../../../cards/profile";
import type { Spirit } from "../../../rules/spirit";
import { attributesOf, edgeLeft, edgeRating } from "../rules/spirit";

/** Unspent Edge, such as "Edge 1 (of 2)". */
export function edgeText(spirit: Spirit): string {
  const [left, rating] = [edgeLeft(spirit), edgeRating(spirit)];
  return `Edge ${left}${left < rating ? ` (of ${rating})` : ""}`;
}

export function sr5Profile({ spirit }: Dossier): Profile {
  return { facts: [edgeText(spirit)], lines: [attributesText(attributesOf(spirit))] };
}
