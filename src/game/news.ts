import type { Rest } from "../editions/classic/rules/rest";
import type { Character } from "../rules/character";
import type { Spirit } from "../rules/spirit";
import type { AdvisorNews } from "../subjects/advisor/actions/news";
import type { BanishingNews } from "../subjects/banishing/actions/news";
import type { FreeSpiritNews } from "../subjects/free-spirit/actions/news";
import type { GhostNews } from "../subjects/ghost/actions/news";
import type { ParasiteNews } from "../subjects/parasite/actions/news";
import type { Site } from "../subjects/shockwave/rules/background";
import type { SummoningNews } from "../subjects/summoning/actions/news";

export type RosterNews =
  | { kind: "rest-rolled"; character: Character; rest: Rest }
  | { kind: "stun-healed"; character: Character; woke: boolean }
  | { kind: "point-regained"; who: string; rating: "Force" | "Magic" | "Charisma"; value: number }
  | { kind: "spirit-reformed"; spirit: Spirit }
  | { kind: "background-faded"; site: Site; count: number }
  | { kind: "spirit-left"; spirit: Spirit }
  | { kind: "spirit-loosed"; spirit: Spirit };

/** What happened beside an action's own outcome: by a timer, or in its aftermath. */
export type News =
  | RosterNews
  | ParasiteNews
  | FreeSpiritNews
  | AdvisorNews
  | GhostNews
  | SummoningNews
  | BanishingNews;

export interface Report {
  news: News;
  /** The moment of the timer that brought it, if one did. */
  at: number | null;
  hidden: boolean;
  channelId: string;
  /** The member whom it concerns. */
  calls: string | null;
}
