import type { Card, Line, Shortcut } from "../../../cards/card";
import { bold, facts } from "../../../cards/markup";
import { beingOf } from "../../../game/beings/being";
import { effectKindOf } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { offersOf } from "../../../game/offers";
import { isAbout } from "../../../game/roster/who";
import { isOpenHere } from "../../../game/secrecy/effects";
import type { Effect } from "../../../rules/magic/effects";
import { isDualNatured } from "../../../rules/magic/planes";
import { isCharacter } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { isUnseen } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { woundedSince } from "../../../store/history/journal";
import { contestOffer } from "../../banishing/actions/contest";
import type { FightData } from "../../parasite/actions/fight";
import { fighters, fightOffer } from "../../parasite/actions/fight";
import type { FighterState } from "../cards/combat";
import { combatCard, phaseCard, progressText, upText } from "../cards/combat";
import { isRunning } from "../plans/due";
import { goOnOffer, offersAt, phaseOffer } from "../plans/offers";
import { planOf, setbackOf } from "../plans/plans";
import type { Combatant } from "../state";
import { isUp } from "../state";
import { fighterRules } from "./fighter-rules";
import { combatantOf, combatHere, fightersIn } from "./fighters";
import type { InitiativePlace } from "./initiative";
import { markerScore, markersIn, markerUp } from "./markers";
import { knownPoolSize, poolFor } from "./pools";
import type { Tracker } from "./turns";
import { placeUp } from "./turns";

/** A banishing or a Parasite's fight that they are in, whose next round can be this phase. */
function contestOf(game: Game, who: Combatant): Offer | undefined {
  const isStruggling = (fight: Offer<FightData>) =>
    fighters(game, fight).some(({ id, hostId }) => (isCharacter(who) ? hostId : id) === who.id);
  const contests = [
    ...offersOf(game, contestOffer).filter((contest) => isAbout(contest, who)),
    ...offersOf(game, fightOffer).filter(isStruggling),
  ];
  return contests.find(({ hidden, channelId }) => !hidden && channelId === game.channelId);
}

export function phaseOfferHere(game: Game): Offer | undefined {
  return game.offers.where({ kind: phaseOffer.name, channelId: game.channelId })[0];
}

/** Whoever is up in this channel. */
export function whoIsUp(game: Game): Combatant | undefined {
  const combat = combatHere(game);
  const fighter = combat && fightersIn(game, combat).find(isUp);
  return fighter && combatantOf(game, fighter);
}

function stateOf(
  game: Game,
  place: InitiativePlace,
  effects: Effect[],
  withUnseen: boolean,
): FighterState {
  const { who, fighter } = place;
  const being = beingOf(game, who);
  const { body, trackSizes: sizes, plane, roller, host, mind, rows } = being;
  const plan = planOf(game, fighter);
  const pool = poolFor(game, who);
  const size = roller.hidden || !place.standing ? undefined : knownPoolSize(game, who, pool);

  return {
    ...place,
    body: body.row,
    sizes,
    plane,
    isPerceiving:
      body.sort === "own" &&
      plane === "dual" &&
      !(isCharacter(body.row) && isDualNatured(body.row)),
    isPossessed: host !== undefined && !isUnseen(mind),
    roller,
    hasPlan: plan !== undefined && !setbackOf(game, plan) && (withUnseen || !plan.byGm),
    isPlanSecret: plan?.byGm === true,
    words: game.rulebook.subjects.flatMap(({ fighterWords }) => fighterWords?.(game, being) ?? []),
    pool: size ? [Math.max(0, size - (fighter.spent[pool] ?? 0)), size] : null,
    effects: effects.filter((effect) => rows.some((row) => isAbout(effect, row))),
  };
}

/** That someone who is only seen can cast is the GM's to know. */
function castingShortcut(game: Game, who: Combatant): Shortcut[] {
  const casts =
    isCharacter(who) &&
    !beingOf(game, who).spirit &&
    !who.hidden &&
    ["sorcery", "spellcasting"].some((skill) => currentRating(who, skill));
  return casts
    ? [{ label: "Cast…", command: "cast", options: { as: who.name }, asks: ["target"] }]
    : [];
}

/** The menu of targets takes no modifiers, and this asks for the usual ones. */
function modifiedAttack(game: Game, who: Combatant): Shortcut {
  const modifiers = fighterRules(game, who).usualOptions;
  return {
    label: "Modified attack…",
    command: "attack",
    options: { as: who.name },
    asks: ["target", "with", ...modifiers],
  };
}

interface Showing {
  /** The unseen are left out unless asked for, so that nothing on a public card depends on them. */
  withUnseen?: boolean;
  news?: string;
  /** The entry that began the phase which has just ended. With it, the whole order comes only in a new Combat Turn. */
  since?: number;
}

export function trackerCard(
  game: Game,
  tracker: Tracker,
  { withUnseen = false, news, since }: Showing = {},
): Card {
  const { combat, order, rolls, isNewTurn } = tracker;
  const up = placeUp(tracker);
  const effects = game.effects
    .where()
    .filter((effect) => !effectKindOf(game, effect)?.hasOwnWords)
    .filter((effect) => withUnseen || isOpenHere(game, effect));
  const shown = order.filter(({ who }) => withUnseen || !isUnseen(who));
  const markers = markersIn(game, combat)
    .filter(({ hidden }) => withUnseen || !hidden)
    .map((marker) => ({ ...marker, score: markerScore(marker, combat) }));
  const stateAt = (place: InitiativePlace) => stateOf(game, place, effects, withUnseen);
  const isBrief = since !== undefined && !isNewTurn;
  const wounded = isBrief ? woundedSince(game.store, game.campaign.id, since) : [];
  const isTold = (place: InitiativePlace) =>
    place === up || wounded.some((row) => isAbout(row, place.who));
  const card = isBrief
    ? phaseCard({ combat, markers, news }, shown, shown.filter(isTold).map(stateAt))
    : combatCard({ combat, markers, news }, shown.map(stateAt), rolls);
  const [goOn] = offersAt(game, goOnOffer);
  if (isRunning(game)) return isBrief ? { ...card, lines: [news], fleeting: !news } : card;
  return {
    ...card,
    notes: [...(card.notes ?? []), goOn && "Plans can be changed until someone presses Go on."],
    offers: [goOn, phaseOfferHere(game), up && contestOf(game, up.who)],
    shortcuts: up ? [modifiedAttack(game, up.who), ...castingShortcut(game, up.who)] : [],
  };
}

/** Says who or what is up in a channel's combat. */
export function upTextAt(game: Game, channelId: string): string {
  const combat = combatHere(game, channelId);
  const fighter = combat && fightersIn(game, combat).find(isUp);
  return upText(fighter ? combatantOf(game, fighter) : combat && markerUp(game, combat));
}

export function combatStatus(game: Game): Line[] {
  const combat = combatHere(game);
  return [
    combat && `${bold("Combat")} ${facts(progressText(combat), upTextAt(game, game.channelId))}`,
  ];
}
