/** Taking an elemental or a nature spirit from the magician who controls it. */

import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import { CONJURER_RATINGS } from "../../../editions/classic/rules/conjuring";
import { dropSustained } from "../../../game/beings/effects";
import { suffer } from "../../../game/beings/health";
import { readyToAct } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import { requireInBody, requireUndivided } from "../../../game/conjuring/ritual";
import { settle } from "../../../game/events";
import type { Game } from "../../../game/game";
import { requireRoom, setLoose } from "../../../game/roster/spirits";
import { unhide } from "../../../game/secrecy/reveal";
import { isConscious } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isFree } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { isOnlySeen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { requireTradition } from "../rules/conjure";
import type { Tussle } from "../rules/control";
import { contendForControl } from "../rules/control";
import type { Unleashing } from "../rules/loose";
import { unleash } from "./loose";

export interface Challenge extends Tussle {
  challenger: Character;
  controller: Character;
  spirit: Spirit;
  /** Nobody holds it now: both failed, or the Drain felled its new master. */
  isLoose: boolean;
  unleashed: Unleashing | null;
}

function requireContestable(game: Game, challenger: Character, spirit: Spirit) {
  const { kind } = spirit;
  if (isFree(spirit))
    refuse(
      `${nameOf(spirit)} is a free spirit, and only its formula binds it: ${clickable("/free-spirit bind")}.`,
    );
  if (kind !== "elemental" && kind !== "nature")
    refuse(
      `Only an elemental or a nature spirit can be taken over, and ${nameOf(spirit)} is neither. It can be fought with ${clickable("/banish")}.`,
    );
  if (spirit.masterId === challenger.id)
    refuse(`${nameOf(challenger)} controls ${nameOf(spirit)} already.`);
  requirePresent(game, spirit);
  if (currentForce(spirit) === 0) refuse(`${nameOf(spirit)} has no Force left to serve with.`);
  requireTradition(game.play, challenger, kind);
  return { ...spirit, kind };
}

export function challengeFor(
  game: Game,
  character: Character,
  before: Spirit,
  modifiers: Modifiers,
): Challenge {
  const { play } = game;
  const contested = requireContestable(game, character, before);
  const controller =
    game.characters.find(before.masterId) ??
    refuse(`${nameOf(before)} has no master to take it from.`);
  const mage = readyToAct(game, character);
  requireInBody(game, mage);
  requireUndivided(game, mage, "Taking control");
  requireRoom(game, mage, before.kind, { hasTerm: before.expiresAt !== null });
  if (play.ratings(mage, CONJURER_RATINGS).magic === 0)
    play.forbid("the need for Magic", `${nameOf(mage)} has no Magic to conjure with.`);
  game.concealIf(mage.hidden);

  const canResist = controller.diedAt === null && isConscious(controller);
  const tussle = contendForControl(
    play,
    game.characters.get(mage.id),
    canResist ? controller : null,
    contested,
    modifiers,
  );
  const { outcome, services, drains } = tussle;
  const challenger = suffer(game, mage, drains.challenger);
  if (drains.controller) suffer(game, controller, drains.controller);
  if (outcome === "taken") handOver(game, before, challenger, services);

  const isLoose =
    outcome === "lost" ||
    (outcome === "taken" && drains.challenger.knockedOut && !drains.challenger.died);
  let [spirit, unleashed]: [Spirit, Unleashing | null] = [game.spirits.get(before.id), null];
  if (isLoose) {
    spirit = setLoose(game, spirit);
    // What follows from losing its master would otherwise wipe out what it does next.
    settle(game);
    if (spirit.kind === "elemental") unleashed = unleash(game, spirit);
  }
  return { ...tussle, challenger, controller, spirit, isLoose, unleashed };
}

function handOver(game: Game, before: Spirit, master: Character, services: number): void {
  const spirit = game.spirits.update(before.id, {
    masterId: master.id,
    services,
    channelId: game.channelId,
  });
  // The new services are counted first, or the end of its old master's last order would send it home.
  dropSustained(game, spirit);
  // Its new master has to know its numbers.
  if (isOnlySeen(spirit) && !master.hidden) unhide(game, spirit);
}
