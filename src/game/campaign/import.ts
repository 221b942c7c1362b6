import { LIMITS } from "../../rules/limits";
import type { Campaign } from "../../rules/records/campaign";
import type { AnyRow } from "../../store/db/rows";
import { MOST_UNTOLD, noteUntold } from "../../store/delivery/outbox";
import type { TableRows } from "../../store/history/archive";
import { addRows } from "../../store/history/archive";
import { journalTable, rollsTable } from "../../store/history/journal";
import { secretActions } from "../../store/history/log";
import { discardCampaign, moveCampaign, stagingOf } from "../../store/privacy/erasure";
import { FORMER_MEMBER } from "../../store/privacy/scrub";
import { GAME_TABLES } from "../../store/tables";
import { campaignsOf } from "../../store/tables/campaigns";
import { clocksTable, notesTable } from "../../store/tables/channels";
import { ELSEWHERE, link, linkedCampaignId } from "../../store/tables/links";
import { venuesTable } from "../../store/tables/venues";
import { freeName } from "../../text/names";
import type { Game } from "../game";
import { UNKNOWN_CHANNELS } from "../secrecy/sight";
import type { Archive } from "./archive";
import type { GuildMember, Places } from "./places";
import {
  campaignAt,
  campaignsIn,
  deleteCampaign,
  gmsWith,
  placesOf,
  requireCampaignRoom,
} from "./places";

/** A file becomes a campaign in two moves: its rows are staged where nobody can find them, and then adopted at once. */

/** Where the import was asked for. */
interface ImportSite {
  member: GuildMember;
  channelIds: Places;
  placesOf(channelId: string): Places | null;
}

/** Gives the staged campaign, as its GM has it. */
export function* stageCampaign(
  game: Game,
  archive: Archive,
  to: ImportSite,
): Generator<void, Game> {
  const guildId = stagingOf(game.guildId);
  joinForeignClocks(archive, to);
  joinForeignNotes(archive, to);
  const campaign = campaignsOf(game.store, guildId).add(archive.campaign);
  yield* madeLocal(archive.tables, to);
  yield* addRows(game.store, campaign.id, archive.tables);
  return game.with({
    guildId,
    campaign,
    member: { ...game.member, isGm: true },
    channels: UNKNOWN_CHANNELS,
  });
}

/** Everyone from another server's channels comes to this one, so they join at the latest of their times. */
function joinForeignClocks({ campaign, tables }: Archive, { placesOf }: ImportSite): void {
  const clocks = tables[clocksTable.name] ?? [];
  const foreign = clocks.filter(({ channelId }) => !placesOf(String(channelId)));
  campaign.clock = Math.max(campaign.clock, ...foreign.map(({ moment }) => Number(moment)));
  tables[clocksTable.name] = clocks.filter((clock) => !foreign.includes(clock));
}

/** The notes of another server's open channels come to this one, as far as they fit into one note. */
function joinForeignNotes({ tables }: Archive, { channelIds: [here], placesOf }: ImportSite): void {
  const [notes, venues] = [tables[notesTable.name] ?? [], tables[venuesTable.name] ?? []];
  const wasOpen = (note: AnyRow) => {
    const there = venues.filter(({ channelId }) => channelId === note.channelId);
    return there.length > 0 && there.every(({ open }) => open);
  };
  let kept = notes.find(({ channelId }) => channelId === here);
  const joined = new Set<AnyRow>();
  for (const note of notes.filter((one) => !placesOf(String(one.channelId)) && wasOpen(one))) {
    const text = `${kept?.text} · ${note.text}`;
    if (!kept) kept = Object.assign(note, { channelId: here });
    else if (text.length <= LIMITS.text) {
      kept.text = text;
      joined.add(note);
    }
  }
  tables[notesTable.name] = notes.filter((note) => !joined.has(note));
}

/** The notes of channels where the campaign is not played now, for the GM to put up again. */
export function strandedNotes(game: Game, { placesOf }: ImportSite): string[] {
  const notes = game.rows(notesTable).where();
  const isShown = (places: Places | null) =>
    places !== null && campaignAt(game, places)?.id === game.campaign.id;
  return notes.filter(({ channelId }) => !isShown(placesOf(channelId))).map(({ text }) => text);
}

/** A file must never aim the bot at a channel of another server, or claim one of its interactions. */
function* madeLocal(
  tables: TableRows,
  { channelIds: [here], placesOf }: ImportSite,
): Generator<void> {
  for (const [name, rows] of Object.entries(tables)) {
    for (const row of rows) {
      // A note sends nothing to its channel, and a private channel's must not be shown in another.
      if (name === notesTable.name) continue;
      // A venue is only a record, so it keeps its privacy by having no channel.
      if (typeof row.channelId === "string" && !placesOf(row.channelId))
        row.channelId = name === venuesTable.name ? null : here;
      if ("interactionId" in row) row.interactionId = null;
      yield;
    }
  }
}

/** An entry for what a rehearsal opens to hang on. */
export function scratchEntry(game: Game): { id: number; remove(): void } {
  const [journal, venues] = [game.rows(journalTable), game.rows(venuesTable)];
  const venue = venues.where()[0] ?? venues.add({ channelId: null, open: false });
  const { id } = journal.add({
    ...FORMER_MEMBER,
    interactionId: null,
    begunId: null,
    channelId: game.channelId,
    venueId: venue.id,
    typed: "",
    outcome: "",
    status: "done",
    hidden: true,
    realAt: 0,
    gameAt: game.now,
    gmText: null,
  });
  return { id, remove: () => journal.remove({ id }) };
}

/** Old buttons do not carry over, so the GM's next digest has a `Reveal` for each secret roll. */
export function* retellSecretRolls({ store, campaign }: Game, commands: string[]): Generator<void> {
  for (const entryId of secretActions(
    store,
    campaign.id,
    commands.map((name) => `${name} *`),
    MOST_UNTOLD,
  )) {
    noteUntold(store, campaign.id, entryId);
    yield;
  }
}

export function dropStaged({ store, guildId }: Game): void {
  for (const { id } of campaignsOf(store, stagingOf(guildId)).where()) discardCampaign(store, id);
}

/**
 * Makes a staged campaign one of the guild's, played in this channel. It overwrites nothing, but takes the
 * place of a campaign in which nothing has been played. The action moves on to it.
 */
export function adoptCampaign(game: Game, staged: Campaign, links: string[], to: ImportSite): void {
  const { store, guildId } = game;
  const inherited = game.member.isGm && isUnplayed(game) ? placesOf(game, game.campaign) : null;
  const gms = gmsFor(game, staged);
  store.recordingAs(null, () => {
    if (inherited) deleteCampaign(game);
    requireCampaignRoom(game);
    const name = freeName(
      staged.name,
      campaignsIn(game).map((other) => other.name),
    );
    moveCampaign(store, staged.id, guildId);
    game.campaign = campaignsOf(store, guildId).update(staged.id, {
      name,
      gms: gmsWith(gms, to.member),
    });
    for (const channelId of [
      ...(inherited?.length ? inherited : [to.channelIds[0]]),
      ...regainedLinks(game, links, to),
    ])
      link(store, guildId, channelId, staged.id);
  });
}

/** If the file names no GMs, this campaign's stay on, or Manage Server would be let in on the secrets. */
function gmsFor({ campaign, member }: Game, { gms }: Campaign): Campaign["gms"] {
  return gms.members.length + gms.roles.length === 0 && member.isGm ? campaign.gms : gms;
}

/** Back on its own server, such as under a new host, a campaign gets the channels that are still free. */
function regainedLinks({ store, guildId }: Game, links: string[], to: ImportSite): string[] {
  if (!to.member.managesServer) return [];
  return links
    .filter((channelId) => channelId !== ELSEWHERE && to.placesOf(channelId))
    .filter((channelId) => linkedCampaignId(store, guildId, [channelId]) === undefined);
}

function isUnplayed(game: Game): boolean {
  return [...GAME_TABLES, rollsTable].every((table) => game.rows(table).count() === 0);
}
