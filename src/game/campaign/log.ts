import type { Roll } from "../../dice/roll";
import { LIMITS } from "../../rules/limits";
import type { Entry, LogEntry } from "../../rules/records/journal";
import type { Viewer } from "../../rules/secrets";
import { mentionsTable } from "../../store/history/journal";
import {
  allEntries,
  goneNames,
  type LogQuery,
  type LogSubject,
  newestEntries,
  newestRolls,
  rollsOf,
} from "../../store/history/log";
import { FORMER_MEMBER } from "../../store/privacy/scrub";
import { pick } from "../../text/names";
import { fold } from "../../text/words";
import type { Game } from "../game";
import { listed } from "../roster/lookup";

/** Whom a part of the log is about, and what they are called. */
interface Topic {
  label: string;
  subject: LogSubject;
}

export type LogFilter = Partial<Omit<LogQuery, "campaignId" | "before" | "closed">>;

/** Everyone of one kind that the member can look up, and those who have left the roster. */
export function topicsOf(game: Game, kind: "character" | "spirit"): Topic[] {
  const present: Topic[] =
    kind === "character"
      ? listed(game, game.characters).map(({ id, label }) => ({
          label,
          subject: { characterId: id },
        }))
      : listed(game, game.spirits).map(({ id, label }) => ({
          label,
          subject: { spiritId: id },
        }));
  const taken = new Set(present.map(({ label }) => fold(label)));
  const gone = goneNames(game.store, queryOf(game, {})).map((name) => ({
    label: taken.has(fold(name)) ? `${name} (gone)` : name,
    subject: { name },
  }));
  return [...present, ...gone];
}

export function findTopic(game: Game, kind: "character" | "spirit", typed: string): Topic {
  return pick(topicsOf(game, kind), typed, { label: ({ label }) => label, noun: kind });
}

function queryOf(game: Game, reading: LogFilter): LogQuery {
  const { viewer = game.member, memberId } = reading;
  const isOwn = memberId === viewer.id;
  const apart = viewer.id === null ? game.sight.venuesApart().map(({ id }) => id) : [];
  const closed = isOwn ? [] : [...apart, ...game.sight.closedVenues()];
  return { ...reading, viewer, closed, campaignId: game.campaign.id, before: game.entryId };
}

function filledOut(game: Game, viewer: Viewer, entries: Entry[], mostRolls?: number): LogEntry[] {
  return entries.map((entry) => {
    const isErased = viewer.isGm && entry.memberId === FORMER_MEMBER.memberId;
    const mentions = isErased ? game.rows(mentionsTable).where({ entryId: entry.id }) : [];
    return {
      ...entry,
      rolls: rollsOf(game.store, entry.id, viewer, mostRolls),
      changes: mentions.flatMap(({ name, changes }) => (changes ? [`${name}: ${changes}`] : [])),
    };
  });
}

/** Newest first. */
export function readLog(game: Game, reading: LogFilter, skip: number, most: number): LogEntry[] {
  const query = queryOf(game, reading);
  return filledOut(
    game,
    query.viewer,
    newestEntries(game.store, query, skip, most),
    LIMITS.rollsOnALogPage,
  );
}

/** Oldest first, a batch at a time. For a card's `download`. */
export function wholeLog(game: Game, reading: LogFilter): AsyncGenerator<LogEntry[]> {
  // Now, while the request can still be run again if the door has to ask about a channel.
  const query = queryOf(game, reading);
  return (async function* () {
    for await (const entries of allEntries(game.store, query))
      yield filledOut(game, query.viewer, entries);
  })();
}

export function latestRolls(game: Game, reading: LogFilter, most: number): Roll[] {
  return newestRolls(game.store, queryOf(game, reading), most);
}
