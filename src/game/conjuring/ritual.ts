import { z } from "zod";
import type { Ritual } from "../../cards/clock";
import { editionRules } from "../../editions";
import { isProjecting } from "../../rules/magic/planes";
import { gameMoment } from "../../rules/records/fields";
import type { Offer } from "../../rules/records/offer";
import { clickable } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { listOf } from "../../text/words";
import { effectKindOf, endEffect } from "../beings/effects";
import type { Game, Reactions } from "../game";
import { type OfferKind, openOffer } from "../offers";
import type { TimerKind } from "../time/timers";
import { cancelTimers, setTimer, timersOf } from "../time/timers";

export const advanceOffer: OfferKind<{ to: number }> = {
  name: "advance",
  data: z.object({ to: gameMoment }),
  optional: true,
};

/** Offers the GM a move of the clock to a fixed moment, so that different magicians' rituals do not add up. */
export function offerAdvance(game: Game, to: number): Offer {
  return openOffer(game, advanceOffer, { waitsOn: "gm", data: { to } });
}

/** Marks the end of a magician's ritual, so that their next comes after it. */
export const ritualTimer: TimerKind<null> = {
  name: "ritual",
  data: z.null(),
  coming: () => "finishes a ritual",
  fire() {},
};

/** Sets a timer for days of work on a formula. */
export const studyTimer: TimerKind<null> = {
  name: "study",
  data: z.null(),
  coming: () => "ends a stretch of work on a formula",
  fire() {},
};

/** When the magician is done with all that they have begun. What is secret delays only what is secret. */
export function busyUntil(game: Game, { id }: Character): number {
  const ends = [ritualTimer, studyTimer]
    .flatMap((kind) => timersOf(game, kind, { characterId: id }))
    .filter(({ hidden }) => game.secret || !hidden);
  return ends.reduce((latest, { dueAt }) => Math.max(latest, dueAt), game.now);
}

/** Makes the action a ritual, so that what follows from it, such as a rest, starts at its end. */
export function holdRitual(
  game: Game,
  character: Character,
  seconds: number,
  kind = ritualTimer,
): Ritual {
  const from = busyUntil(game, character);
  const to = from + seconds;
  game.ritualEnd = to;
  setTimer(game, kind, { character, dueAt: to, hidden: game.secret, data: null });
  return { now: game.now, from, to, offer: offerAdvance(game, to) };
}

export const ritualReactions: Reactions = {
  "past-saving"(game, { character }) {
    for (const kind of [ritualTimer, studyTimer])
      cancelTimers(game, kind, { characterId: character.id });
  },
};

/** Nobody conjures or holds a ritual while projecting. `deed` heads the refusal. */
export function requireInBody(game: Game, mage: Character, deed = "Conjuring"): void {
  if (isProjecting(mage))
    game.play.forbid(
      "the need to be in the body",
      `${deed} cannot be done from astral space, and ${nameOf(mage)} is projecting. They return to the body with ${clickable("/combat form")} to:physical.`,
    );
}

/** An Exclusive action, such as a summoning ritual or a banishing, is done in the body and with no spell sustained. */
export function requireUndivided(game: Game, mage: Character, deed: string): void {
  requireInBody(game, mage, deed);
  requireNoSpells(game, mage, deed);
}

/** Only SR1 and SR3 have Exclusive actions. */
export function requireNoSpells(game: Game, mage: Character, deed: string): void {
  if (!editionRules(mage).hasExclusiveActions) return;
  const held = game.effects
    .where({ sourceCharacterId: mage.id })
    .filter((effect) => effectKindOf(game, effect)?.takesConcentration?.(effect));
  if (held.length === 0) return;
  game.play.forbid(
    "the Exclusive action",
    `${deed} is an Exclusive action, and ${nameOf(mage)} is ${listOf(held.map(({ name }) => name))}.`,
    {
      label: held.length > 1 ? "Drop the spells" : "Drop the spell",
      take() {
        for (const effect of held) endEffect(game, effect);
      },
    },
  );
}
