import type { Character } from "../rules/character";
import { nameOf } from "../rules/secrets";
import type { Site } from "../rules/site";
import type { Spirit } from "../rules/spirit";
import { momentText, shortMomentText } from "../rules/time";
import type { Line } from "./card";
import { bold, channel } from "./markup";

export function comingLine({ at, subject, what }: ComingEvent, now: number): string {
  return `${bold(shortMomentText(Math.max(at, now), now))} ${subject ? `${nameOf(subject)} ` : ""}${what}`;
}

/** Nothing while the campaign has one clock. */
export function clocksLine(
  hasOwn: boolean,
  others: { channelId: string | null; moment: number }[],
): Line {
  const times = others.map(
    ({ channelId, moment }) =>
      `${channelId === null ? "Elsewhere" : `In ${channel(channelId)}`} it is ${momentText(moment)}.`,
  );
  return [...(hasOwn ? ["This channel has its own time."] : []), ...times].join(" ");
}

export interface ComingEvent {
  at: number;
  subject: Character | Spirit | Site | undefined;
  what: string;
  hidden: boolean;
}
