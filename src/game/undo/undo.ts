import { LIMITS } from "../../rules/limits";
import type { Effect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import type { Campaign } from "../../rules/records/campaign";
import type { Fighter } from "../../rules/records/combat";
import type { Entry } from "../../rules/records/journal";
import type { Offer } from "../../rules/records/offer";
import type { OpenQuestion } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import type { Viewer } from "../../rules/secrets";
import { canSee, EVERYONE } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { TableOf } from "../../store/db/rows";
import { entriesOfAction, journalTable } from "../../store/history/journal";
import { rollsOf } from "../../store/history/log";
import type { Step } from "../../store/history/undo";
import { newestStep, newestSteps, revertStep, touchedIn } from "../../store/history/undo";
import { campaignsOf } from "../../store/tables/campaigns";
import { fightersTable } from "../../store/tables/combats";
import { offersTable } from "../../store/tables/offers";
import { questionsTable } from "../../store/tables/questions";
import { charactersTable, effectsTable, spiritsTable } from "../../store/tables/roster";
import type { Game } from "../game";
import { columnOf } from "../roster/pins";
import { OUTSIDE_THE_FIGHT } from "../secrecy/fight-news";
import { UNSEEN_HAND } from "../secrecy/notices";
import { conflictOf, conflictText } from "./conflicts";

/** A row as the action left it, and as it is again. Either may not exist. */
export interface Reversal<Row> {
  was: Row | undefined;
  now: Row | undefined;
}

/** What the log calls the end of a phase that the table brought about. It is undone with the action before it. */
export const ORDER_MOVES_ON = "[The order moves on]";

export interface Undoing {
  /** The entries that began and ended the action. */
  first: Entry;
  last: Entry;
  /** Who may know that dice fell. */
  dice: "none" | "hidden" | "open";
  campaignWas: Campaign;
  timeWas: number;
  /** Whether it was secret, and players were told what it did to them. */
  wasTold: boolean;
  characters: Reversal<Character>[];
  spirits: Reversal<Spirit>[];
  effects: Reversal<Effect>[];
  fighters: Reversal<Fighter>[];
  /** What the action had closed, and is open again. */
  offers: Offer[];
  questions: OpenQuestion[];
}

/** One wording for every cause, since the newest action may be a secret. */
const GM_ONLY =
  "Only the GM can undo this. You can take back this channel's newest action if it was yours, rolled no dice, and no later action depends on it.";

const OVERTAKEN =
  "Something else has happened in this channel since the undo was asked for, so nothing was undone.";

const DEPENDED_ON =
  "That cannot be undone, because a later action depends on it. The GM can use /undo to see which.";

/**
 * Takes back a channel's newest action, or its open question. The log keeps it. `closeLapsed` closes the offers
 * that no longer apply, and gives whether there were any.
 */
export function undoNewest(game: Game, channelId: string, closeLapsed: () => boolean): Undoing {
  const step = newestKnown(game, channelId);
  const isSequel = step && game.rows(journalTable).get(step.id).typed === ORDER_MOVES_ON;
  const sequel = undoStep(game, step, closeLapsed);
  if (!isSequel) return sequel;
  const action = undoNewest(game, channelId, closeLapsed);
  const both = <Row extends { id: number }>(later: Reversal<Row>[], earlier: Reversal<Row>[]) => {
    const idOf = ({ was, now }: Reversal<Row>) => (was ?? now)?.id;
    return [
      ...earlier,
      ...later.filter((one) => !earlier.some((other) => idOf(other) === idOf(one))),
    ];
  };
  return {
    ...action,
    characters: both(sequel.characters, action.characters),
    spirits: both(sequel.spirits, action.spirits),
    offers: [...action.offers, ...sequel.offers].flatMap(({ id }) => game.offers.find(id) ?? []),
  };
}

function undoStep(game: Game, step: Step | undefined, closeLapsed: () => boolean): Undoing {
  const { store, member, campaign } = game;
  const conflict = step && conflictOf(game, step);
  const timeWas = game.now;
  const isOwn = step?.memberId === member.id && !hasDiceFor(game, step, game.member);
  if (!member.isGm && (!isOwn || conflict)) {
    if (!step) refuse(GM_ONLY);
    game.play.forbid("the limit on what a player can undo", GM_ONLY);
    // The GM has allowed the undoing of what was newest when the player asked, and of nothing else.
    const askedAt = game.rows(journalTable).get(game.entryId).begunId ?? game.entryId;
    if (step.id > askedAt) refuse(OVERTAKEN);
    if (conflict) refuse(DEPENDED_ON);
  }
  if (!step) {
    refuse(
      `There is nothing to undo in this channel. Undo reaches back the campaign's last ${LIMITS.undoSteps} actions, and never past an import, an upgrade or a privacy deletion.`,
    );
  }

  if (conflict) refuse(conflictText(game, conflict));

  const watch = <Row extends { id: number }>(table: TableOf<Row>) => {
    const rows = game.rows(table);
    const left = touchedIn(store, step.id, table).map(({ id }) => ({ id, was: rows.find(id) }));
    return (): Reversal<Row>[] => left.map(({ id, was }) => ({ was, now: rows.find(id) }));
  };
  const [characters, spirits] = [watch(charactersTable), watch(spiritsTable)];
  const [offers, questions] = [watch(offersTable), watch(questionsTable)];
  const [effects, fighters] = [watch(effectsTable), watch(fightersTable)];
  const isNewest = newestStep(store, campaign.id)?.id === step.id;
  revertStep(store, campaign.id, step.id);
  game.campaign = campaignsOf(store, game.guildId).get(campaign.id);
  // Unrecorded, or this undo would itself be the next thing to undo, for ever.
  const anyLapsed = store.recordingAs(null, closeLapsed);
  if (anyLapsed && !isNewest) refuse(member.isGm ? conflictText(game, {}) : GM_ONLY);

  const journal = game.rows(journalTable);
  const last = journal.get(step.lastId);
  const entries = entriesOfAction(store, last).filter(
    ({ id, typed, status }) =>
      id >= step.id &&
      (id <= last.id || [UNSEEN_HAND, OUTSIDE_THE_FIGHT].includes(typed)) &&
      status !== "refused",
  );
  for (const { id } of entries) journal.update(id, { status: "undone" });
  journal.update(game.entryId, { begunId: step.begunId });
  game.concealIf(last.hidden || game.sight.venuesApart().some(({ id }) => id === last.venueId));
  const roster = { characters: characters(), spirits: spirits() };
  for (const { now } of [...roster.characters, ...roster.spirits])
    if (now) game.involved[columnOf(now)].add(now.id);
  return {
    first: journal.get(step.begunId),
    last,
    dice: hasDiceFor(game, step, EVERYONE) ? "open" : step.rolled ? "hidden" : "none",
    campaignWas: campaign,
    timeWas,
    wasTold: entries.some(({ typed }) => typed === UNSEEN_HAND),
    ...roster,
    effects: effects(),
    fighters: fighters(),
    offers: reopened(offers()),
    questions: reopened(questions()).filter(({ kind }) => kind !== "refusal"),
  };
}

/** A player's undo passes over what they cannot know of, so that it is the same with secrets as without. */
function newestKnown(game: Game, channelId: string): Step | undefined {
  const closed = game.sight.closedVenues();
  return newestSteps(game.store, game.campaign.id).find(({ lastId, begunId, memberId }) => {
    // Asking the GM for an undo, and the GM's answer, are not themselves things to undo.
    if ([begunId, lastId].some((id) => game.rows(journalTable).get(id).typed.startsWith("/undo")))
      return false;
    const { hidden, venueId, channelId: where } = game.rows(journalTable).get(lastId);
    return (
      where === channelId &&
      canSee(game.member, { hidden: hidden || closed.has(venueId), knownTo: memberId })
    );
  });
}

/** Whether the step threw dice that the viewer knows of. Whoever began a secret action knows of all its dice. */
function hasDiceFor(game: Game, step: Step, viewer: Viewer): boolean {
  if (!step.rolled) return false;
  const entries = entriesOfAction(game.store, game.rows(journalTable).get(step.lastId));
  return (
    viewer.id === step.memberId ||
    entries.some(({ id }) => rollsOf(game.store, id, viewer, 1).length > 0)
  );
}

function reopened<Row>(reversals: Reversal<Row>[]): Row[] {
  return reversals.flatMap(({ was, now }) => (now && !was ? [now] : []));
}
