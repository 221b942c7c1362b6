import { ago } from "../../cards/markup";
import type { Control } from "../../cards/message/controls";
import { parseId } from "../../cards/message/ids";
import { awayMembers, hasDefaults, knownGms } from "../../game/campaign/pace";
import type { Game } from "../../game/game";
import type { Offer } from "../../rules/records/offer";
import type { OpenQuestion } from "../../rules/records/open-question";
import { type Deadline, deadlinesTable } from "../../store/delivery/deadlines";
import { journalTable } from "../../store/history/journal";
import type { Context } from "../define/command";
import { declarationOf } from "../define/offer";
import { awaitedOffer, awaitedQuestion, type PendingItem } from "../questions/waiting";

/** Something that holds up the game, with the players whose clock it runs on. */
export interface Wait {
  item: PendingItem;
  /** It is empty if the wait is the GM's. */
  players: string[];
  owedBy: Deadline["owedBy"];
  /** Its one player is away, so its default comes at once. */
  isSkipped: boolean;
}

/** A player cannot move on while their character's dice wait on an answer, or their action waits on someone else. */
function isHeldUp({ id, waitsOnId }: Offer, questions: OpenQuestion[]): boolean {
  return questions.some(({ kind, offerId, actorId, askedId, tape, waitsOn, member }) => {
    if (kind !== "question") return false;
    if (offerId === id) return true;
    if (waitsOnId === null) return false;
    if (tape.shown > 0) return [actorId, askedId].includes(waitsOnId);
    return actorId === waitsOnId && waitsOn !== member.id;
  });
}

/** Every wait of the campaign, whoever may see it. */
export function waitsIn(context: Context): Wait[] {
  const { game, catalogue } = context;
  const questions = game.questions.where();
  const gms = [
    ...knownGms(game),
    ...questions.flatMap(({ member }) => (member.isGm ? member.id : [])),
  ];
  const away = awayMembers(game);
  const offers = game.offers
    .where({ optional: false })
    .filter((offer) => !isHeldUp(offer, questions))
    .filter((offer) => !declarationOf(catalogue.offers, offer).goesOnBy);
  return [...offers.map((offer) => awaitedOffer(context, offer)), ...questions.map(awaitedQuestion)]
    .filter(({ owed }) => owed)
    .map((item): Wait => {
      // What several owe is never pressed early, and is the GM's once all of them are away.
      const present = item.sharers.filter((id) => !away.includes(id) && !gms.includes(id));
      if (present.length > 0)
        return { item, players: present, owedBy: "players", isSkipped: false };
      if (item.waiter === null || item.sharers.length > 0 || gms.includes(item.waiter))
        return { item, players: [], owedBy: "gm", isSkipped: false };
      const isSkipped = away.includes(item.waiter);
      return { item, players: [item.waiter], owedBy: "player", isSkipped };
    });
}

/** A clock starts again when any of these changes. */
function identityOf({ campaign }: Game, { item, players, owedBy }: Wait) {
  return {
    offerId: item.kind === "offer" ? item.id : null,
    questionId: item.kind === "question" ? item.id : null,
    entryId: item.entryId,
    owedBy,
    memberId: (owedBy === "player" && players[0]) || null,
    length: campaign.deadline,
  };
}

function keyOf(clock: ReturnType<typeof identityOf>): string {
  const { offerId, questionId, entryId, owedBy, memberId, length } = clock;
  return [offerId, questionId, entryId, owedBy, memberId, length].join();
}

export function waitOf(context: Context, deadline: Deadline): Wait | undefined {
  return waitsIn(context).find((wait) => keyOf(identityOf(context.game, wait)) === keyOf(deadline));
}

function wakingOf({ stage, since, length, dueAt }: Omit<Deadline, "id" | "wakeAt">, wait: Wait) {
  if (stage === "left") return null;
  if (wait.isSkipped) return since;
  if (length === null || stage === "reminding") return null;
  return stage === "open" ? since + Math.floor(length / 2) : dueAt;
}

/** Starts a clock for each new wait, and drops those of the waits that are over. */
export function keepClocks(context: Context, realAt: number): void {
  const { game } = context;
  const deadlines = game.rows(deadlinesTable);
  const stale = new Map(deadlines.where().map((deadline) => [keyOf(deadline), deadline]));
  for (const wait of hasDefaults(game.campaign) ? waitsIn(context) : []) {
    const identity = identityOf(game, wait);
    const known = stale.get(keyOf(identity));
    stale.delete(keyOf(identity));
    if (known) {
      const wakeAt = wakingOf(known, wait);
      if (wakeAt !== known.wakeAt) deadlines.set(known.id, { wakeAt });
      continue;
    }
    const dueAt = identity.length === null ? null : realAt + identity.length;
    const clock = { ...identity, since: realAt, stage: "open", reminderId: null, dueAt } as const;
    deadlines.add({ ...clock, wakeAt: wakingOf(clock, wait) });
  }
  for (const { id } of stale.values()) deadlines.remove({ id });
}

function dueText(game: Game, wait: Wait): string | undefined {
  const { deadline: length } = game.campaign;
  if (length === null || wait.owedBy === "gm") return undefined;
  const [clock] = game.rows(deadlinesTable).where(identityOf(game, wait));
  if (clock?.stage === "left") return "left to the GM";
  if (wait.isSkipped) return undefined;
  // A wait that this action has opened gets its clock once the action is over.
  const since = clock?.since ?? game.rows(journalTable).find(game.entryId)?.realAt;
  return since === undefined ? undefined : `due ${ago(clock?.dueAt ?? since + length)}`;
}

type RowOf = Pick<PendingItem, "kind" | "id">;

/** Says when the oldest of these falls due, such as "due in 2 days", if any is on a player's clock. */
export function whenDue(context: Context, rows: RowOf[]): string | undefined {
  if (context.game.campaign.deadline === null || rows.length === 0) return undefined;
  return waitsIn(context)
    .filter(({ item }) => rows.some(({ kind, id }) => kind === item.kind && id === item.id))
    .sort((a, b) => a.item.entryId - b.item.entryId)
    .map((wait) => dueText(context.game, wait))
    .find(Boolean);
}

/** The note for a message that has these buttons. */
export function dueNote(context: Context, controls: Control[]): string | undefined {
  if (context.game.campaign.deadline === null) return undefined;
  const rows = controls
    .map(({ id }) => parseId(id))
    .flatMap((press) => (press && "rowId" in press ? { kind: press.kind, id: press.rowId } : []));
  const due = whenDue(context, rows);
  return due && `The answer is ${due}.`;
}
