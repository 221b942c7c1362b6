import type { Parts } from "../../dice/parts";
import { isRatingPart } from "../../dice/parts";

/** Such as " (Conjuring 5 - 2 held)". Capitalised names are ratings, and come before their amount. */
export function explained(parts: Parts): string {
  const entries = Object.entries(parts);
  if (entries.length === 1 && entries[0]?.[0] === "") return "";
  const terms = entries.map(([name, amount], index) => {
    const size = index === 0 ? amount : Math.abs(amount);
    const term = (
      isRatingPart(name) ? `${name} ${size}` : `${size} ${name.replace(/^\+/, "")}`
    ).trim();
    return index === 0 ? term : `${amount < 0 ? "-" : "+"} ${term}`;
  });
  return ` (${terms.join(" ")})`;
}

/** One roll in words: where its pool and TN came from, how the dice fell, and what that means. */
export interface Telling {
  /** Follows the label in bold, such as a damage code. */
  tag?: string;
  setup: string;
  faces: string;
  result: string;
}
