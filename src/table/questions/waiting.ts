import type { Aside, Card } from "../../cards/card";
import { ago, member as memberText } from "../../cards/markup";
import type { Control } from "../../cards/message/controls";
import { rowButtonId } from "../../cards/message/ids";
import { questionCard, questionControls } from "../../cards/question";
import type { Game, Member } from "../../game/game";
import { requireGm } from "../../game/rights";
import type { Offer } from "../../rules/records/offer";
import type { OpenQuestion } from "../../rules/records/open-question";
import { refuse } from "../../rules/refusal";
import { canSee } from "../../rules/secrets";
import { entriesOfAction, journalTable } from "../../store/history/journal";
import type { RosterColumn } from "../../store/tables/pins";
import { ROSTER_COLUMNS } from "../../store/tables/pins";
import { questionsTable } from "../../store/tables/questions";
import { venuesTable } from "../../store/tables/venues";
import { HOUR } from "../../text/time";
import { listOf } from "../../text/words";
import { DEFAULT, defaultOf } from "../deadlines/defaults";
import type { Context } from "../define/command";
import type { Dispatch } from "../define/dispatch";
import { declarationOf, offerCard, offerControls, waitsOn } from "../define/offer";

/** Keys of the buttons that every offer and question has, beside its own. */
export const NUDGE = "!nudge";
export const DECIDE = "!decide";

const NUDGED = "[Nudge]";
const BETWEEN_NUDGES = HOUR;

/** An offer or a question, as something that waits on someone. */
export interface PendingItem {
  kind: "offer" | "question";
  id: number;
  entryId: number;
  hidden: boolean;
  channelId: string;
  /** The member who is to answer. Null for the GM. */
  waiter: string | null;
  /** The players who owe it together, if several do. */
  sharers: string[];
  /** Whom it is about. */
  concerns: [RosterColumn, number | null][];
  /** Whether the game is held up by it. */
  owed: boolean;
  /** What is awaited, in a line. */
  summary(): string;
  /** The whole of it, with live buttons. */
  card(): Card;
  /** For a contest, the id of the button that ends it. */
  endId(): string | undefined;
}

export function awaitedOffer({ game, catalogue }: Context, offer: Offer): PendingItem {
  const open = { game, offer };
  const { prompt, quiet, endedBy, owedBy, buttons } = declarationOf(catalogue.offers, offer);
  return {
    ...offer,
    kind: "offer",
    waiter: waitsOn(open),
    sharers: [...new Set(owedBy?.(open))],
    concerns: [
      ["characterId", offer.characterId],
      ["characterId", offer.rivalId],
      ["spiritId", offer.spiritId],
    ],
    owed: !offer.optional && !quiet?.(open),
    summary: () => prompt(open),
    card: () => ({
      ...offerCard(catalogue.offers, open),
      offers: [],
      controls: offerControls(catalogue.offers, open),
    }),
    endId: () =>
      endedBy && buttons[endedBy]?.when?.(open) !== false
        ? rowButtonId("offer", offer, endedBy)
        : undefined,
  };
}

export function awaitedQuestion(question: OpenQuestion): PendingItem {
  const { kind, hidden, waitsOn: waiter, prompt } = question;
  return {
    ...question,
    kind: "question",
    hidden: hidden || kind === "refusal",
    waiter,
    sharers: [],
    concerns: [
      ["characterId", question.actorId],
      ["characterId", question.askedId],
    ],
    owed: kind !== "refusal",
    summary: () => (kind === "appeal" ? questionCard(question).title : prompt.text),
    card: () => ({ ...questionCard(question), controls: questionControls(question) }),
    endId: () => undefined,
  };
}

/** A member sees what waits on them, and what is neither secret nor from where they cannot look. */
function seenBy(game: Game): (item: PendingItem) => boolean {
  const closed = game.sight.closedVenues();
  const venues = closed.size > 0 ? game.rows(venuesTable).where() : [];
  const unseen = new Map(ROSTER_COLUMNS.map((column) => [column, game.sight.outOfSight(column)]));
  const isOutOfSight = ({ entryId, channelId, concerns }: PendingItem) => {
    const entry = game.rows(journalTable).get(entryId);
    // A timer's offer belongs to its subject's channel, wherever the clock was moved.
    const venueId =
      entry.channelId === channelId
        ? entry.venueId
        : venues.findLast((one) => one.channelId === channelId)?.id;
    return (
      closed.has(venueId ?? 0) || concerns.some(([column, id]) => unseen.get(column)?.has(id ?? 0))
    );
  };
  return (item) =>
    canSee(game.member, {
      hidden: item.hidden || (closed.size > 0 && isOutOfSight(item)),
      knownTo: item.waiter,
    });
}

/** Every open offer and question that the member may see, oldest first. */
export function awaited(context: Context): PendingItem[] {
  const { game } = context;
  const isSeen = seenBy(game);
  const questions = game
    .rows(questionsTable)
    .where()
    .filter((question) => isSeen(awaitedQuestion(question)));
  // An offer that was pressed and led to a question is waiting on that.
  const pressed = new Set(questions.map(({ kind, offerId }) => kind === "question" && offerId));
  const offers = game.offers
    .where()
    .filter(({ id }) => !pressed.has(id))
    .map((offer) => awaitedOffer(context, offer))
    .filter(isSeen);
  return [...offers, ...questions.map(awaitedQuestion)].sort((a, b) => a.entryId - b.entryId);
}

export function isOwedBy({ waiter, sharers }: PendingItem, { id, isGm }: Member): boolean {
  if (sharers.length > 0) return sharers.includes(id);
  return waiter === null ? isGm : waiter === id;
}

/** Such as "the GM". */
export function waiterText({ waiter, sharers }: PendingItem): string {
  if (sharers.length > 0) return listOf(sharers.map(memberText), "or");
  return waiter === null ? "the GM" : memberText(waiter);
}

function callsFor({ waiter, sharers }: PendingItem): (string | null)[] {
  return sharers.length > 0 ? sharers : [waiter];
}

/** In real time. */
export function waitingSince(game: Game, { entryId }: PendingItem): number {
  return game.rows(journalTable).get(entryId).realAt;
}

/** Puts it before whoever it waits on again. */
export function shownAgain(item: PendingItem): Aside {
  const { hidden, waiter, channelId } = item;
  const to = !hidden ? "everyone" : waiter === null ? "gm" : { memberId: waiter };
  return { to, channelId, card: { ...item.card(), calls: callsFor(item) } };
}

/** What a member can do about something that waits on someone else. */
export function proddingControls(context: Context, item: PendingItem): Control[] {
  const { member } = context.game;
  const button = (key: string, label: string) => ({ id: rowButtonId(item.kind, item, key), label });
  const isOwn = isOwedBy(item, member);
  const safe = member.isGm && !isOwn && item.waiter !== null && defaultOf(context, item);
  // With a tail, since the offer's own button may be on the same message.
  const endId = member.isGm && item.endId();
  return [
    ...(isOwn ? [] : [button(NUDGE, "Nudge")]),
    ...(isOwn || !member.isGm ? [] : [button(DECIDE, "Decide for them")]),
    ...(safe ? [button(DEFAULT, `Default: ${safe.label}`)] : []),
    ...(endId ? [{ id: `${endId}:end`, label: "End contest", style: "danger" as const }] : []),
  ];
}

export function decideFor(game: Game, item: PendingItem): Dispatch {
  requireGm(game, "decide for someone else");
  const notes = ["Whatever you press counts as their answer, and the log shows that it was you."];
  return { kind: "look", show: (post) => post.reply({ ...item.card(), notes }, "reader") };
}

export function nudge(game: Game, item: PendingItem): Dispatch {
  const { entryId: follows, hidden, waiter, channelId } = item;
  if (!seenBy(game)(item)) refuse("That button is not yours.");
  const outcome = `A nudge: ${item.summary()}`;
  return {
    kind: "table",
    typed: NUDGED,
    channelId,
    follows,
    run({ entryId }, post) {
      const entry = game.rows(journalTable).get(entryId);
      const last = entriesOfAction(game.store, entry).findLast(
        (other) => other.typed === NUDGED && other.outcome === outcome,
      );
      if (last && entry.realAt < last.realAt + BETWEEN_NUDGES)
        refuse(`They were nudged ${ago(last.realAt)}. Give them an hour.`);

      const since = ago(waitingSince(game, item));
      const card = { ...item.card(), notes: [`A nudge from ${game.member.name}. Asked ${since}.`] };
      if (hidden) {
        const lines = ["It is secret, so they are shown it in private when they next use me."];
        post.reply({ title: "Nudged", tone: "plain", lines }, "reader");
        post.toMember(waiter, card);
      } else post.replyIn(channelId, card, { calls: callsFor(item), insists: true });
      return { outcome, hidden };
    },
  };
}
