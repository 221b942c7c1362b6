import type { Roll } from "../../dice/roll";
import { pick } from "../../rules/names";
import { canSee, type Viewer } from "../../rules/secrets";
import { fold } from "../../rules/words";
import { type Entry, rollsTable } from "../../store/journal";
import {
  allEntries,
  goneNames,
  type LogQuery,
  newestEntries,
  newestRolls,
  type Subject,
} from "../../store/log";
import type { Game } from "../game";
import { listed } from "../lookup";

/** An entry with those of its rolls that the reader may see. */
export interface Logged extends Entry {
  rolls: Roll[];
}

/** Whom a part of the log is about, and what they are called. */
export interface Topic {
  label: string;
  subject: Subject;
}

export type Reading = Partial<Omit<LogQuery, "campaignId" | "before">>;

/** Everyone of one kind that the member can look up, and those who have left the roster. */
export function topicsOf(game: Game, kind: "character" | "spirit"): Topic[] {
  const present: Topic[] =
    kind === "character"
      ? listed(game.characters, game.member).map(({ id, label }) => ({
          label,
          subject: { characterId: id },
        }))
      : listed(game.spirits, game.member).map(({ id, label }) => ({
          label,
          subject: { spiritId: id },
        }));
  const taken = new Set(present.map(({ label }) => fold(label)));
  const gone = goneNames(game.store, game.campaign.id, game.member).map((name) => ({
    label: taken.has(fold(name)) ? `${name} (gone)` : name,
    subject: { name },
  }));
  return [...present, ...gone];
}

export function findTopic(game: Game, kind: "character" | "spirit", typed: string): Topic {
  return pick(topicsOf(game, kind), typed, { label: ({ label }) => label, noun: kind });
}

function queryOf(game: Game, reading: Reading): LogQuery {
  return { viewer: game.member, ...reading, campaignId: game.campaign.id, before: game.entryId };
}

function withRolls(game: Game, viewer: Viewer, entries: Entry[]): Logged[] {
  return entries.map((entry) => {
    const rows = game.rows(rollsTable).where({ entryId: entry.id });
    return { ...entry, rolls: rows.filter((row) => canSee(viewer, row)).map(({ roll }) => roll) };
  });
}

/** Newest first. */
export function readLog(game: Game, reading: Reading, skip: number, most: number): Logged[] {
  const query = queryOf(game, reading);
  return withRolls(game, query.viewer, newestEntries(game.store, query, skip, most));
}

/** Oldest first, a batch at a time. For a card's `download`. */
export async function* wholeLog(game: Game, reading: Reading): AsyncGenerator<Logged[]> {
  const query = queryOf(game, reading);
  for await (const entries of allEntries(game.store, query))
    yield withRolls(game, query.viewer, entries);
}

export function latestRolls(game: Game, reading: Reading, most: number): Roll[] {
  return newestRolls(game.store, queryOf(game, reading), most);
}
