import type { Spirit } from "../rules/magic/spirit";
import type { Offer } from "../rules/records/offer";
import type { Site } from "../rules/records/site";
import { nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { durationText, momentText, shortMomentText } from "../text/time";
import type { Line } from "./card";
import { bold, channel } from "./markup";

export function comingLine({ at, subject, about, what }: ComingEvent, now: number): string {
  const name = about ?? (subject && nameOf(subject));
  return `${bold(shortMomentText(Math.max(at, now), now))} ${name ? `${name} ` : ""}${what}`;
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
  /** This name is shown in place of the subject's. */
  about?: string;
  what: string;
  hidden: boolean;
}

/** Such as "takes 4 hours, until 16:00". */
export function ritualText({ now, from, to }: Ritual): string {
  const start = from > now ? `from ${shortMomentText(from, now)} ` : "";
  return `takes ${durationText(to - from)}, ${start}until ${shortMomentText(to, now)}`;
}

export interface Ritual {
  /** When it was asked for, which is before `from` if it waits on an earlier one. */
  now: number;
  from: number;
  to: number;
  offer: Offer;
}
