import type { PlacedEffect } from "../game/effects";
import type { Character } from "../rules/character";
import type { Change, Effect, TestSort } from "../rules/effects";
import { ratingLabel } from "../rules/ratings";
import { about, nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { capitalize, signed } from "../rules/words";
import type { Line } from "./card";
import { bold, facts } from "./markup";

const SCOPES: Record<TestSort, string> = {
  all: "",
  actions: " to act",
  defense: " to defend",
  magic: " to work magic",
  resistance: " to resist",
  drain: " against Drain",
  notice: " to be noticed",
};

function changeText(change: Change): string {
  if (change.of === "rating") return `${ratingLabel(change.rating)} ${signed(change.amount)}`;
  const scope = SCOPES[change.tests];
  return `${signed(change.amount)} ${change.of === "dice" ? "dice" : "TN"}${scope}`;
}

/** A line for each, on the sheet of `who`, who is at one end of it. */
export function effectLines(who: Character | Spirit, effects: PlacedEffect[]): Line[] {
  const isOwn = (one: Character | Spirit) => one.tag === who.tag && one.id === who.id;
  return effects.map(({ name, note, changes, source, target }) => {
    const otherEnd = !isOwn(source)
      ? `from ${nameOf(source)}`
      : !isOwn(target) && `on ${nameOf(target)}`;
    return about(
      target,
      `${bold(capitalize(name))} ${facts(note, ...changes.map(changeText), otherEnd)}`,
    );
  });
}

export function effectEndedLines({ name }: Effect, target: Character | Spirit): Line[] {
  return [`${capitalize(name)} ends for ${nameOf(target)}.`];
}
