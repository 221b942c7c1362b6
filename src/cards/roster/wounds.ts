import type { Roll } from "../../dice/roll";
import {
  boxesIn,
  type Injury,
  type Sizes,
  TRACKS,
  type Track,
  type Wounds,
} from "../../rules/harm/wounds";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { gmOnly, isOnlySeen, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { capitalize, count } from "../../text/words";
import type { Card, Line } from "../card";
import { rollLine } from "../dice/roll";
import { bar, bold, facts } from "../markup";
import { outwardly, woundWord } from "./seen";

/** Such as "Stun 3/10", or "Stun 3/?" while an SR5 sheet lacks the rating that sizes the track. */
export function trackText(track: Track, wounds: Wounds, sizes: Sizes): string {
  const filled = boxesIn(wounds, sizes, track);
  const overflow = filled - sizes[track];
  const size = Number.isFinite(sizes[track]) ? sizes[track] : "?";
  const boxes = `${sizes.isShared ? "Condition Monitor" : capitalize(track)} ${Math.min(filled, sizes[track])}/${size}`;
  return overflow > 0 ? `${boxes} and ${overflow} over` : boxes;
}

/** The text of each track that has damage on it. */
export function hurtTexts(wounds: Wounds, sizes: Sizes): string[] {
  const hurt = TRACKS.filter((track) => wounds[track] > 0);
  return [...new Set(hurt.map((track) => trackText(track, wounds, sizes)))];
}

export function trackLines(wounds: Wounds, sizes: Sizes): string[] {
  return TRACKS.slice(sizes.isShared ? 1 : 0).map((track) => {
    const text = trackText(track, wounds, sizes);
    return Number.isFinite(sizes[track])
      ? `${bar(boxesIn(wounds, sizes, track), sizes[track])} ${text}`
      : text;
  });
}

/** What an injury changed, such as "Stun 10/10 · knocked out". */
export function injuryText({ before, after, sizes, knockedOut, died }: Injury): string {
  const changed = TRACKS.filter((track) => after[track] !== before[track]);
  const fate = died ? bold("dead") : knockedOut && bold("knocked out");
  return facts(...changed.map((track) => trackText(track, after, sizes)), fate);
}

export function injuryLine(character: Character, injury: Injury): Line {
  const text = injuryText(injury);
  const word = injury.died ? "dead" : woundWord(injury.after, injury.sizes);
  const name = nameOf(character);
  return text ? outwardly(character, `${name}: ${text}`, `${name} is ${word}.`) : null;
}

export function drainLines(character: Character, drain: Injury & { roll: Roll }): Line[] {
  return [rollLine(drain.roll), injuryLine(character, drain)];
}

/** `taken` is what to call the boxes, such as "Serious Stun". */
export function harmCard({ victim, injury, defeat, card }: Harm, taken?: string): Card {
  if (card) return card;
  const { track, boxes, sizes, died, knockedOut } = injury;
  const fate = defeat ? `is ${defeat}` : died ? "dies" : knockedOut && "is knocked out";
  const takes = `takes ${taken ?? `${count(boxes, "box", "boxes")} of ${capitalize(track)}`}`;
  return {
    title: `${nameOf(victim)} ${fate || (isOnlySeen(victim) ? gmOnly(takes, "is hit") : takes)}`,
    tone: fate ? "grim" : "bad",
    lines: [isCharacter(victim) ? injuryLine(victim, injury) : spiritWoundsLine(victim, sizes)],
  };
}

function spiritWoundsLine(spirit: Spirit, sizes: Wounds): Line {
  const outward = `${nameOf(spirit)} is ${woundWord(spirit, sizes)}.`;
  return outwardly(spirit, trackLines(spirit, sizes).join("\n"), outward);
}

/** Completes "The spirit is …". */
export type Defeat = "destroyed" | "disrupted";

/** What some boxes did. */
export interface Harm extends Fall {
  /** Whose tracks took them. */
  victim: Character | Spirit;
  injury: Injury;
}

/** What became of a spirit whose track was filled. With no `defeat`, it is knocked out or worse befell its body. */
export interface Fall {
  defeat?: Defeat;
  /** What its own rule made of it, which says all that happened. */
  card?: Card;
  /** Completes "The attacker …", if the usual words would not fit. */
  deed?: string;
}
