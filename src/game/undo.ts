import type { Character } from "../rules/character";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import type { Spirit } from "../rules/spirit";
import { type Campaign, campaignsOf } from "../store/campaigns";
import { type Entry, entriesOfAction, journalTable } from "../store/journal";
import { type Offer, offersTable } from "../store/offers";
import { type OpenQuestion, questionsTable } from "../store/questions";
import { charactersTable, spiritsTable } from "../store/roster";
import type { TableOf } from "../store/rows";
import { newestStep, restore, touchedIn } from "../store/undo";
import type { Game } from "./game";

/** A row as the action left it, and as it is again. Either may not exist. */
export interface Reversal<Row> {
  was: Row | undefined;
  now: Row | undefined;
}

export interface Undone {
  /** The entries that began and ended the action. */
  first: Entry;
  last: Entry;
  rolled: boolean;
  campaignWas: Campaign;
  characters: Reversal<Character>[];
  spirits: Reversal<Spirit>[];
  /** What the action had closed, and is open again. */
  offers: Offer[];
  questions: OpenQuestion[];
}

/** Takes back the campaign's newest action, or its open question. The log keeps it. */
export function undoNewest(game: Game): Undone {
  const { store, member, campaign } = game;
  const step = newestStep(store, campaign.id);
  // One wording for every cause, since the newest action may be a secret.
  if (!member.isGm && (step?.memberId !== member.id || step.rolled)) {
    refuse(
      "Only the GM can undo this. You can take back the campaign's newest action if it was yours and rolled no dice.",
    );
  }
  if (!step) {
    refuse(
      `There is nothing to undo. Undo reaches back ${LIMITS.undoSteps} actions, and never past an import, an upgrade or a privacy deletion.`,
    );
  }

  const watch = <Row extends { id: number }>(table: TableOf<Row>) => {
    const rows = game.rows(table);
    const left = touchedIn(store, step.id, table).map(({ id }) => ({ id, was: rows.find(id) }));
    return (): Reversal<Row>[] => left.map(({ id, was }) => ({ was, now: rows.find(id) }));
  };
  const [characters, spirits] = [watch(charactersTable), watch(spiritsTable)];
  const [offers, questions] = [watch(offersTable), watch(questionsTable)];
  restore(store, campaign.id, step.id);
  game.campaign = campaignsOf(store, game.guildId).get(campaign.id);

  const journal = game.rows(journalTable);
  const last = journal.get(step.lastId);
  for (const { id, status } of entriesOfAction(store, last)) {
    if (id >= step.id && id <= last.id && status !== "refused")
      journal.update(id, { status: "undone" });
  }
  journal.update(game.entryId, { begunId: step.begunId });
  game.secret ||= last.hidden;
  const roster = { characters: characters(), spirits: spirits() };
  for (const kind of ["characters", "spirits"] as const)
    for (const { now } of roster[kind]) if (now) game.involved[kind].add(now.id);
  return {
    first: journal.get(step.begunId),
    last,
    rolled: step.rolled,
    campaignWas: campaign,
    ...roster,
    offers: reopened(offers()),
    questions: reopened(questions()).filter(({ kind }) => kind !== "refusal"),
  };
}

function reopened<Row>(reversals: Reversal<Row>[]): Row[] {
  return reversals.flatMap(({ was, now }) => (now && !was ? [now] : []));
}
