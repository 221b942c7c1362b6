import type { Ritual } from "../game/ritual";
import { durationText, shortMomentText } from "../rules/time";

/** Such as "takes 4 hours, until 16:00". */
export function ritualText({ from, to }: Ritual): string {
  return `takes ${durationText(to - from)}, until ${shortMomentText(to, from)}`;
}
