import type { Sizes, Wounds } from "../../rules/harm/wounds";
import { boxesIn, TRACKS, trackSizes } from "../../rules/harm/wounds";
import type { Hideable } from "../../rules/secrets";
import { about, gmOnly, isOnlySeen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Card, Line } from "../card";

/** What the players are shown of someone who is seen and not open. */

/** The share of its fuller track at which each word starts. */
const WOUND_WORDS = [
  [1, "down"],
  [0.6, "badly hurt"],
  [0.3, "hurt"],
  [Number.MIN_VALUE, "lightly hurt"],
] as const;

/** Stands in for a track whose size the sheet does not give. */
const USUAL_TRACK = 10;

export function woundWord(wounds: Wounds, sizes: Sizes): string {
  const shares = TRACKS.map((track) =>
    Number.isFinite(sizes[track])
      ? boxesIn(wounds, sizes, track) / sizes[track]
      : Math.min(0.9, boxesIn(wounds, sizes, track) / USUAL_TRACK),
  );
  return WOUND_WORDS.find(([least]) => Math.max(...shares) >= least)?.[1] ?? "unhurt";
}

export function healthWord(character: Character): string {
  return character.diedAt === null ? woundWord(character, trackSizes(character)) : "dead";
}

/** The whole text for the GM, `outward` for those who only see it, and nothing if it is unseen. */
export function outwardly(thing: Hideable, whole: string, outward: string): string {
  return isOnlySeen(thing) ? gmOnly(whole, outward) : about(thing, whole);
}

/** A whole line for the GM alone. */
export function veiled(line: Line): Line {
  return line && typeof line === "object"
    ? { ...line, text: gmOnly(line.text), brief: gmOnly(line.brief) }
    : line && gmOnly(line);
}

/** A sheet of which the players get one line, if its subject is only seen. */
export function sheetAsSeen(thing: Hideable, card: Card, outward: string): Card {
  if (!isOnlySeen(thing)) return card;
  return {
    ...card,
    lines: [gmOnly("", outward), ...(card.lines ?? []).map(veiled)],
    notes: card.notes?.map((note) => note && gmOnly(note)),
  };
}

export function secrecyWord(thing: Hideable): string | false {
  return thing.hidden && (thing.seen ? "seen" : "hidden");
}
