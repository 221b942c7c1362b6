import { z } from "zod";
import { bold } from "../../../cards/markup";
import { FULL_ESSENCE } from "../../../editions/sr5/rules/pools";
import { die } from "../../../game/beings/health";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { loseRating } from "../../../game/roster/characters";
import { setDetailsOf } from "../../../game/roster/who";
import { cancelTimers, setTimer, type TimerKind, timersOf } from "../../../game/time/timers";
import { type ShadowrunFamily, shadowrunFamilyOf } from "../../../rules/edition";
import { isConscious } from "../../../rules/harm/wounds";
import { isProjecting, planeSlot } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { durationText, HOUR, MINUTE, momentText, shortMomentText } from "../../../text/time";

/** How long a magician can stay out of the body, and what the clock does about it. */

/** It is open from the warning until the magician is back. Nobody dies who has not had it. */
export const lastHourOffer: OfferKind<null> = { name: "last-hour", data: z.null() };

/** The end of a trip. Its data is the whole time that was allowed, in seconds. */
const limitTimer: TimerKind<number> = {
  name: "projection",
  data: tally,
  coming: () => "must be back in the body",
  fire(game, { characterId, data: allowed }) {
    const mage = game.characters.get(characterId);
    const warnings = offersOf(game, lastHourOffer, { characterId: mage.id });
    if (warnings.some(({ entryId }) => entryId !== game.entryId)) {
      const news = `${bold(nameOf(mage))} has been out of the body for too long, and dies.`;
      game.report(mage, [news], { outward: true });
      die(game, mage, true);
      return;
    }
    game.report(mage, [`${bold(nameOf(mage))} returns to the body just in time.`]);
    endTrip(game, setDetailsOf(game, mage, planeSlot.holding(undefined)), allowed);
  },
};

const warningTimer: TimerKind<null> = {
  name: "last-hour",
  data: z.null(),
  coming: () => null,
  stops: true,
  fire(game, { characterId }) {
    const mage = game.characters.get(characterId);
    const limit = mustReturnBy(game, mage) ?? game.now;
    game.report(mage, [
      `${bold(nameOf(mage))} is still projecting, and has ${durationText(limit - game.now)} left. If the clock reaches ${momentText(limit)} before they return to the body, they die.`,
    ]);
    openOffer(game, lastHourOffer, { waitsOn: mage, character: mage, data: null });
  },
};

const ebbTimer: TimerKind<null> = {
  name: "essence-loss",
  data: z.null(),
  coming: () => "loses a point of Essence to projecting",
  fire(game, { characterId }) {
    const mage = loseRating(game, game.characters.get(characterId), "essence", 1);
    game.report(mage, [`${nameOf(mage)}'s empty body is down to Essence ${essenceOf(mage)}.`]);
    setTimer(game, ebbTimer, { character: mage, dueAt: game.now + HOUR, data: null });
  },
};

const flowTimer: TimerKind<null> = {
  name: "essence-recovery",
  data: z.null(),
  coming: () => "regains a point of Essence",
  fire(game, { characterId }) {
    const mage = loseRating(game, game.characters.get(characterId), "essence", -1);
    if (mage.lost.essence) recoverEssence(game, mage);
    else game.report(mage, [`${nameOf(mage)} is back to Essence ${essenceOf(mage)}.`]);
  },
};

/** Until it fires, the time of the last trip, which is its data, counts against the next. */
const restTimer: TimerKind<number> = {
  name: "projection-rest",
  data: tally,
  coming: () => "can project for their full time again",
  fire() {},
};

export const projectionTimers = [limitTimer, warningTimer, ebbTimer, flowTimer, restTimer];

/** A sheet that gives no Essence has all of it. */
function essenceOf({ ratings, lost }: Character): number {
  const left = (ratings.essence ?? FULL_ESSENCE) - (lost.essence ?? 0);
  return Math.max(0, Number(left.toFixed(3)));
}

function recoverEssence(game: Game, mage: Character): void {
  if (mage.lost.essence && timersOf(game, flowTimer, { characterId: mage.id }).length === 0)
    setTimer(game, flowTimer, { character: mage, dueAt: game.now + MINUTE, data: null });
}

interface ProjectionRules {
  /** The seconds that a trip may last in all. `lost` is the Essence that it has cost so far. */
  allowed(game: Game, mage: Character, lost: number): number;
  /** The body loses Essence meanwhile. Otherwise the time that was spent carries over until it is rested off. */
  ebbs: boolean;
}

const PROJECTION: Record<ShadowrunFamily, ProjectionRules> = {
  classic: { allowed: (_game, mage, lost) => Math.ceil(essenceOf(mage) + lost) * HOUR, ebbs: true },
  sr5: {
    allowed: (game, mage) =>
      2 * HOUR * (currentRating(mage, "magic") ?? game.play.ratings(mage, ["magic"]).magic),
    ebbs: false,
  },
};

const rulesFor = ({ edition }: Character) => PROJECTION[shadowrunFamilyOf(edition)];

function mustReturnBy(game: Game, { id }: Character): number | undefined {
  return timersOf(game, limitTimer, { characterId: id })[0]?.dueAt;
}

/** The seconds of the running trip that have gone, if one is running. */
function timeOut(game: Game, { id }: Character): number | undefined {
  const [limit] = timersOf(game, limitTimer, { characterId: id });
  return limit && Math.max(0, limit.data - (limit.dueAt - game.now));
}

function setLimit(game: Game, mage: Character, allowed: number, began: number): void {
  const match = { characterId: mage.id };
  for (const kind of [limitTimer, warningTimer]) cancelTimers<unknown>(game, kind, match);
  closeOffers(game, lastHourOffer, match);
  const dueAt = Math.max(game.now, began + allowed);
  // A stop would tell the players a hidden magician's ratings, so such a one just comes back in time.
  if (!mage.hidden && dueAt > game.now)
    setTimer(game, warningTimer, {
      character: mage,
      dueAt: Math.max(game.now, dueAt - HOUR),
      data: null,
    });
  setTimer(game, limitTimer, { character: mage, dueAt, data: allowed });
}

function beginTrip(game: Game, mage: Character): void {
  const match = { characterId: mage.id };
  const { allowed, ebbs } = rulesFor(mage);
  const spent = timersOf(game, restTimer, match)[0]?.data ?? (mage.lost.essence ?? 0) * HOUR;
  for (const kind of [restTimer, flowTimer]) cancelTimers<unknown>(game, kind, match);
  setLimit(game, mage, allowed(game, mage, mage.lost.essence ?? 0), game.now - spent);
  if (ebbs) setTimer(game, ebbTimer, { character: mage, dueAt: game.now + HOUR, data: null });
  const limit = mustReturnBy(game, mage) ?? game.now;
  game.report(mage, [
    `${nameOf(mage)} can stay out for ${durationText(limit - game.now)}, and dies if not back in the body by ${momentText(limit)}.`,
    ebbs && "The body loses a point of Essence each hour until then.",
  ]);
}

function endTrip(game: Game, mage: Character, spent = timeOut(game, mage)): void {
  if (spent === undefined) return;
  const match = { characterId: mage.id };
  for (const kind of [limitTimer, warningTimer, ebbTimer]) cancelTimers<unknown>(game, kind, match);
  closeOffers(game, lastHourOffer, match);
  if (mage.diedAt !== null || spent === 0) return;
  if (!rulesFor(mage).ebbs) {
    const dueAt = game.now + spent;
    setTimer(game, restTimer, { character: mage, dueAt, data: spent });
    game.report(mage, [
      `The ${durationText(spent)} out will count against another trip until ${momentText(dueAt)}.`,
    ]);
  } else if (mage.lost.essence) {
    recoverEssence(game, mage);
    game.report(mage, [
      `${nameOf(mage)} has Essence ${essenceOf(mage)}, and regains a point each minute.`,
    ]);
  }
}

/** Makes the timers agree with where a character is now, and with their ratings. */
function follow(game: Game, who: Character | Spirit): void {
  const mage = isCharacter(who) ? game.characters.find(who.id) : undefined;
  if (!mage) return;
  if (!isProjecting(mage)) {
    endTrip(game, mage);
    if (mage.diedAt === null) recoverEssence(game, mage);
    return;
  }
  const [limit] = timersOf(game, limitTimer, { characterId: mage.id });
  if (!limit) {
    // A knock-out is about to put them back in the body.
    if (isConscious(mage)) beginTrip(game, mage);
    return;
  }
  const allowed = rulesFor(mage).allowed(game, mage, mage.lost.essence ?? 0);
  if (allowed !== limit.data) setLimit(game, mage, allowed, limit.dueAt - limit.data);
}

export const projectionReactions: Reactions = {
  "changed-plane": (game, { who }) => follow(game, who),
  "ratings-changed": (game, { who }) => follow(game, who),
  exerted: (game, { character }) => follow(game, character),
  woke: (game, { character }) => follow(game, character),
  died: (game, { character }) => follow(game, character),
  "knocked-out"(game, { character }) {
    const mage = game.characters.find(character.id);
    if (mage) endTrip(game, mage);
  },
  recuperated(game, { character }) {
    const match = { characterId: character.id };
    const mage = game.characters.get(character.id);
    if (isProjecting(mage))
      endTrip(game, setDetailsOf(game, mage, planeSlot.holding(undefined)), 0);
    for (const kind of [restTimer, flowTimer]) cancelTimers<unknown>(game, kind, match);
    if (mage.lost.essence) loseRating(game, mage, "essence", -mage.lost.essence);
  },
};

export function tripWords(game: Game, mage: Character): (string | false)[] {
  const limit = mustReturnBy(game, mage);
  return [limit !== undefined && `must be back by ${shortMomentText(limit, game.now)}`];
}

export function tripLine(game: Game, mage: Character): string | false {
  const limit = mustReturnBy(game, mage);
  return limit !== undefined && `They must be back in the body by ${momentText(limit)}.`;
}
