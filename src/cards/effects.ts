import type { PlacedEffect } from "../game/effects";
import type { Character } from "../rules/character";
import type { Change, Effect } from "../rules/effects";
import { ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { capitalize, signed } from "../rules/words";
import type { Line } from "./card";
import { bold, facts } from "./markup";

function changeText(change: Change): string {
  if (change.of === "rating") return `${ratingLabel(change.rating)} ${signed(change.amount)}`;
  const scope = { all: "", actions: " to act", resistance: " to resist" }[change.tests];
  return `${signed(change.amount)} ${change.of === "dice" ? "dice" : "TN"}${scope}`;
}

/** A line for each, on the sheet of `who`, who is at one end of it. */
export function effectLines(who: Character | Spirit, effects: PlacedEffect[]): Line[] {
  const isOwn = (one: Character | Spirit) => one.tag === who.tag && one.id === who.id;
  return effects.map(({ name, changes, source, target }) => {
    const otherEnd = !isOwn(source)
      ? `from ${nameOf(source)}`
      : !isOwn(target) && `on ${nameOf(target)}`;
    return about(
      target,
      `${bold(capitalize(name))} ${facts(...changes.map(changeText), otherEnd)}`,
    );
  });
}

export function effectEndedLines({ name }: Effect, target: Character | Spirit): Line[] {
  return [`${capitalize(name)} ends for ${nameOf(target)}.`];
}
