import type { Ritual } from "../game/ritual";
import { durationText, shortMomentText } from "../rules/time";

/** Such as "takes 4 hours, until 16:00". */
export function ritualText({ now, from, to }: Ritual): string {
  const start = from > now ? `from ${shortMomentText(from, now)} ` : "";
  return `takes ${durationText(to - from)}, ${start}until ${shortMomentText(to, now)}`;
}
