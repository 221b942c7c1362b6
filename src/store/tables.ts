import { acclimationsTable } from "./acclimations";
import { assetsTable } from "./assets";
import { clocksTable } from "./clocks";
import { combatsTable, fightersTable } from "./combats";
import { effectsTable } from "./effects";
import { exilesTable, formulasTable, insightsTable, ledgerTable } from "./free-spirits";
import { journalTable, mentionsTable, rollsTable } from "./journal";
import { notesTable } from "./notes";
import { offersTable } from "./offers";
import { debtsTable, pinsTable } from "./pins";
import { questionsTable } from "./questions";
import { charactersTable, seatsTable, sitesTable, spiritsTable } from "./roster";
import type { AnyTable } from "./rows";
import { siteChannelsTable } from "./site-channels";
import { timersTable } from "./timers";
import { sightingsTable, venuesTable, visitorsTable } from "./venues";
import { waveTargetsTable } from "./wave-targets";

/**
 * The tables that hold a campaign's game, each after those that it refers to. Each has an
 * AUTOINCREMENT `id` and a `campaign_id`, and refers to other rows only by foreign keys.
 */
export const GAME_TABLES: AnyTable[] = [
  charactersTable,
  seatsTable,
  spiritsTable,
  assetsTable,
  sitesTable,
  siteChannelsTable,
  acclimationsTable,
  waveTargetsTable,
  insightsTable,
  formulasTable,
  ledgerTable,
  exilesTable,
  effectsTable,
  combatsTable,
  fightersTable,
  clocksTable,
  notesTable,
  timersTable,
  offersTable,
  questionsTable,
  pinsTable,
  debtsTable,
  sightingsTable,
];

/** Where it has been played, and by whom. No undo takes that back. */
export const VENUE_TABLES: AnyTable[] = [venuesTable, visitorsTable];

/** The record of what happened in it. */
export const LOG_TABLES: AnyTable[] = [journalTable, rollsTable, mentionsTable];
