import type { Line } from "../cards/card";
import type { Character } from "../rules/character";
import type { Site } from "../rules/site";
import type { Spirit } from "../rules/spirit";

/** What happened beside an action's own outcome: by a timer, or in its aftermath. It is never stored. */
export interface Report {
  lines: Line[];
  subject: Character | Spirit | Site;
  /** The moment of the timer that brought it, if one did. */
  at: number | null;
  hidden: boolean;
  channelId: string;
  /** The member whom it concerns. */
  calls: string | null;
}
