import type { z } from "zod";
import type { Effect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import type { Site } from "../../rules/records/site";
import type { Character } from "../../rules/sheet/character";
import type { Timer } from "../../store/tables/timers";
import type { Game } from "../game";

/** Something that happens at a moment of game time. Its subject lists it in `timers`. */
export interface TimerKind<Data> {
  name: string;
  /** Holds no row ids. */
  data: z.ZodType<Data>;
  /** What `/clock show` says after the name of its character or spirit. Null keeps it off the list. */
  coming(data: Data): string | null;
  /** The name that stands before those words, if the timer is about someone other than its spirit. */
  about?(spirit: Spirit): string | undefined;
  /** Ratings of its character that it rolls with. Until the sheet has them, the timer waits. */
  needs?: readonly string[];
  /** An advance of the clock stops here. */
  stops?: boolean;
  /** A combat's turns count toward it, though they do not move the clock. */
  inTurns?: boolean;
  /** May roll, but never ask. */
  fire(game: Game, timer: Timer<Data>): void;
}

interface TimerSetting<Data> {
  dueAt: number;
  character?: Character;
  spirit?: Spirit;
  site?: Site;
  effect?: Effect;
  hidden?: boolean;
  data: Data;
}

type TimerMatch = Partial<Pick<Timer, "characterId" | "spiritId" | "siteId">>;

export function setTimer<Data>(
  game: Game,
  kind: TimerKind<Data>,
  setting: TimerSetting<Data>,
): Timer<Data> {
  return game.timers.add({
    kind: kind.name,
    dueAt: setting.dueAt,
    hidden: setting.hidden ?? false,
    characterId: setting.character?.id ?? null,
    spiritId: setting.spirit?.id ?? null,
    siteId: setting.site?.id ?? null,
    effectId: setting.effect?.id ?? null,
    data: kind.data.parse(setting.data),
  }) as Timer<Data>;
}

export function timersOf<Data>(
  game: Game,
  kind: TimerKind<Data>,
  match: TimerMatch = {},
): Timer<Data>[] {
  return game.timers.where({ kind: kind.name, ...match }) as Timer<Data>[];
}

export function cancelTimers<Data>(game: Game, kind: TimerKind<Data>, match: TimerMatch): void {
  game.timers.remove({ kind: kind.name, ...match });
}
