import type { Game } from "../game/game";
import { refuse } from "../rules/refusal";
import { acclimationsTable } from "../store/acclimations";
import { referencesOf } from "../store/archive";
import { campaignsOf, campaignsTable } from "../store/campaigns";
import { combatsTable, fightersTable } from "../store/combats";
import { effectsTable } from "../store/effects";
import type { RowImage } from "../store/images";
import { earlierRow, imageOf, keyText } from "../store/images";
import { journalTable } from "../store/journal";
import type { PastRow } from "../store/past";
import { merged, Past, pastRow } from "../store/past";
import type { Revision } from "../store/revisions";
import { resultsOf, takeBack, writtenBy } from "../store/revisions";
import { sitesTable } from "../store/roster";
import type { AnyRow } from "../store/rows";
import type { LaterChange } from "../store/since";
import { changesSince } from "../store/since";
import { siteChannelsTable } from "../store/site-channels";
import { timersTable } from "../store/timers";

/** Putting the game back as it was for a reroll, and bringing it up to date again afterward. */

export const TOO_LATE =
  "It is too late to change that: play has gone on from it, so its result stands.";

const tooLate = () => refuse(TOO_LATE);
const namesOf = (...tables: { name: string }[]) => new Set(tables.map(({ name }) => name));

/** Each turn rewrites these, so a change to one makes nothing too late unless it clashes with the new result. */
const TURN_ORDER = namesOf(combatsTable, fightersTable);
/** A turn that passes runs these down. */
const RUNNING = namesOf(effectsTable, timersTable);
/** What bears on a test without being named in it. */
const SURROUNDINGS = namesOf(effectsTable, sitesTable, siteChannelsTable, acclimationsTable);

/**
 * Takes the standing result back, and has the game read as it did at the first run. Gives the function that ends
 * this, once the replay is done.
 */
export function rewind(game: Game, revision: Revision | undefined): () => void {
  if (!revision) return tooLate();
  const { store, campaign } = game;
  const begunId = game.rows(journalTable).get(revision.id).begunId ?? revision.id;
  const since = (entryId: number) => changesSince(store, campaign.id, { begunId, entryId });
  const results = resultsOf(store, begunId).map((id) => ({ id, rows: writtenBy(store, id) }));
  const written = writtenBy(store, revision.id);

  const isPassing = (row: LaterChange) =>
    TURN_ORDER.has(row.table) ||
    (RUNNING.has(row.table) &&
      (row.isByTurn || (!written.has(keyText(row)) && imageOf(store, row) === null)));
  const passed = since(revision.id).filter(isPassing);
  const runDown = passed
    .filter((row) => written.get(keyText(row))?.earlier === null)
    .flatMap((row) => pastRow(row))
    .map((row) => ({ ...row, later: game.rows(row.table).find(row.id) }));
  const changes = since(results[0]?.id ?? revision.id);
  if (!takeBack(store, campaign.id, revision, passed)) tooLate();

  const beforeAction = (row: LaterChange): RowImage | undefined =>
    results
      .find(({ id, rows }) => id < row.stepId && rows.has(keyText(row)))
      ?.rows.get(keyText(row));
  const rows = changes
    .filter((row) => isPassing(row) || SURROUNDINGS.has(row.table))
    .flatMap((row) => (beforeAction(row)?.earlier === null ? [] : pastRow(row, beforeAction(row))));
  const past = new Past(store, campaign.id, rows, {
    clash: tooLate,
    orphan: tooLate,
    isSettled: (row) => isOfEndedTurn(game, rows, row),
  });

  const present = () => campaignsOf(store, game.guildId).get(campaign.id);
  const settings = changes.find(({ table }) => table === campaignsTable.name);
  const { houseRules } = (settings && earlierRow(campaignsTable, settings)) ?? present();
  game.campaign = { ...present(), houseRules };
  if (revision.moment !== game.now) game.backdatedTo = revision.moment;
  game.past = past;

  return () => {
    game.past = null;
    game.campaign = present();
    past.merge();
    for (const { later, ...row } of runDown) runDownAgain(game, row, later);
  };
}

/** A new turn has refilled a fighter's pool and rolled their initiative, whatever the last one cost them. */
function isOfEndedTurn(game: Game, rows: PastRow[], { table, base }: PastRow): boolean {
  if (table.name !== fightersTable.name) return false;
  const then = rows.find(
    (row) => row.table.name === combatsTable.name && row.id === base?.combatId,
  );
  return !!then && then.base?.turn !== game.rows(combatsTable).find(then.id)?.turn;
}

/** The replay has made anew a row that later turns ran down or ended, so they do that to its successor. */
function runDownAgain(game: Game, { table, id, base }: PastRow, later: AnyRow | undefined): void {
  if (!base) return;
  const rows = game.rows(table);
  const owners = referencesOf(game.store, table)
    .filter(({ parent }) => !RUNNING.has(parent))
    .map(({ key }) => key);
  const successor = rows
    .where()
    .findLast((row) => row.id > id && ["kind", ...owners].every((key) => row[key] === base[key]));
  if (!successor) return;
  if (later) rows.set(successor.id, merged(base, successor, later, tooLate) as AnyRow);
  else rows.remove({ id: successor.id });
}
