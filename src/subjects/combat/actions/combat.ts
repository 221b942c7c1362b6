import { namedRollLine } from "../../../cards/dice/roll";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import { edgeOf } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import { addEffect, endEffects } from "../../../game/beings/effects";
import { requireAllowed, requireThere } from "../../../game/beings/readiness";
import { settle } from "../../../game/events";
import type { Game, Reactions } from "../../../game/game";
import { referenceTo } from "../../../game/roster/who";
import { makeSeen } from "../../../game/secrecy/reveal";
import { refuseAbove } from "../../../rules/limits";
import type { Change } from "../../../rules/magic/effects";
import type { Spirit } from "../../../rules/magic/spirit";
import { distinct, isSame, isSpirit } from "../../../rules/play";
import type { Combat, Fighter, Marker } from "../../../rules/records/combat";
import { clickable, refuse } from "../../../rules/refusal";
import { isUnseen, nameOf } from "../../../rules/secrets";
import { combatsTable, fightersTable, markersTable } from "../../../store/tables/combats";
import { setGoing } from "../plans/due";
import { dueOffer, goOnOffer, phaseOffer } from "../plans/offers";
import { dropPlan } from "../plans/plans";
import { fullDefenseEffect } from "../sr5/defense";
import { MOST_SR5_DICE } from "../sr5/fighter";
import type { Combatant } from "../state";
import { isDelaying, isUp } from "../state";
import { fighterRules } from "./fighter-rules";
import {
  combatantOf,
  combatantsIn,
  combatHere,
  fighterOf,
  fightersIn,
  formerFighterOf,
  placeHolderOf,
  shiftInitiative,
} from "./fighters";
import type { InitiativePlace, InitiativeRolls } from "./initiative";
import { changeDice, FRESH_TURN, matchDice, orderOf, rollInitiative } from "./initiative";
import { lapseConditions } from "./lapses";
import { addMarker } from "./markers";
import { initiativeOf } from "./score";
import type { Surprise } from "./surprise";
import { applySurprise, forgetReadiness, rollSurprise } from "./surprise";
import type { Tracker } from "./turns";
import {
  announcePhase,
  beginPhase,
  callNext,
  delayEffect,
  placeUp,
  reconsider,
  standDown,
  trackerOf,
} from "./turns";

/** Starting and ending a combat, and what its fighters may do about the order. */

export const MOST_FIGHTERS = 50;

type Entrance = Tracker & { surprise?: Surprise };

export function requireCombat(game: Game): Combat {
  return (
    combatHere(game) ??
    refuse(
      `There is no combat in this channel. The GM begins one with ${clickable("/combat start")}.`,
    )
  );
}

export function placeIn({ order }: Tracker, who: Combatant): InitiativePlace {
  return (
    order.find((place) => isSame(place.who, who)) ??
    refuse(`${nameOf(who)} is not in this combat. Add them with ${clickable("/combat join")}.`)
  );
}

/** With `ambushers`, everyone rolls for surprise before initiative. */
export function startCombat(
  game: Game,
  fighters: Combatant[],
  ambushers: Combatant[] = [],
): Entrance {
  if (combatHere(game))
    refuse(
      `This channel has a combat already. Add to it with ${clickable("/combat join")}, or finish it with ${clickable("/combat end")}.`,
    );
  return joinCombat(
    game,
    game.rows(combatsTable).add({ channelId: game.channelId, turn: 1, pass: 1 }),
    [...fighters, ...ambushers],
    false,
    ambushers,
  );
}

function requireFit(game: Game, combat: Combat, who: Combatant): void {
  if (fighterOf(game, who)?.combatId === combat.id)
    refuse(`${nameOf(who)} is in this combat already.`);
  requireThere(game, who);
  requireAllowed(game, beingOf(game, who), "place");
  // Whatever the sheet lacks is asked for now, before anyone hidden is shown.
  initiativeOf(game, who);
}

/** Whoever leaves while they are up has had that phase. */
function stepOut(game: Game, fighter: Fighter): void {
  const { turn } = game.rows(combatsTable).get(fighter.combatId);
  const phase = isUp(fighter) ? "done" : fighter.phase;
  game.rows(fightersTable).update(fighter.id, { leftInTurn: turn, phase, interrupt: null });
  dropPlan(game, fighter);
}

/**
 * Nobody is in two combats, so it takes them out of any other. Someone who left earlier in this turn comes back to
 * the score, the phase and the pools that they had.
 */
export function joinCombat(
  game: Game,
  combat: Combat,
  named: Combatant[],
  staysHidden: boolean,
  ambushers: Combatant[] = [],
): Entrance {
  if (!staysHidden) game.disclose();
  return enterCombat(
    game,
    combat,
    distinct(named.map((who) => placeHolderOf(game, who))),
    staysHidden,
    ambushers.map((who) => placeHolderOf(game, who)),
  );
}

function enterCombat(
  game: Game,
  combat: Combat,
  joiners: Combatant[],
  staysHidden: boolean,
  ambushers: Combatant[] = [],
): Entrance {
  const rows = game.rows(fightersTable);
  const present = fightersIn(game, combat).filter(
    (fighter) => isUnseen(combatantOf(game, fighter)) === staysHidden,
  );
  refuseAbove(MOST_FIGHTERS, present.length + joiners.length, "The number of fighters");
  for (const who of joiners) requireFit(game, combat, who);
  const rollers = joiners.flatMap((joiner) => {
    const who = staysHidden ? joiner : makeSeen(game, joiner);
    const elsewhere = fighterOf(game, who);
    if (elsewhere && !game.member.isGm)
      refuse(`${nameOf(who)} is in another combat. The GM can move them here.`);
    if (elsewhere) stepOut(game, elsewhere);
    const former = formerFighterOf(game, combat, who);
    if (former) {
      const back = rows.update(former.id, { leftInTurn: null });
      return former.leftInTurn === combat.turn ? [] : back;
    }
    const blank = { ...FRESH_TURN, skips: 0, defenses: 0, interrupt: null, lastAttack: {} };
    forgetReadiness(game, who);
    return rows.add({ ...blank, ...referenceTo(who), combatId: combat.id, leftInTurn: null });
  });
  for (const who of joiners) matchDice(game, who, "in its phase");
  const tests = ambushers.length > 0 && rollSurprise(game, joiners, ambushers);
  const rolls: InitiativeRolls = new Map();
  const isNewTurn = rollers.length === fightersIn(game, combat).length;
  const tracker = { combat, rolls, isNewTurn, order: rollInitiative(game, combat, rollers, rolls) };
  if (tests) {
    const surprise = applySurprise(game, tests);
    return { ...admit(game, { ...tracker, order: orderOf(game, combat) }), surprise };
  }
  return staysHidden ? tracker : admit(game, tracker);
}

/** A newcomer who is faster goes first, unless the pass has begun. */
function admit(game: Game, tracker: Tracker): Tracker {
  const hasBegun = tracker.order.some(
    ({ fighter, who }) => fighter.phase === "done" && !isUnseen(who),
  );
  return hasBegun && placeUp(tracker) ? tracker : reconsider(game, tracker);
}

export function joinAsMarker(
  game: Game,
  combat: Combat,
  entry: Pick<Marker, "name" | "score" | "hidden">,
): Tracker {
  addMarker(game, combat, entry);
  game.concealIf(entry.hidden);
  return entry.hidden ? trackerOf(game, combat) : admit(game, trackerOf(game, combat));
}

export function removeMarker(game: Game, tracker: Tracker, marker: Marker): Tracker {
  game.concealIf(marker.hidden);
  game.rows(markersTable).remove({ id: marker.id });
  return marker.phase === "up" ? callNext(game, tracker, true) : tracker;
}

function discharge(game: Game, fighters: Combatant[]): void {
  for (const who of fighters)
    for (const kind of [fullDefenseEffect, delayEffect]) endEffects(game, kind, who);
  game.happened({ kind: "combat-ended", fighters });
}

export function leaveCombat(game: Game, tracker: Tracker, leavers: Combatant[]): Tracker {
  const places = leavers.map((who) => placeIn(tracker, who));
  // A spirit in a leaver's body may have a row of its own from before, which goes with theirs.
  for (const { who } of places)
    for (let row = fighterOf(game, who); row; row = fighterOf(game, who)) stepOut(game, row);
  discharge(game, leavers);
  const rest = { ...tracker, order: tracker.order.filter((place) => !places.includes(place)) };
  return places.some(({ fighter }) => isUp(fighter)) ? callNext(game, rest, true) : rest;
}

export function endCombat(game: Game, combat: Combat): Combatant[] {
  const fighters = combatantsIn(game, combat);
  for (const { name } of [phaseOffer, goOnOffer, dueOffer])
    game.offers.remove({ kind: name, channelId: combat.channelId });
  game.rows(combatsTable).remove({ id: combat.id });
  discharge(game, fighters);
  return fighters;
}

/** Ends the phase of whoever is up, or with `delaying` keeps it for later. */
export function passOn(game: Game, tracker: Tracker, phase: "done" | "delaying"): Tracker {
  const up = placeUp(tracker);
  if (phase === "delaying" && up?.fighter.phase !== "up")
    refuse("Only someone who is up, and has not yet attacked or delayed, can delay.");
  endPause(game, tracker.combat);
  standDown(game, tracker, phase);
  return callNext(game, tracker, true);
}

/** Ends the wait at the start of a Combat Turn, or after an undo. */
export function endPause(game: Game, { channelId }: Combat): void {
  game.offers.remove({ kind: goOnOffer.name, channelId });
  setGoing(game, channelId);
}

/** Someone who delayed acts now, or the GM gives anyone the floor. */
export function cutIn(game: Game, tracker: Tracker, who: Combatant): Tracker {
  const place = placeIn(tracker, who);
  if (isUp(place.fighter)) refuse(`${nameOf(who)} is up already.`);
  if (isUnseen(who))
    refuse(`Nobody waits for ${nameOf(who)}, who is unseen and can attack at any time.`);
  const delayed = place.standing && isDelaying(place.fighter);
  if (!delayed && !game.member.isGm)
    refuse(`${nameOf(who)} is not delaying, so only the GM can let them act now.`);
  endPause(game, tracker.combat);
  standDown(game, tracker, (placeUp(tracker)?.fighter.phase ?? "up") === "up" ? "bumped" : "done");
  beginPhase(game, place, delayed ? "late" : "up");
  const { delayCost } = fighterRules(game, who);
  if (delayed && delayCost > 0) {
    const changes: Change[] = [{ of: "dice", amount: -delayCost, tests: "actions" }];
    addEffect(game, delayEffect, { name: "for delaying", source: who, target: who, changes });
  }
  return announcePhase(game, tracker);
}

export function moveFighter(game: Game, combat: Combat, who: Combatant, by: number): Tracker {
  const { fighter } = placeIn(trackerOf(game, combat), who);
  if (fighter.dice === 0) refuse(`${nameOf(who)} has no score until the next turn.`);
  shiftInitiative(game, who, by);
  const tracker = trackerOf(game, combat);
  return isUnseen(who) ? tracker : reconsider(game, tracker);
}

/** Blitz rolls the dice that are short of five, which comes to the same as choosing it beforehand. */
export function spendInitiativeEdge(
  game: Game,
  combat: Combat,
  who: Combatant,
  edge: "blitz" | "seize",
): Tracker {
  const { fighter, standing } = placeIn(trackerOf(game, combat), who);
  if (!standing || fighter.dice === 0) refuse(`${nameOf(who)} has no score until the next turn.`);
  if (fighter.edge) refuse(`${nameOf(who)} has spent Edge on this turn's initiative already.`);
  if (edge === "blitz" && fighter.dice >= MOST_SR5_DICE)
    refuse(`${nameOf(who)} rolls ${MOST_SR5_DICE}d6 already.`);
  if (combat.pass > 1 || !["waiting", "up", "bumped"].includes(fighter.phase))
    game.play.forbid(
      "the time for Edge on initiative",
      `${nameOf(who)}'s first phase of this turn is past.`,
    );
  const points = isSpirit(who) ? spiritEdge(game, who) : edgeOf(game.play, who);
  if (!points || !fighterRules(game, who).hasInterrupts)
    refuse(`${nameOf(who)} has no Edge on an SR5 sheet.`);
  if (points.left() > 0) points.spend();
  else
    game.play.forbid(
      "the need for unspent Edge",
      `${nameOf(who)} has no Edge left until it refreshes.`,
    );
  game.rows(fightersTable).update(fighter.id, { edge });
  const roll = edge === "blitz" && changeDice(game, fighter, who, MOST_SR5_DICE);
  const tracker = trackerOf(game, combat);
  if (roll) tracker.rolls.set(fighter.id, [roll]);
  return isUnseen(who) ? tracker : reconsider(game, tracker);
}

/**
 * A form that is slower can cost someone the phase which the faster one gave them, if they have not yet used it.
 * Gives the order if it has.
 */
export function yieldToFaster(game: Game, who: Combatant): Tracker | null {
  settle(game);
  const [combat, fighter] = [combatHere(game), fighterOf(game, who)];
  if (!combat || fighter?.combatId !== combat.id || fighter.phase !== "up") return null;
  const tracker = reconsider(game, trackerOf(game, combat));
  return placeUp(tracker)?.fighter.id === fighter.id ? null : tracker;
}

/** A berserk spirit needs nobody's leave to join the fight in its channel. */
function joinUnbidden(game: Game, spirit: Spirit): void {
  const combat = combatHere(game, game.firing ? spirit.channelId : game.channelId);
  if (!combat || fighterOf(game, spirit) || fightersIn(game, combat).length >= MOST_FIGHTERS)
    return;
  const { rolls } = enterCombat(game, combat, [spirit], isUnseen(spirit));
  const lines = [
    `${nameOf(spirit)} joins the combat.`,
    ...[...rolls.values()].flat().map(namedRollLine),
  ];
  game.report(spirit, lines, { outward: true });
}

export const combatReactions: Reactions = {
  "changed-plane": (game, { who }) =>
    matchDice(game, who, game.member.isGm ? "now" : "in its phase"),
  "phase-began"(game, { fighter }) {
    matchDice(game, fighter, "now");
    lapseConditions(game, fighter);
  },
  "ratings-changed": (game, { who, isByEffect }) =>
    matchDice(game, who, isByEffect ? "anew" : "now"),
  "went-berserk": (game, { spirit }) => joinUnbidden(game, spirit),
};

export function requireTracker(game: Game): Tracker {
  return trackerOf(game, requireCombat(game));
}
