import { attributesText, type Dossier, type Profile } from "../../../cards/profile";
import type { Spirit } from "../../../rules/spirit";
import { edgeLeft, edgeRating, hasSr5Numbers, sr5Attributes } from "../rules/spirit";

/** Unspent Edge, such as "Edge 1 (of 2)". */
export function edgeText(spirit: Spirit): string {
  const [left, rating] = [edgeLeft(spirit), edgeRating(spirit)];
  return `Edge ${left}${left < rating ? ` (of ${rating})` : ""}`;
}

export function sr5Profile({ spirit }: Dossier): Profile | null {
  if (!hasSr5Numbers(spirit)) return null;
  // A ghost's attributes stay those of its life and its vessel.
  const attributes = spirit.kind === "ghost" ? null : sr5Attributes(spirit);
  return { facts: [edgeText(spirit)], lines: [attributesText(attributes)] };
}
