import type { Focus } from "../rules/character";
import { LIMITS, refuseAbove } from "../rules/limits";
import { freeName } from "../rules/names";
import { RESOURCES, ratingLabel, requireWithinLimit } from "../rules/ratings";
import { clip, figure } from "../rules/words";
import type { FileSheet } from "./sheet";

/**
 * The sum of some numbers from a file, where an empty one adds nothing. NaN if one is no number.
 * Older programs write the decimal comma of their user's language, but never mark thousands.
 */
export function readSum(...texts: string[]): number {
  const read = (text: string) =>
    /^[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)$/.test(text)
      ? Number(text.replace(",", "."))
      : Number.NaN;
  return texts.filter(Boolean).reduce((total, text) => total + read(text), 0);
}

/** The part of a sheet that every reader fills alike, with a remark for whatever is not taken as it stands. */
export class SheetDraft {
  private readonly ratings = new Map<string, number>();
  private readonly missing: string[] = [];
  private readonly foci: Focus[] = [];
  private readonly remarks = new Set<string>();

  remark(sentence: string): void {
    this.remarks.add(sentence);
  }

  /** Sets a rating to the sum of its parts. Without the first of them it is missing. */
  rate(rating: string, base: string, ...additions: string[]): void {
    refuseAbove(
      LIMITS.ratingsOnSheet,
      this.ratings.size + this.missing.length + 1,
      "The number of ratings on this sheet",
    );
    const label = ratingLabel(rating);
    const parts = [base, ...additions];
    const exact = readSum(...parts);
    const unreadable = parts.find((part) => Number.isNaN(readSum(part)));
    if (unreadable) this.remark(`${label} has “${clip(unreadable, 20)}”, which is no number.`);
    if (base === "" || unreadable) {
      this.missing.push(rating);
      return;
    }
    const value = rating === "essence" ? Number(exact.toFixed(4)) : Math.floor(exact);
    requireWithinLimit(rating, Math.abs(value));
    if (rating !== "essence" && value !== exact)
      this.remark(`${label} ${figure(exact)} is rounded down.`);
    if (value < 0) {
      const use = RESOURCES.includes(rating) ? "there is none to spend" : "it rolls as 0";
      this.remark(`${label} comes to ${figure(value)}. That is kept, and ${use}.`);
    }
    this.ratings.set(rating, value);
  }

  /** A name within the limit, or null for none. */
  name(text: string): string | null {
    const name = clip(text, LIMITS.name);
    if (name !== text) this.remark(`“${clip(text, 30)}” is cut to ${LIMITS.name} characters.`);
    if (name.includes("\uFFFD"))
      this.remark(`Some letters of “${name}” are lost, as the file was not saved as UTF-8.`);
    return name || null;
  }

  addFocus(found: Pick<Focus, "name" | "use" | "type" | "active">, force: string): void {
    const taken = this.foci.map(({ name }) => name);
    refuseAbove(LIMITS.foci, taken.length + 1, "The number of foci on this sheet");
    const name = freeName(this.name(found.name) ?? "Focus", taken);
    const rating = Math.floor(readSum(force));
    refuseAbove(LIMITS.rating, rating, `The rating of ${name}`);
    const isRated = rating >= 1;
    if (!isRated) this.remark(`${name} has no rating. Give it one with /character focus.`);
    this.foci.push({ ...found, name, rating: isRated ? rating : 0, ruined: false });
  }

  finish(): Pick<FileSheet, "ratings" | "missing" | "foci" | "remarks"> {
    const { ratings, missing, foci, remarks } = this;
    return { ratings: Object.fromEntries(ratings), missing, foci, remarks: [...remarks] };
  }
}
