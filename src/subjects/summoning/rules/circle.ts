import type { Costs } from "../../../rules/magic/costs";
import { ELEMENTS, type Element } from "../../../rules/magic/domains";
import type { Play } from "../../../rules/play";
import { clickable } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";

export function drawing(rating: number): { seconds: number; costs: Costs } {
  return { seconds: rating * HOUR, costs: { nuyen: 5 * rating } };
}

/**
 * The best circle on the sheet for any of these elements. A plain `circle` serves them all.
 * Undefined if the sheet tracks no circle at all.
 */
export function bestCircle(
  mage: Character,
  elements: readonly Element[] = ELEMENTS,
): number | undefined {
  const ratingsFor = (some: readonly Element[]) =>
    ["circle", ...some.map((element) => `${element} circle`)].flatMap(
      (name) => currentRating(mage, name) ?? [],
    );
  return ratingsFor(ELEMENTS).length > 0 ? Math.max(0, ...ratingsFor(elements)) : undefined;
}

export function requireCircle(play: Play, mage: Character, element: Element, force: number): void {
  const rating = bestCircle(mage, [element]);
  if (rating === undefined || rating >= force) return;
  const has = rating > 0 ? `${nameOf(mage)}'s is rated ${rating}` : `${nameOf(mage)} has none`;
  play.forbid(
    "the need for a circle",
    `Force ${force} needs a rating ${force} ${element} circle, and ${has}. ` +
      `Draw one with ${clickable("/character circle")}.`,
  );
}
