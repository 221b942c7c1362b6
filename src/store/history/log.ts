import { setImmediate as breathe } from "node:timers/promises";
import type { Roll } from "../../dice/roll";
import type { Entry } from "../../rules/records/journal";
import type { Viewer } from "../../rules/secrets";
import { decodeRow } from "../db/rows";
import type { Store } from "../db/store";
import { journalTable, type Mention } from "./journal";

/** The journal as one viewer may read it. Counting and paging see only what they may. */

const ENTRIES_AT_ONCE = 200;

/** A character or a spirit by its id, or one that is gone by its name. */
export type LogSubject = Partial<Pick<Mention, "characterId" | "spiritId" | "name">>;

export interface LogQuery {
  campaignId: number;
  /** The entry of the request that is asking, which is no part of the log. */
  before: number;
  viewer: Viewer;
  /** The venues where only the viewer's own entries are seen. */
  closed: number[];
  subject?: LogSubject;
  /** Only this member's entries. */
  memberId?: string;
  /** Only what was done in this channel or thread. */
  channelId?: string;
}

/** `canSee`, for an entry `j`. */
const ENTRY_SEEN = `(@gm OR j.member_id IS @viewer
  OR (NOT j.hidden AND j.venue_id NOT IN (SELECT value FROM json_each(@closed))))`;
const GONE = "character_id IS NULL AND spirit_id IS NULL";

function parameters({
  campaignId,
  before,
  viewer,
  closed,
  subject,
  memberId,
  channelId,
}: LogQuery) {
  const about = subject?.characterId ?? subject?.spiritId ?? subject?.name ?? null;
  return {
    campaignId,
    before,
    gm: Number(viewer.isGm),
    viewer: viewer.id,
    closed: JSON.stringify(closed),
    about,
    member: memberId ?? null,
    channel: channelId ?? null,
  };
}

/** The query's entries as `j`, and the column that orders them along an index. */
function source({ subject, memberId, channelId }: LogQuery): [from: string, order: string] {
  const wanted = [
    "j.id < @before",
    ENTRY_SEEN,
    memberId && "j.member_id = @member",
    channelId && "j.channel_id = @channel",
  ]
    .filter(Boolean)
    .join(" AND ");
  if (!subject) return [`journal j WHERE j.campaign_id = @campaignId AND ${wanted}`, "j.id"];
  const [index, match] = mentionsOf(subject);
  return [
    `mentions m INDEXED BY ${index} CROSS JOIN journal j ON j.id = m.entry_id
     WHERE m.campaign_id = @campaignId AND ${match} AND (@gm OR NOT m.hidden) AND ${wanted}`,
    "m.id",
  ];
}

/** Newest first. */
export function newestEntries(store: Store, query: LogQuery, skip: number, most: number): Entry[] {
  const [from, order] = source(query);
  return store
    .sql(`SELECT j.* FROM ${from} ORDER BY ${order} DESC LIMIT @most OFFSET @skip`)
    .all({ ...parameters(query), most, skip })
    .map((stored) => decodeRow(journalTable, stored));
}

/** Oldest first, a batch at a time, letting other requests run between. Not for use in a transaction. */
export async function* allEntries(store: Store, query: LogQuery): AsyncGenerator<Entry[]> {
  const [from, order] = source(query);
  const batchAfter = store.sql(
    `SELECT j.*, ${order} AS place FROM ${from} AND ${order} > @after ORDER BY ${order} LIMIT ${ENTRIES_AT_ONCE}`,
  );
  for (let after: number | undefined = 0; after !== undefined; await breathe()) {
    const batch = batchAfter.all({ ...parameters(query), after }) as { place: number }[];
    yield batch.map((stored) => decodeRow(journalTable, stored));
    after = batch.at(-1)?.place;
  }
}

/** The rolls of the newest entries, newest first. */
export function newestRolls(store: Store, query: LogQuery, most: number): Roll[] {
  const [from, order] = source(query);
  const withRolls = from.replace("WHERE", "CROSS JOIN rolls r ON r.entry_id = j.id WHERE");
  const stored = store
    .sql(
      `SELECT r.roll FROM ${withRolls} AND (@gm OR NOT r.hidden) ORDER BY ${order} DESC LIMIT @most`,
    )
    .pluck()
    .all({ ...parameters(query), most }) as string[];
  return stored.map((roll) => JSON.parse(roll));
}

/** The names of those who are in the log and no longer on the roster. */
export function goneNames(store: Store, query: LogQuery): string[] {
  // Steps from one name to the next, so that it costs the same however often each is mentioned.
  const after = store.sql(
    `SELECT name FROM mentions m INDEXED BY mentions_by_name CROSS JOIN journal j ON j.id = m.entry_id
      WHERE m.campaign_id = @campaignId AND name > @name AND ${GONE} AND (@gm OR NOT m.hidden)
      AND ${ENTRY_SEEN} ORDER BY name LIMIT 1`,
  );
  const next = (name: string) =>
    after.pluck().get({ ...parameters(query), name }) as string | undefined;
  const names: string[] = [];
  for (let name = next(""); name !== undefined; name = next(name)) names.push(name);
  return names;
}

/** An entry's first rolls, of those that the viewer may see. */
export function rollsOf(store: Store, entryId: number, { isGm }: Viewer, most = -1): Roll[] {
  const stored = store
    .sql("SELECT roll FROM rolls WHERE entry_id = ? AND (? OR NOT hidden) ORDER BY id LIMIT ?")
    .pluck()
    .all(entryId, Number(isGm), most) as string[];
  return stored.map((roll) => JSON.parse(roll));
}

/** The last entries of the newest secret actions whose first was typed like this, oldest first. */
export function secretActions(
  store: Store,
  campaignId: number,
  globs: string[],
  most: number,
): number[] {
  const ids = store
    .sql(`SELECT coalesce((SELECT max(id) FROM journal WHERE begun_id = j.id AND status = 'done' AND hidden), id)
      FROM journal j WHERE campaign_id = ? AND hidden AND status <> 'undone'
      AND EXISTS (SELECT 1 FROM json_each(?) WHERE j.typed GLOB value)
      AND EXISTS (SELECT 1 FROM rolls WHERE entry_id = j.id) ORDER BY id DESC LIMIT ?`)
    .pluck()
    .all(campaignId, JSON.stringify(globs), most) as number[];
  return ids.reverse();
}

/** The index that finds a subject's mentions, and the condition on it. */
function mentionsOf({ characterId, spiritId }: LogSubject): [index: string, match: string] {
  if (characterId) return ["mentions_by_character", "m.character_id = @about"];
  if (spiritId) return ["mentions_by_spirit", "m.spirit_id = @about"];
  return ["mentions_by_name", `m.name = @about AND ${GONE}`];
}
