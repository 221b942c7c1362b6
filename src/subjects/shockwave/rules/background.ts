import { WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import { HOUR } from "../../../text/time";

/**
 * A wave adds a point for each level above Light. Gives the seconds until each point fades: the
 * first lasts Power hours, and each wait is twice the one before.
 */
export function fadeTimes(power: number, level: WoundLevel): number[] {
  const length = WOUND_LEVELS.indexOf(level);
  return Array.from({ length }, (_, point) => power * (2 ** (point + 1) - 1) * HOUR);
}
