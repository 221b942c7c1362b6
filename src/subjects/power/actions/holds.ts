import { z } from "zod";
import { effectEndedLines } from "../../../cards/effects";
import type { Roll } from "../../../dice/roll";
import { isFromElsewhere, isOpenHere } from "../../../game/effect-secrecy";
import type { EffectKind } from "../../../game/effects";
import { effectsFrom, effectsOfKindOn, endEffect, hasPlayer, placed } from "../../../game/effects";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { offersOf, openOffer } from "../../../game/offers";
import { victimOf } from "../../../game/pools";
import { readyToAct } from "../../../game/readiness";
import { referenceTo } from "../../../game/who";
import { nameText } from "../../../rules/fields";
import { isCharacter } from "../../../rules/play";
import type { Spirit } from "../../../rules/spirit";
import type { Offer } from "../../../store/offers";
import { isStanding } from "../../combat/actions/bodies";
import { ratingParts } from "../../combat/actions/ratings";
import type { Combatant } from "../../combat/state";
import { finishIfIdle } from "../../service/actions/orders";
import { rollTrial, successesOf, tnFrom, withWounds } from "../../sorcery/rules/trial";
import { rulesOfPower } from "../rules/lookup";
import type { Struggle } from "../rules/power";
import type { PowerHold } from "../state";
import { holdSchema } from "../state";

/** A power that lasts, on one target or on the spirit itself. */
export const holdEffect: EffectKind<PowerHold["data"]> = {
  name: "power",
  data: holdSchema,
  ended(game, effect) {
    finishIfIdle(game, effect.parentId);
    return effectEndedLines(effect, effect.target);
  },
};

/** The button with which a victim struggles against the power of this name. */
export const struggleOffer: OfferKind<{ power: string }> = {
  name: "struggle",
  data: z.object({ power: nameText }),
  optional: true,
};

export function holdsOn(game: Game, target: Combatant, power: string): PowerHold[] {
  return effectsOfKindOn(game, holdEffect, target).filter(({ name }) => name === power);
}

export function sustainedPowers(game: Game, spirit: Spirit): PowerHold[] {
  return effectsFrom(game, holdEffect, spirit).filter(({ sustained }) => sustained);
}

/** The Force of the strongest spirit that conceals them. */
export function concealmentOf(game: Game, target: Combatant): number {
  return Math.max(0, ...holdsOn(game, target, "Concealment").map(({ data }) => data.force));
}

/** An SR5 spirit's Concealment lasts until its subject is spotted. */
export function spot(game: Game, target: Combatant): void {
  for (const hold of holdsOn(game, target, "Concealment"))
    if (hold.data.isSr5) endEffect(game, hold);
}

export function struggleOf({ name, data }: PowerHold): Struggle | undefined {
  return rulesOfPower(name, data.isSr5)?.struggle;
}

export function offerStruggle(game: Game, hold: PowerHold): Offer | null {
  const { target } = placed(game, hold);
  if (!struggleOf(hold) || !isStanding(game, target)) return null;
  for (const { id, data } of offersOf(game, struggleOffer, referenceTo(target)))
    if (data.power === hold.name) game.offers.remove({ id });
  // A player has been told in the open what something unseen did to their own.
  const isSecret = hasPlayer(game, target) ? isFromElsewhere(game, hold) : !isOpenHere(game, hold);
  return openOffer(game, struggleOffer, {
    ...victimOf(game, target),
    ...(isSecret && { hidden: true }),
    data: { power: hold.name },
  });
}

export interface StruggleResult {
  victim: Combatant;
  power: string;
  frees: boolean;
  rolls: Roll[];
  isWon: boolean;
  again: Offer | null;
}

/** The victim's dice come first. */
export function struggle(game: Game, hold: PowerHold, rules: Struggle): StruggleResult {
  const { source, target } = placed(game, hold);
  const victim = isCharacter(target)
    ? readyToAct(game, game.involve(target))
    : game.involve(target);
  const { isSr5 } = hold.data;
  const pool = ratingParts(game, victim, ...rules.rolls);
  const needs = rules.needs?.(hold.data);
  // A decision is made against the Confusion itself, which does not hinder it twice.
  const test = { label: rules.label, by: victim, pool, isUnmodified: !rules.frees };
  const ours = rollTrial(
    game.play,
    withWounds(isSr5 ? { ...test, threshold: needs } : { ...test, tn: { "": needs ?? 0 } }),
    isSr5 ? needs : 1,
  );
  const against = rules.against && {
    label: hold.name,
    by: source,
    pool: ratingParts(game, source, ...rules.against),
    tn: isSr5 ? undefined : tnFrom(victim, pool),
    isDefense: true,
    isMagical: false,
  };
  const theirs = against ? rollTrial(game.play, withWounds(against), successesOf(ours)) : null;
  const isWon = successesOf(ours) - successesOf(theirs) >= ((isSr5 && needs) || 1);
  const isFreed = isWon && rules.frees;
  if (isFreed) endEffect(game, hold);
  const rolls = [ours, theirs].filter((roll) => roll !== null);
  return {
    victim,
    power: hold.name,
    frees: rules.frees,
    rolls,
    isWon,
    again: isFreed ? null : offerStruggle(game, hold),
  };
}
