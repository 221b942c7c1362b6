import type { Offer } from "../rules/records/offer";
import { durationText, shortMomentText } from "../rules/time";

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
