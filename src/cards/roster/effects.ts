import type { Change, Effect, EffectScope, PlacedEffect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import { isSame } from "../../rules/play";
import { about, isUnseen, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { someOf } from "../../text/names";
import { capitalize, signed } from "../../text/words";
import type { Line } from "../card";
import { bold, facts } from "../markup";

const SCOPES: Record<EffectScope, string> = {
  all: "",
  actions: " to act",
  defense: " to defend",
  magic: " to work magic",
  resistance: " to resist",
  drain: " against Drain",
  notice: " to be noticed",
};

export function changeText(change: Change): string {
  if (change.of === "rating") return `${ratingLabel(change.rating)} ${signed(change.amount)}`;
  const scope = SCOPES[change.tests];
  return `${signed(change.amount)} ${change.of === "dice" ? "dice" : "TN"}${scope}`;
}

/** A line for each, on the sheet of `who`, who is at one end of it. What is alike on several others shares one. */
export function effectLines(who: Character | Spirit, effects: PlacedEffect[]): Line[] {
  const isOwn = (one: Character | Spirit) => isSame(one, who);
  const lines = new Map<string, { said: string[]; isHidden: boolean; others: string[] }>();
  for (const { name, note, changes, source, target } of effects) {
    if (note === null) continue;
    const origin = isOwn(source) ? [] : [`from ${nameOf(source)}`];
    const said = [bold(capitalize(name)), note ?? "", ...changes.map(changeText), ...origin];
    const isHidden = target.hidden || isUnseen(source);
    const key = [...said, isHidden, isOwn(target)].join();
    const others = [...(lines.get(key)?.others ?? []), ...(isOwn(target) ? [] : [nameOf(target)])];
    lines.set(key, { said, isHidden, others });
  }
  return [...lines.values()].map(({ said: [name, ...rest], isHidden, others }) =>
    about(
      { hidden: isHidden },
      `${name} ${facts(...rest, others.length > 0 && `on ${someOf(others)}`)}`.trim(),
    ),
  );
}

export function effectEndedLines({ name }: Effect, target: Character | Spirit): Line[] {
  return [`${capitalize(name)} ends for ${nameOf(target)}.`];
}
