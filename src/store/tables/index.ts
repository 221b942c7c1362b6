import type { AnyTable } from "../db/rows";
import { journalTable, mentionsTable, rollsTable } from "../history/journal";
import { absencesTable } from "./absences";
import { assetsTable } from "./assets";
import { clocksTable, notesTable } from "./channels";
import { combatsTable, fightersTable, markersTable } from "./combats";
import { exilesTable, formulasTable, insightsTable, ledgerTable } from "./free-spirits";
import { offersTable } from "./offers";
import { debtsTable, pinsTable } from "./pins";
import { plansTable, planTargetsTable } from "./plans";
import { questionsTable } from "./questions";
import { charactersTable, effectsTable, seatsTable, sitesTable, spiritsTable } from "./roster";
import { acclimationsTable, assensingsTable, siteChannelsTable } from "./sites";
import { spiritTypesTable } from "./spirit-types";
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
  spiritTypesTable,
  spiritsTable,
  assetsTable,
  effectsTable,
  sitesTable,
  siteChannelsTable,
  acclimationsTable,
  assensingsTable,
  waveTargetsTable,
  insightsTable,
  formulasTable,
  ledgerTable,
  exilesTable,
  combatsTable,
  fightersTable,
  markersTable,
  clocksTable,
  notesTable,
  timersTable,
  offersTable,
  plansTable,
  planTargetsTable,
  questionsTable,
  pinsTable,
  debtsTable,
  sightingsTable,
  absencesTable,
];

/** Where it has been played, and by whom. No undo takes that back. */
export const VENUE_TABLES: AnyTable[] = [venuesTable, visitorsTable];

/** The record of what happened in it. */
export const LOG_TABLES: AnyTable[] = [journalTable, rollsTable, mentionsTable];
