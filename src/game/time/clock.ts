import { z } from "zod";
import type { ComingEvent } from "../../cards/clock";
import { channel } from "../../cards/markup";
import { LIMITS } from "../../rules/limits";
import { memoized } from "../../rules/memo";
import type { Offer } from "../../rules/records/offer";
import { clickable, refuse } from "../../rules/refusal";
import { canSee } from "../../rules/secrets";
import { dropRevisions } from "../../store/history/revisions";
import { clocksTable } from "../../store/tables/channels";
import { ROSTER_COLUMNS } from "../../store/tables/pins";
import { sitesTable } from "../../store/tables/roster";
import { shiftTimers, type Timer, timerAfter } from "../../store/tables/timers";
import { DAY, YEAR } from "../../text/time";
import { listOf } from "../../text/words";
import { missingRatings } from "../beings/missing-ratings";
import { advanceOffer, offerAdvance } from "../conjuring/ritual";
import { settle } from "../events";
import type { Game } from "../game";
import { closeOffers, type OfferKind, offersOf, openOffer } from "../offers";
import { columnOf } from "../roster/pins";
import { realignTerms } from "../roster/spirits";
import type { Rulebook } from "../rulebook";
import { isKnown, isOpenHere } from "../secrecy/effects";
import { ownClock, ownClocks, setTime, shareClock, timeIn } from "./clocks";
import type { TimerKind } from "./timers";

/** Past this many firings, an advance also stops once it has kept other guilds waiting this long. */
const SURE_FIRINGS = 500;
const FIRING_MS = 80;

const BEFORE_ALL = { dueAt: Number.MIN_SAFE_INTEGER, id: 0 };
// Ten calendar years hold up to three leap days.
const LONGEST_ADVANCE = LIMITS.advanceYears * YEAR + 3 * DAY;

/** A timer is waiting for ratings that the sheet lacks. */
export const ratingsOffer: OfferKind<{ ratings: string[] }> = {
  name: "ratings",
  data: z.object({ ratings: z.array(z.string()) }),
};

interface Advance {
  from: number;
  to: number;
  /** The time that is left over if the advance stopped short. */
  rest: Offer | null;
}

const timerKindsOf = memoized(
  ({ subjects }: Rulebook) =>
    new Map(subjects.flatMap(({ timers = [] }) => timers).map((kind) => [kind.name, kind])),
);

export function timerKindOf({ rulebook }: Game, timer: Timer): TimerKind<unknown> {
  const kind = timerKindsOf(rulebook).get(timer.kind);
  if (!kind) throw new Error(`No timer is called “${timer.kind}”`);
  return kind;
}

export function advanceClock(game: Game, wanted: number): Advance {
  const from = game.now;
  if (wanted - from > LONGEST_ADVANCE)
    refuse(`The clock moves at most ${LIMITS.advanceYears} years at a time.`);
  const stoppedAt = fireUntil(game, game.channelId, wanted);
  const to = Math.max(from, stoppedAt ?? wanted);
  arriveAt(game, game.channelId, to);
  const unfinished = to < wanted || (stoppedAt !== null && firstTimerAfter(game, to - 1) === to);
  return { from, to, rest: unfinished ? offerAdvance(game, wanted) : null };
}

function arriveAt(game: Game, channelId: string | null, to: number): void {
  setTime(game, channelId, to);
  for (const offer of offersOf(game, advanceOffer)) {
    if (offer.data.to <= to && shareClock(game, offer.channelId, channelId))
      game.offers.remove({ id: offer.id });
  }
}

/** Moves a clock up to a moment without stopping. Timers that there is no time to fire stay due, for its next move. */
export function passTime(game: Game, channelId: string | null, to: number): void {
  fireUntil(game, channelId, to, { mayStop: false });
  arriveAt(game, channelId, to);
}

/** Ends a channel's own time, by moving the earlier of its clock and the campaign's up to the later. */
export function joinClock(game: Game, channelId: string): void {
  const own = ownClock(game, channelId);
  if (!own) {
    const others = game
      .rows(clocksTable)
      .where()
      .map((clock) => channel(clock.channelId));
    refuse(
      others.length === 0
        ? `The campaign has only one clock. ${clickable("/clock advance")} here:true gives a channel its own.`
        : `That channel has no time of its own. Use this in ${listOf(others, "or")}, or name one with channel:.`,
    );
  }
  const isAhead = own.moment > game.campaign.clock;
  passTime(game, isAhead ? null : channelId, Math.max(own.moment, game.campaign.clock));
  game.rows(clocksTable).remove({ id: own.id });
}

/** Fires the timers that are due already, such as those that waited for an answer. */
export function catchUp(game: Game): void {
  fireUntil(game, game.channelId, game.now);
}

/** The moment of the next thing to happen. */
export function nextMoment(game: Game): number {
  catchUp(game);
  return (
    firstTimerAfter(game, game.now) ??
    refuse("Nothing is on the clock. Advance it by a length of time.")
  );
}

function firstTimerAfter(game: Game, moment: number): number | undefined {
  return timerAfter(game.store, game.campaign.id, game.channelId, {
    dueAt: moment,
    id: Number.MAX_SAFE_INTEGER,
  })?.dueAt;
}

/** Changes the date without any time passing: every term keeps the time that it has left. */
export function redate(game: Game, to: number): void {
  const shift = to - game.now;
  shiftTimers(game.store, game.campaign.id, shift);
  for (const key of ["expiresAt", "disruptedUntil"] as const) {
    for (const { id, [key]: moment } of game.spirits.pluck(["id", key])) {
      if (moment !== null) game.spirits.update(id, { [key]: moment + shift });
    }
  }
  for (const { id, diedAt } of game.characters.pluck(["id", "diedAt"])) {
    if (diedAt !== null) game.characters.update(id, { diedAt: diedAt + shift });
  }
  closeOffers(game, advanceOffer, {});
  for (const { id, moment } of ownClocks(game))
    game.rows(clocksTable).update(id, { moment: moment + shift });
  setTime(game, null, game.campaign.clock + shift);
  game.happened({ kind: "redated", shift });
  dropRevisions(game.store, game.campaign.id);
  realignTerms(game, shift);
}

/** Fires timers in order, each at its own moment. Gives the moment at which it had to stop, if it did. */
function fireUntil(
  game: Game,
  channelId: string | null,
  end: number,
  { mayStop = true } = {},
): number | null {
  let last = BEFORE_ALL;
  let stopAt: number | null = null;
  const deadline = performance.now() + FIRING_MS;
  const mayGoOn = (firings: number) => firings < SURE_FIRINGS || performance.now() < deadline;
  for (let firings = 0; firings < LIMITS.firings && mayGoOn(firings); firings++) {
    const timer = timerAfter(game.store, game.campaign.id, channelId, last);
    if (!timer || timer.dueAt > (stopAt ?? end)) return stopAt;
    last = timer;
    if (fire(game, timer) && mayStop) stopAt = Math.max(timer.dueAt, timeIn(game, channelId));
  }
  return last.dueAt;
}

/** Gives whether the clock stops there. */
export function fire(game: Game, timer: Timer): boolean {
  game.firing = timer;
  const kind = timerKindOf(game, timer);
  const fires = !waitsForRatings(game, timer, kind);
  if (fires) {
    game.timers.remove({ id: timer.id });
    // The clock stopping in public for something hidden would show when that happens.
    if (kind.stops) game.concealIf(game.spirits.find(timer.spiritId)?.hidden ?? false);
    kind.fire(game, timer);
    settle(game);
  }
  game.firing = null;
  return fires && kind.stops === true;
}

/** Such a timer stays overdue, and fires at its own moment once the sheet has them. */
function waitsForRatings(game: Game, timer: Timer, { needs }: TimerKind<unknown>): boolean {
  if (!needs) return false;
  const character = game.characters.get(timer.characterId);
  const ratings = missingRatings(character, needs);
  const open = offersOf(game, ratingsOffer, { characterId: character.id });
  for (const { id, data } of open) {
    if (missingRatings(character, data.ratings).length === 0) game.offers.remove({ id });
  }
  if (ratings.length === 0) return false;
  if (!open.some(({ data }) => ratings.every((rating) => data.ratings.includes(rating)))) {
    openOffer(game, ratingsOffer, { waitsOn: character, character, data: { ratings } });
  }
  return true;
}

/** The next things on this channel's clock that the member may know of. */
export function comingUp(game: Game, most: number): ComingEvent[] {
  const coming: ComingEvent[] = [];
  const unseen = new Map(ROSTER_COLUMNS.map((column) => [column, game.sight.outOfSight(column)]));
  const after = (timer: Pick<Timer, "dueAt" | "id">) =>
    timerAfter(game.store, game.campaign.id, game.channelId, timer);
  for (let timer = after(BEFORE_ALL); timer && coming.length < most; timer = after(timer)) {
    const subject =
      game.spirits.find(timer.spiritId) ??
      game.characters.find(timer.characterId) ??
      game.rows(sitesTable).find(timer.siteId);
    const hidden = timer.hidden || subject?.hidden === true;
    const what = timerKindOf(game, timer).coming(timer.data);
    if (what === null || !canSee(game.member, { hidden })) continue;
    if (subject && unseen.get(columnOf(subject))?.has(subject.id)) continue;
    const effect = game.effects.find(timer.effectId);
    if (effect && !isKnown(game, effect)) continue;
    const isConfined =
      (subject !== undefined && game.sight.isConfined(columnOf(subject), subject.id)) ||
      (effect !== undefined && !isOpenHere(game, effect));
    const about = subject?.tag === "spirit" ? timerKindOf(game, timer).about?.(subject) : undefined;
    coming.push({ at: timer.dueAt, subject, about, what, hidden: hidden || isConfined });
  }
  return coming;
}
