import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import { discordId } from "../../rules/fields";
import { LIMITS, refuseAbove } from "../../rules/limits";
import { freeName } from "../../rules/names";
import { refuse } from "../../rules/refusal";
import { clean, clip, fold } from "../../rules/words";
import {
  ARCHIVED_TABLES,
  addRows,
  entryIdsFor,
  gameRows,
  logRows,
  type TableRows,
} from "../../store/archive";
import { type Campaign, campaignSchema } from "../../store/campaigns";
import { journalTable, rollsTable } from "../../store/journal";
import { ELSEWHERE, link, linkedCampaignId } from "../../store/links";
import type { AnyRow } from "../../store/rows";
import { GAME_TABLES } from "../../store/tables";
import type { Game } from "../game";
import {
  addCampaign,
  campaignsIn,
  deleteCampaign,
  type Places,
  placesOf,
  requireSay,
  type Standing,
} from "./places";

const FORMAT = "spiritbinder-campaign";
/** Raise it whenever a table changes shape, and have `readArchive` bring older files up to it. */
const VERSION = 1;

const ROWS_AT_ONCE = 1_000;

/** A whole campaign, as its file has it. */
export interface Archive {
  campaign: Omit<Campaign, "id">;
  links: string[];
  tables: TableRows;
}

/** Takes the game as it stands now. The log, which may be long, is read when the result is called. */
export function exportCampaign(game: Game, entries?: number): () => Promise<string> {
  const { id, ...campaign } = game.campaign;
  const head = { format: FORMAT, version: VERSION, campaign, links: placesOf(game, game.campaign) };
  const rows = gameRows(game.store, id);
  const entryIds = entryIdsFor(game.store, id, rows, { before: game.entryId, most: entries });

  return async () => {
    // A row to a line, so that a person can read the file and a diff can show what changed.
    const parts = new Map(ARCHIVED_TABLES.map(({ name }) => [name, [] as string[]]));
    let bytes = JSON.stringify(head).length + 1_000;
    let fitted = 0;
    const putFirst = (batch: TableRows) => {
      for (const [name, some] of Object.entries(batch)) {
        const part = some.map(lineOf).join();
        bytes += Buffer.byteLength(part) + 1;
        if (part) parts.get(name)?.unshift(part);
      }
      if (bytes > LIMITS.unpackedBytes) refuse(tooLong(fitted));
      fitted += batch[journalTable.name]?.length ?? 0;
    };
    putFirst(rows);
    for await (const batch of logRows(game.store, entryIds)) putFirst(batch);
    const tables = [...parts].map(([name, some]) => `\n"${name}":[${some}]`);
    return `${JSON.stringify(head).slice(0, -1)},"tables":{${tables}}}\n`;
  };
}

function lineOf(row: AnyRow): string {
  return `\n${JSON.stringify("interactionId" in row ? { ...row, interactionId: null } : row)}`;
}

function tooLong(fitted: number): string {
  return `The whole log would take the file past the ${LIMITS.unpackedBytes / 1e6} MB that an import reads. With entries:${fitted} it holds all of the game and that much of the newest log.`;
}

const archiveSchema = z.object({
  campaign: campaignSchema.omit({ id: true }),
  links: z.array(discordId),
  tables: z.strictObject(
    Object.fromEntries(ARCHIVED_TABLES.map(({ name }) => [name, z.array(z.unknown())])),
  ),
});

/** In place of the schema's own words for these values. */
const PLAINER = new Map<unknown, string>([
  [undefined, "it is missing"],
  [Infinity, "it is too large"],
  [-Infinity, "it is too small"],
]);

function checked<T>(schema: z.ZodType<T>, value: unknown, place: PropertyKey[] = []): T {
  const read = schema.safeParse(value, {
    error: ({ input }) => PLAINER.get(input),
  });
  if (read.success) return read.data;
  const [{ path, message } = { path: [], message: "" }] = read.error.issues;
  const where = clip(z.core.toDotPath([...place, ...path]), 100);
  return refuse(`That file is damaged at ${where}: ${clip(message, 200)}.`);
}

/** Checks all that can be checked without the database, letting other requests run meanwhile. */
export async function readArchive(json: unknown): Promise<Archive> {
  const head = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(json);
  if (!head.success) refuse("That is not a campaign. Attach a file made by /campaign export.");
  if (head.data.version !== VERSION) {
    refuse(
      `That file is of version ${head.data.version}, and this Spiritbinder reads version ${VERSION}. A newer one may be needed.`,
    );
  }
  const { campaign, links, tables: given } = checked(archiveSchema, json);
  refuseAbove(LIMITS.characters, given.characters?.length ?? 0, "The number of characters");
  refuseAbove(LIMITS.spirits, given.spirits?.length ?? 0, "The number of spirits");
  const tables: TableRows = {};
  for (const { name, schema } of ARCHIVED_TABLES) {
    const rows: AnyRow[] = [];
    for (const [at, row] of (given[name] ?? []).entries()) {
      if (at % ROWS_AT_ONCE === 0) await breathe();
      rows.push(checked(schema, row, ["tables", name, at]));
    }
    tables[name] = rows;
  }
  for (const row of [campaign, ...Object.values(tables).flat()]) {
    if (typeof row.name !== "string") continue;
    row.name = clean(row.name).replace(/\s+/g, " ") || refuse("That file has a blank name in it.");
  }
  for (const rows of [tables.characters, tables.spirits]) requireDistinctNames(rows ?? []);
  return { campaign, links, tables };
}

function requireDistinctNames(rows: AnyRow[]): void {
  const seen = new Set<string>();
  for (const { name, hidden } of rows) {
    const key = `${hidden} ${fold(String(name))}`;
    if (seen.has(key)) refuse(`That file has two called “${name}”. Rename one of them.`);
    seen.add(key);
  }
}

/** Where the import was asked for. */
export interface Destination {
  member: Standing;
  channelIds: Places;
  placesOf(channelId: string): Places | null;
}

/**
 * Makes a new campaign of a file, played in this channel. It overwrites nothing, but takes the
 * place of a campaign in which nothing has been played. The action moves on to it.
 */
export function importCampaign(game: Game, archive: Archive, to: Destination): void {
  const { store, guildId } = game;
  requireSay(to.member, game.campaign);
  const inherited = game.member.isGm && isUnplayed(game) ? placesOf(game, game.campaign) : null;
  const gms = gmsFor(game, archive.campaign);
  store.recordingAs(null, () => {
    if (inherited) deleteCampaign(game);
    const taken = campaignsIn(game).map(({ name }) => name);
    const fields = { ...archive.campaign, gms, name: freeName(archive.campaign.name, taken) };
    const { id } = addCampaign(game, to.member, inherited?.[0] ?? to.channelIds[0], fields);
    for (const channelId of [...(inherited ?? []), ...regainedLinks(game, archive, to)])
      link(store, guildId, channelId, id);
    addRows(store, id, madeLocal(archive.tables, to));
  });
}

/** If the file names no GMs, this campaign's stay on, or Manage Server would be let in on the secrets. */
function gmsFor({ campaign, member }: Game, { gms }: Archive["campaign"]): Campaign["gms"] {
  return gms.members.length + gms.roles.length === 0 && member.isGm ? campaign.gms : gms;
}

/** Back on its own server, such as under a new host, a campaign gets the channels that are still free. */
function regainedLinks({ store, guildId }: Game, { links }: Archive, to: Destination): string[] {
  if (!to.member.managesServer) return [];
  return links
    .filter((channelId) => channelId !== ELSEWHERE && to.placesOf(channelId))
    .filter((channelId) => linkedCampaignId(store, guildId, [channelId]) === undefined);
}

/** A file must never aim the bot at a channel of another server, or claim one of its interactions. */
function madeLocal(tables: TableRows, { channelIds: [here], placesOf }: Destination): TableRows {
  const local = (row: AnyRow): AnyRow => ({
    ...row,
    channelId: typeof row.channelId === "string" && placesOf(row.channelId) ? row.channelId : here,
    interactionId: null,
  });
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.map(local)]));
}

function isUnplayed(game: Game): boolean {
  return [...GAME_TABLES, rollsTable].every((table) => game.rows(table).count() === 0);
}
