import { z } from "zod";
import { effectEndedLines } from "../../../cards/roster/effects";
import type { Roll } from "../../../dice/roll";
import { rollAnyTest, successesOf, tnFrom } from "../../../editions/any-test";
import { beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import {
  effectsFrom,
  effectsOfKindOn,
  endEffect,
  hasPlayer,
  placed,
} from "../../../game/beings/effects";
import { readyBeing } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { offersOf, openOffer } from "../../../game/offers";
import { victimOf } from "../../../game/rolls/free-roll";
import { referenceTo } from "../../../game/roster/who";
import { isFromElsewhere, isOpenHere } from "../../../game/secrecy/effects";
import { isCharacter } from "../../../rules/play";
import { nameText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { powersOf } from "../../../rules/sheet/powers";
import { pick } from "../../../text/names";
import type { Combatant } from "../../combat/state";
import { finishIfIdle } from "../../service/actions/orders";
import { POWER_RULES, powersOfUser, rulesOfHold } from "../rules/lookup";
import type { PowerDefinition, Struggle } from "../rules/power";
import { potencyRating } from "../rules/user";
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
  return holdsAround(game, target).filter(({ name }) => name === power);
}

/** The powers that are on any part of a being. */
export function holdsAround(game: Game, target: Combatant): PowerHold[] {
  return beingOf(game, target).rows.flatMap((row) => effectsOfKindOn(game, holdEffect, row));
}

/** The powers that are on for a spirit just now: those that always are, and those that it sustains on itself. */
export function activePowers(game: Game, user: Combatant): (PowerDefinition & { name: string })[] {
  if (isCharacter(user) && powersOf(user).length === 0) return [];
  const sustained = effectsOfKindOn(game, holdEffect, user).flatMap((hold) => {
    const rules = rulesOfHold(hold);
    return rules && !rules.aim ? [{ ...rules, name: hold.name }] : [];
  });
  return [...powersOfUser(game.play, user).filter(({ lasts }) => !lasts), ...sustained];
}

export function sustainedPowers(game: Game, user: Combatant): PowerHold[] {
  return effectsFrom(game, holdEffect, user).filter(({ sustained }) => sustained);
}

/** Ends what a character sustains, or one power of those, and gives their names. */
export function dropPowers(game: Game, user: Combatant, only: string | undefined): string[] {
  const holds = sustainedPowers(game, user);
  const names = [...new Set(holds.map(({ name }) => name))];
  if (names.length === 0) refuse(`${nameOf(user)} sustains no power.`);
  const dropped = only ? [pick(names, only, { label: String, noun: "sustained power" })] : names;
  for (const hold of holds) if (dropped.includes(hold.name)) endEffect(game, hold);
  return dropped;
}

/** Some concealment lasts only until its subject is noticed. */
export function spot(game: Game, target: Combatant): void {
  for (const hold of holdsAround(game, target))
    if (rulesOfHold(hold)?.endsIfSpotted) endEffect(game, hold);
}

export function struggleOf(hold: PowerHold): Struggle | undefined {
  return rulesOfHold(hold)?.struggle;
}

export function offerStruggle(game: Game, hold: PowerHold): Offer | null {
  const { target } = placed(game, hold);
  if (!struggleOf(hold) || !beingOf(game, target).isStanding) return null;
  for (const { id, data } of offersOf(game, struggleOffer, referenceTo(target)))
    if (data.power === hold.name) game.offers.remove({ id });
  // A player has been told in the open what something unseen did to their own.
  const isSecret = hasPlayer(game, target) ? isFromElsewhere(game, hold) : !isOpenHere(game, hold);
  return openOffer(game, struggleOffer, {
    ...victimOf(game, target),
    waitsOn: beingOf(game, target).commander ?? "gm",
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
  const being = beingOf(game, game.involve(target));
  const victim = being.self;
  readyBeing(game, being);
  const { family } = hold.data;
  const { hasTargetNumbers } = POWER_RULES[family];
  const pool = beingOf(game, victim).parts(...rules.rolls);
  const needs = rules.needs?.(hold.data);
  const margin = (!hasTargetNumbers && needs) || 1;
  // A decision is made against the Confusion itself, which does not hinder it twice.
  const test = {
    family,
    label: rules.label,
    by: being.roller,
    pool,
    ignores: rules.frees ? [] : [hold.name],
  };
  const ours = rollAnyTest(
    game.play,
    hasTargetNumbers ? { ...test, tn: { "": needs ?? 0 } } : { ...test, threshold: needs },
    margin,
  );
  const against = rules.against && {
    family,
    label: hold.name,
    by: source,
    pool: beingOf(game, source).parts(
      ...rules.against.map((name) => (name === "force" ? potencyRating(source) : name)),
    ),
    tn: hasTargetNumbers ? tnFrom(being.roller, pool) : undefined,
    isDefense: true,
    isMagical: false,
  };
  const theirs = against ? rollAnyTest(game.play, against, successesOf(ours)) : null;
  const isWon = successesOf(ours) - successesOf(theirs) >= margin;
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
