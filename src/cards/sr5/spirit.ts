import { isFree, type Spirit } from "../../rules/spirit";
import { edgeLeft, edgeRating, sr5Attributes } from "../../rules/sr5/spirit";
import { attributesText, type Dossier, type Profile } from "../profile";

/** Unspent Edge, such as "Edge 1 (of 2)". */
export function edgeText(spirit: Spirit): string {
  const [left, rating] = [edgeLeft(spirit), edgeRating(spirit)];
  return `Edge ${left}${left < rating ? ` (of ${rating})` : ""}`;
}

export function sr5Profile({ spirit }: Dossier): Profile | null {
  if (spirit.kind !== "spirit" && !isFree(spirit)) return null;
  return { facts: [edgeText(spirit)], lines: [attributesText(sr5Attributes(spirit))] };
}
