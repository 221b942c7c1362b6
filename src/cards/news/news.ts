import type { Spirit } from "../../rules/magic/spirit";
import type { Site } from "../../rules/records/site";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { momentText } from "../../text/time";
import { capitalize } from "../../text/words";
import type { Line } from "../card";
import { bold, underlined } from "../markup";

/** The news in order, with the time above whatever a timer brought, unless all of it came just `now`. */
export function newsLines(reports: Report[], now?: number): Line[] {
  const isDated = reports.some(({ at }) => at !== null && at !== now);
  return reports.flatMap(({ lines, at }, index) => [
    isDated && at !== null && at !== reports[index - 1]?.at && underlined(momentText(at)),
    ...lines,
  ]);
}

export function regainedLines(who: string, rating: string, value: number): Line[] {
  return [`${capitalize(who)} is back to ${rating} ${value}.`];
}

export function loosedLines(spirit: Spirit, before: Spirit): Line[] {
  return [
    `${bold(nameOf(spirit))} is ${spirit.state === "free" ? "free again" : "uncontrolled"}.`,
    before.expiresAt !== null &&
      `It no longer has a master, so it will not simply leave on ${momentText(before.expiresAt)}.`,
  ];
}

/** What happened beside an action's own outcome: by a timer, or in its aftermath. It is never stored. */
export interface Report {
  lines: Line[];
  subject?: Character | Spirit | Site;
  /** The moment of the timer that brought it, if one did. */
  at: number | null;
  hidden: boolean;
  channelId: string;
  /** The member whom it concerns. */
  calls: string | null;
}
