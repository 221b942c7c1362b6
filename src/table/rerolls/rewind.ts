import type { Game } from "../../game/game";
import type { OpenQuestion } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import type { AnyRow } from "../../store/db/rows";
import { referencesOf } from "../../store/history/archive";
import type { RowImage } from "../../store/history/images";
import { earlierRow, imageOf, keyText } from "../../store/history/images";
import { journalTable } from "../../store/history/journal";
import type { LaterChange, PastRow } from "../../store/history/past";
import { changesSince, Past, pastRow } from "../../store/history/past";
import type { Revision } from "../../store/history/revisions";
import { resultsOf, takeBack, writtenBy } from "../../store/history/revisions";
import { campaignsOf, campaignsTable } from "../../store/tables/campaigns";
import { combatsTable, fightersTable } from "../../store/tables/combats";
import { charactersTable, effectsTable, sitesTable, spiritsTable } from "../../store/tables/roster";
import { acclimationsTable, siteChannelsTable } from "../../store/tables/sites";
import { timersTable } from "../../store/tables/timers";
import {
  lateClash,
  rowsAtBeginning,
  watchFallen,
  withTodaysSecrets,
} from "../questions/late-answer";

/** Putting the game back as it was for a reroll, and bringing it up to date again afterward. */

export const TOO_LATE =
  "It is too late to change that: a later action depends on it, so its result stands.";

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
 * this, once the replay is done. `ofTarget` is a question that the new dice have put to their target.
 */
export function rewind(
  game: Game,
  revision: Revision | undefined,
  ofTarget?: OpenQuestion,
): () => void {
  if (!revision) return tooLate();
  const { store, campaign } = game;
  const begunId = game.rows(journalTable).get(revision.id).begunId ?? revision.id;
  const since = (entryId: number) => changesSince(store, campaign.id, { begunId, entryId });
  const results = resultsOf(store, begunId).map((id) => ({ id, rows: writtenBy(store, id) }));
  const written = writtenBy(store, revision.id);

  // The new dice have been seen, so the target cannot void them by waiting until the roller has changed.
  const isDuringWait = ({ table, id, stepId }: LaterChange) =>
    ofTarget !== undefined &&
    stepId > ofTarget.entryId &&
    (table === charactersTable.name
      ? id !== ofTarget.askedId
      : table === spiritsTable.name || table === effectsTable.name) &&
    written.get(keyText({ table, id }))?.earlier !== null;
  const isPassing = (row: LaterChange) =>
    isDuringWait(row) ||
    TURN_ORDER.has(row.table) ||
    (RUNNING.has(row.table) &&
      (row.isByTurn || (!written.has(keyText(row)) && imageOf(store, row) === null)));
  const passed = since(revision.id).filter(isPassing);
  const firstId = results[0]?.id ?? revision.id;
  const changes = since(firstId);
  const beforeAction = (row: LaterChange): RowImage | undefined =>
    results
      .find(({ id, rows }) => id < row.stepId && rows.has(keyText(row)))
      ?.rows.get(keyText(row));
  const runDown = changes
    .filter((row) => RUNNING.has(row.table) && beforeAction(row)?.earlier === null)
    .flatMap((row) => pastRow(row))
    .map((row) => ({ row, later: successorOf(game, row) }));
  if (!takeBack(store, campaign.id, revision, passed)) tooLate();

  const whileAsked = since(begunId).filter(({ stepId }) => stepId < firstId);
  const overtaken = rowsAtBeginning(game, whileAsked, revision.tape, targetOf(revision, written));
  const rows = changes
    .filter((row) => isPassing(row) || SURROUNDINGS.has(row.table))
    .flatMap((row) => (beforeAction(row)?.earlier === null ? [] : pastRow(row, beforeAction(row))))
    .map((row) => withTodaysSecrets(game, row));
  const requireNothingUpheld = watchFallen(game, [...rows, ...overtaken]);
  const past = new Past(store, campaign.id, [...rows, ...overtaken], {
    clash: ofTarget || overtaken.length > 0 ? lateClash : tooLate,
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
    requireNothingUpheld();
    for (const { row, later } of runDown) runDownAgain(game, row, later);
  };
}

/** The character, other than the one who acted, whom the result changed or left a choice. */
function targetOf({ actorId, choices }: Revision, written: Map<string, RowImage>): number | null {
  const changed = [...written.values()].filter(({ table }) => table === charactersTable.name);
  const ids = [...changed.map(({ id }) => id), ...choices.map(({ characterId }) => characterId)];
  return ids.find((id) => id !== null && id !== actorId) ?? null;
}

/** A new turn has refilled a fighter's pool and rolled their initiative, whatever the last one cost them. */
function isOfEndedTurn(game: Game, rows: PastRow[], { table, base }: PastRow): boolean {
  if (table.name !== fightersTable.name) return false;
  const then = rows.find(
    (row) => row.table.name === combatsTable.name && row.id === base?.combatId,
  );
  return !!then && then.base?.turn !== game.rows(combatsTable).find(then.id)?.turn;
}

/** The effect or timer that stands for this one now, since each replay makes its own. */
function successorOf(game: Game, { table, id, base }: PastRow): AnyRow | undefined {
  const owners = referencesOf(game.store, table)
    .filter(({ parent }) => !RUNNING.has(parent))
    .map(({ key }) => key);
  const keys = ["kind", "name", ...owners];
  return game
    .rows(table)
    .where()
    .findLast((row) => row.id >= id && keys.every((key) => row[key] === base?.[key]));
}

/** The replay has made anew a row that later turns ran down or ended, so that befalls its successor too. */
function runDownAgain(game: Game, row: PastRow, later: AnyRow | undefined): void {
  const successor = successorOf(game, row);
  if (!successor) return;
  const rows = game.rows(row.table);
  if (!later) rows.remove({ id: successor.id });
  else if (row.table.name === timersTable.name) {
    const elapsed = Number(row.base?.dueAt) - Number(later.dueAt);
    rows.set(successor.id, { dueAt: Number(successor.dueAt) - elapsed });
  }
}
