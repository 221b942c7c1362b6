import { z } from "zod";
import { bold } from "../../cards/markup";
import { loosedLines } from "../../cards/news/news";
import type { Track } from "../../rules/harm/wounds";
import { hasFullTrack } from "../../rules/harm/wounds";
import { LIMITS } from "../../rules/limits";
import type { Spirit, SpiritKind } from "../../rules/magic/spirit";
import { isDeclaredFree } from "../../rules/magic/spirit";
import { placesTaken, requirePlace } from "../../rules/magic/spirit-limits";
import type { Departure } from "../../rules/records/changes";
import { canSee, EVERYONE, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { momentText, nextSunriseOrSunset } from "../../text/time";
import { dropSustained, reportLapses } from "../beings/effects";
import { setSpiritWounds } from "../beings/health";
import type { Game, Reactions } from "../game";
import type { OfferKind } from "../offers";
import { openOffer } from "../offers";
import { channelOf, shareClock, timeOf } from "../time/clocks";
import { cancelTimers, setTimer, type TimerKind } from "../time/timers";
import { unusedName } from "./lookup";
import { requireRosterRoom } from "./room";

export type NewSpirit = Pick<Spirit, "name" | "kind" | "force"> &
  Partial<Omit<Spirit, "id" | "tag">>;

export const expiryTimer: TimerKind<null> = {
  name: "expiry",
  data: z.null(),
  coming: () => "reaches the end of its time",
  fire: (game, { spiritId }) =>
    game.happened({ kind: "time-up", spirit: game.spirits.get(spiritId) }),
};

/** Call before any die is rolled for a new spirit. */
export function requireRoom(
  game: Game,
  master: Character | undefined,
  kind: SpiritKind,
  terms: { hasTerm: boolean },
): void {
  requireRosterRoom(game, "spirits", master?.hidden ?? game.secret);
  if (!master) return;
  const [{ play }, rules, servants] = [game, game.rulebook.kinds[kind], servantsOf(game, master)];
  if (rules.limit) requirePlace(play, master, placesTaken(play, master, servants, rules.limit));
  rules.requireRoom?.(play, master, servants, terms);
}

/** A master's spirits, but not those hidden from an open master, whose count would give them away. */
export function servantsOf(game: Game, master: Character): Spirit[] {
  return game.spirits
    .where({ masterId: master.id })
    .filter((spirit) => master.hidden || canSee(EVERYONE, spirit));
}

/** The others that were summoned with this spirit, and still serve the same master. */
export function companionsOf(game: Game, { id, groupNumber, masterId, hidden }: Spirit): Spirit[] {
  if (groupNumber === null || masterId === null) return [];
  return game.spirits.where({ groupNumber, masterId, hidden }).filter((other) => other.id !== id);
}

/** Puts a spirit on the roster: bound to `master`, who counts as its summoner, or else uncontrolled. */
export function addSpirit(game: Game, master: Character | undefined, fields: NewSpirit): Spirit {
  const hidden = fields.hidden || master?.hidden || false;
  requireRosterRoom(game, "spirits", hidden);
  const spirit = game.spirits.add({
    channelId: game.channelId,
    type: null,
    state: master ? "bound" : "uncontrolled",
    forceLost: 0,
    services: null,
    masterId: master?.id ?? null,
    summonerId: master?.id ?? null,
    hostId: null,
    deceasedId: null,
    sheetId: null,
    groupNumber: null,
    expiresAt: null,
    disruptedUntil: null,
    seen: false,
    stun: 0,
    physical: 0,
    details: {},
    ...fields,
    name: unusedName(game, fields.name, hidden),
    hidden,
  });
  game.pins.newSpirits.add(spirit.id);
  return spirit.expiresAt === null ? spirit : setExpiry(game, spirit, spirit.expiresAt);
}

/** Call once the clocks are set by `shift`: a term that ended with the sun ends at its next rising or setting. */
export function realignTerms(game: Game, shift: number): void {
  const sun = game.campaign;
  for (const { id, expiresAt } of game.spirits.pluck(["id", "expiresAt"])) {
    if (expiresAt === null || nextSunriseOrSunset(expiresAt - shift - 1, sun) !== expiresAt - shift)
      continue;
    const spirit = game.spirits.get(id);
    const next = nextSunriseOrSunset(timeOf(game, spirit), sun);
    if (next === expiresAt || !game.play.rulesOf(spirit).leavesWithSun?.(spirit)) continue;
    setExpiry(game, spirit, next);
    game.report(spirit, [
      `${bold(nameOf(spirit))} now leaves at the next sunrise or sunset, on ${momentText(next)}.`,
    ]);
  }
}

export function setExpiry(game: Game, spirit: Spirit, expiresAt: number | null): Spirit {
  cancelTimers(game, expiryTimer, { spiritId: spirit.id });
  if (expiresAt !== null) setTimer(game, expiryTimer, { spirit, dueAt: expiresAt, data: null });
  return game.spirits.update(spirit.id, { expiresAt });
}

/** Takes a spirit from its master. It owes nothing and has no term any more. A free spirit is free again. */
export function setLoose(
  game: Game,
  before: Spirit,
  state: "uncontrolled" | "free" = isDeclaredFree(before) ? "free" : "uncontrolled",
): Spirit {
  cancelTimers(game, expiryTimer, { spiritId: before.id });
  const masters = channelOf(game, before);
  const spirit = game.spirits.update(before.id, {
    // It stays on the clock that it was on.
    channelId: shareClock(game, masters, before.channelId) ? undefined : masters,
    state,
    masterId: null,
    services: null,
    expiresAt: null,
  });
  // What it did for its master ends with the bond.
  if (before.masterId !== null) dropSustained(game, spirit);
  if (state === "uncontrolled") {
    const { masterId } = before;
    const orphaned = (game.characters.find(masterId)?.diedAt ?? null) !== null;
    const wasBound = before.state === "bound";
    game.happened({ kind: "uncontrolled", spirit, wasBound, masterId, orphaned });
  }
  return spirit;
}

/** More spirits have lost their master than one transaction should take. It names the master, unless deleted. */
export const stillBoundOffer: OfferKind<null> = { name: "still-bound", data: z.null() };

/** Null for the spirits of a master who is off the roster. */
export function looseSpiritsOf(
  game: Game,
  masterId: number | null,
  { isLeaving = false } = {},
): void {
  const servants = game.spirits.pluck(["id"], { masterId, state: "bound" });
  for (const { id } of servants.slice(0, LIMITS.spiritsAtOnce)) {
    const spirit = game.spirits.get(id);
    game.report(spirit, loosedLines(setLoose(game, spirit), spirit));
  }
  const character = isLeaving ? undefined : game.characters.find(masterId);
  if (servants.length > LIMITS.spiritsAtOnce)
    openOffer(game, stillBoundOffer, { waitsOn: "gm", character, data: null });
}

/** Takes a spirit off the roster, with its timers and offers. */
export function removeSpirit(game: Game, { id }: Spirit, how: Departure): Spirit {
  const spirit = game.spirits.get(id);
  reportLapses(game, spirit);
  const offers = game.offers.where({ spiritId: id });
  game.spirits.remove({ id });
  game.departures.set(id, how);
  game.happened({ kind: "spirit-gone", spirit, how, offers });
  return spirit;
}

/** What becomes of any spirit whose own subject has not said otherwise. These run last. */
export const spiritReactions: Reactions = {
  "time-up"(game, event) {
    const spirit = game.spirits.find(event.spirit.id);
    if (!spirit || spirit.expiresAt === null) return;
    game.report(spirit, [`${bold(nameOf(spirit))} leaves: its time is up.`], { outward: true });
    removeSpirit(game, spirit, "expired");
  },
};

/** New attributes can shorten a spirit's tracks, but that never fells it. */
export function fitWounds(game: Game, spirit: Spirit): Spirit {
  if (spirit.disruptedUntil !== null) return spirit;
  const { sizes } = game.play.rulesOf(spirit).tracks(spirit);
  const fitted = (track: Track) => Math.min(spirit[track], sizes[track] - 1);
  return hasFullTrack(spirit, sizes)
    ? setSpiritWounds(game, spirit, { stun: fitted("stun"), physical: fitted("physical") })
    : spirit;
}
