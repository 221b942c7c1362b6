import { bold } from "../../../cards/markup";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { endEffects } from "../../../game/beings/effects";
import { isAway } from "../../../game/campaign/pace";
import { settle } from "../../../game/events";
import type { Game } from "../../../game/game";
import { openOffer } from "../../../game/offers";
import { timersOf } from "../../../game/time/timers";
import type { Combat, Fighter } from "../../../rules/records/combat";
import { isUnseen, nameOf } from "../../../rules/secrets";
import { combatsTable, fightersTable } from "../../../store/tables/combats";
import type { Timer } from "../../../store/tables/timers";
import { TURN } from "../../../text/time";
import { clearDue, makeDue } from "../plans/due";
import { goOnOffer, offersAt, phaseOffer } from "../plans/offers";
import { planOf, setbackOf } from "../plans/plans";
import type { Combatant } from "../state";
import { isDelaying, isUp } from "../state";
import { sufferBackground } from "./background";
import { absentFrom, fightersIn } from "./fighters";
import type { InitiativePlace, InitiativeRolls } from "./initiative";
import { byInitiative, orderOf, rollInitiative } from "./initiative";
import { markerScore, markersAbove, markersIn, markerUp, resetMarkers, setMarker } from "./markers";
import { PASS_COST } from "./score";

/** A combat as it stands, with what its card needs. */
export interface Tracker {
  combat: Combat;
  order: InitiativePlace[];
  rolls: InitiativeRolls;
  /** Whether this action has begun a Combat Turn. */
  isNewTurn?: boolean;
}

export function trackerOf(game: Game, combat: Combat): Tracker {
  return { combat, order: orderOf(game, combat), rolls: new Map() };
}

export function placeUp({ order }: Tracker): InitiativePlace | undefined {
  return order.find(({ fighter }) => isUp(fighter));
}

function changePlace(game: Game, place: InitiativePlace, changes: Partial<Fighter>): void {
  place.fighter = game.rows(fightersTable).update(place.fighter.id, changes);
}

function isYetToAct({ fighter, score, standing }: InitiativePlace): boolean {
  return standing && score > 0 && ["waiting", "held", "bumped"].includes(fighter.phase);
}

/** SR5's price for acting after a delay. */
export const delayEffect: EffectKind = { name: "delay", ended: () => [] };

/** Takes whoever is up out of their phase. */
export function standDown(
  game: Game,
  tracker: Tracker,
  phase: "done" | "delaying" | "bumped",
): void {
  const [up, marker] = [placeUp(tracker), markerUp(game, tracker.combat)];
  if (marker) setMarker(game, marker, phase === "bumped" ? "waiting" : "done");
  if (!up) return;
  endEffects(game, delayEffect, up.who);
  changePlace(game, up, { phase });
}

export function beginPhase(
  game: Game,
  place: InitiativePlace,
  phase: "up" | "late" | "done",
): void {
  const isNew = place.fighter.phase !== "bumped" && phase !== "late";
  changePlace(game, place, { phase, defenses: 0 });
  if (isNew) game.happened({ kind: "phase-began", fighter: place.who });
}

/** Gives whether an entry with no sheet is now up, before a fighter with this score. */
function callMarker(game: Game, { combat }: Tracker, score: number): boolean {
  for (const marker of markersAbove(game, combat, score)) {
    setMarker(game, marker, marker.hidden ? "done" : "up");
    if (!marker.hidden) return true;
    game.tellGm(`${bold(marker.name)} acts now, unseen, on ${markerScore(marker, combat)}.`);
  }
  return false;
}

/** Gives whether someone is now up. Nobody unseen ever is, or the wait would show that they are there. */
function callInPass(game: Game, tracker: Tracker): boolean {
  for (const place of tracker.order.filter(isYetToAct)) {
    const { fighter, who, score } = place;
    if (callMarker(game, tracker, score)) return true;
    if (fighter.skips > 0) {
      changePlace(game, place, { phase: "done", skips: fighter.skips - 1 });
      game.report(who, [`${nameOf(who)} loses this phase.`], { outward: true });
    } else if (isUnseen(who)) {
      beginPhase(game, place, "done");
      if (planOf(game, fighter))
        makeDue(game, who, tracker.combat.channelId, tracker.isNewTurn ? "held" : "ready");
      else game.report(who, [`${bold(nameOf(who))} acts now, unseen, on ${score}.`]);
    } else {
      beginPhase(game, place, "up");
      return true;
    }
  }
  return callMarker(game, tracker, 0);
}

function nextPass(game: Game, tracker: Tracker): void {
  const { id, pass } = tracker.combat;
  tracker.combat = game.rows(combatsTable).update(id, { pass: pass + 1 });
  const nextPhase = (fighter: Fighter) => (isDelaying(fighter) ? "held" : "waiting");
  for (const place of tracker.order) {
    if (place.fighter.dice > 0) place.score -= PASS_COST;
    if (place.fighter.phase !== "waiting")
      changePlace(game, place, { phase: nextPhase(place.fighter) });
  }
  for (const fighter of absentFrom(game, tracker.combat))
    game.rows(fightersTable).update(fighter.id, { phase: nextPhase(fighter) });
  resetMarkers(game, tracker.combat);
  tracker.order.sort(byInitiative);
}

/** Brings what lasts for turns one nearer to its end, for the fighters and their spirits. */
function countTurn(game: Game, { order }: Tracker): void {
  const ids = (tag: Combatant["tag"]) =>
    new Set(order.flatMap(({ who }): (number | null)[] => (who.tag === tag ? [who.id] : [])));
  const [characters, spirits] = [ids("character"), ids("spirit")];
  const isHere = ({ characterId, spiritId }: Timer) =>
    characters.has(characterId) ||
    spirits.has(spiritId) ||
    characters.has(game.spirits.find(spiritId)?.masterId ?? null);
  const kinds = game.rulebook.subjects
    .flatMap(({ timers = [] }) => timers)
    .filter(({ inTurns }) => inTurns);
  const running = kinds.flatMap((kind) =>
    timersOf(game, kind)
      .filter(isHere)
      .map((timer) => ({ kind, timer })),
  );
  const isDue = ({ dueAt }: Timer) => dueAt - TURN <= game.now;
  for (const { timer } of running)
    if (!isDue(timer)) game.timers.update(timer.id, { dueAt: timer.dueAt - TURN });
  for (const { kind, timer } of running) {
    if (!isDue(timer) || !game.timers.find(timer.id)) continue;
    game.timers.remove({ id: timer.id });
    kind.fire(game, timer);
    settle(game);
  }
}

function nextTurn(game: Game, tracker: Tracker): void {
  countTurn(game, tracker);
  sufferBackground(
    game,
    tracker.order.map(({ who }) => who),
  );
  const { id, turn } = tracker.combat;
  tracker.combat = game.rows(combatsTable).update(id, { turn: turn + 1, pass: 1 });
  tracker.isNewTurn = true;
  resetMarkers(game, tracker.combat);
  tracker.order = rollInitiative(
    game,
    tracker.combat,
    fightersIn(game, tracker.combat),
    tracker.rolls,
  );
}

/** Calls on whoever is next, in this pass, a later one or, if it `mayEndTurn`, a new turn. */
export function callNext(game: Game, tracker: Tracker, mayEndTurn: boolean): Tracker {
  while (!callInPass(game, tracker)) {
    const { order, combat } = tracker;
    if (
      order.some(({ standing, score }) => standing && score > PASS_COST) ||
      markersIn(game, combat).some((marker) => markerScore(marker, combat) > PASS_COST)
    )
      nextPass(game, tracker);
    else if (!mayEndTurn) break;
    else {
      nextTurn(game, tracker);
      return callNext(game, tracker, false);
    }
  }
  return announcePhase(game, tracker);
}

/** Lets what comes with a phase happen, and offers its buttons. */
export function announcePhase(game: Game, tracker: Tracker): Tracker {
  const told = game.reports.length;
  settle(game);
  const now =
    game.reports.length > told ? { ...tracker, order: orderOf(game, tracker.combat) } : tracker;
  offerPhase(game, now);
  return now;
}

/** Waits on whoever is up, or has their plan played. Nothing is played by itself at the start of a Combat Turn. */
export function offerPhase(game: Game, tracker: Tracker): void {
  const { channelId } = tracker.combat;
  const up = placeUp(tracker);
  const commander = up && beingOf(game, up.who).commander;
  const plan = up?.fighter.phase === "up" ? planOf(game, up.fighter) : undefined;
  const isUnattended = plan ? !setbackOf(game, plan) : isAway(game, commander?.ownerId ?? null);
  const isTurnFresh = tracker.isNewTurn || offersAt(game, goOnOffer, channelId).length > 0;
  const pauses = isTurnFresh && isUnattended;
  clearDue(game, channelId);
  for (const { name } of [phaseOffer, goOnOffer]) game.offers.remove({ kind: name, channelId });
  const opening = { hidden: false, channelId, data: null };
  const { id } = openOffer(game, phaseOffer, {
    ...opening,
    waitsOn: commander?.ownerId ? commander : "gm",
    data: up ? null : "no fighter",
  });
  if (pauses || plan) game.offers.set(id, { optional: true });
  if (pauses) openOffer(game, goOnOffer, { ...opening, waitsOn: "gm" });
  else if (up && plan) makeDue(game, up.who, channelId);
}

/** Checks the order again after scores change, since a fighter who is up and has yet to act may no longer be first. */
export function reconsider(game: Game, tracker: Tracker): Tracker {
  const [up, marker] = [placeUp(tracker), markerUp(game, tracker.combat)];
  if (marker) return tracker;
  const isPassedBy = (score: number) =>
    markersAbove(game, tracker.combat, score).some(({ hidden }) => !hidden);
  if (!up)
    return tracker.order.some(isYetToAct) || isPassedBy(0)
      ? callNext(game, tracker, false)
      : announcePhase(game, tracker);
  const rival = tracker.order.find((place) => isYetToAct(place) && !isUnseen(place.who));
  const isFirst = up.score > 0 && (!rival || byInitiative(up, rival) < 0) && !isPassedBy(up.score);
  if (up.fighter.phase !== "up" || isFirst) return tracker;
  standDown(game, tracker, "bumped");
  return callNext(game, tracker, false);
}
