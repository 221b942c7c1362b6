import { hasFullTrack, isConscious } from "../../rules/harm/wounds";
import type { Spirit } from "../../rules/magic/spirit";
import type { Roller } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import { clickable } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { requirePresent } from "../conjuring/disruption";
import type { Game } from "../game";
import { takePart } from "../time/meeting";
import { type Being, beingOf, beingOfMind, possessorOf } from "./being";
import { requireAlive, requireTracks } from "./health";
import type { Act } from "./presence";

/** Checks that a character can do something strenuous, and records that they do. Their news now comes here. */
export function readyToAct(game: Game, character: Character, against?: Spirit): Character {
  // A possessed host's own mind can still act against the spirit that is in them.
  if (against?.hostId !== character.id && possessorOf(game, character))
    game.play.forbid(
      "the loss of the body",
      `${nameOf(character)} is not in control of their own body, and can only try to drive out what is.`,
    );
  const being = beingOfMind(game, character);
  if (being.spirit) readyBeing(game, being);
  else requireNotHelpless(game, being);
  return readyBody(game, character);
}

/** Checks that any being is able to act, and that its own rules allow the `act`. */
export function readyBeing(game: Game, being: Being, act?: Act): void {
  const { spirit, body } = being;
  if (spirit) requirePresent(game, spirit);
  if (act) requireAllowed(game, being, act);
  requireNotHelpless(game, being);
  if (act === "attack") requireFree(game, being.mind);
  if (isCharacter(body.row)) readyBody(game, body.row);
  else if (!being.isStanding) forbidUnconscious(game, body.row);
}

/** Call before an attack, a spell or a power. */
export function requireFree(game: Game, who: Character | Spirit): void {
  const being = beingOf(game, who);
  for (const subject of game.rulebook.subjects) subject.requireFree?.(game, being);
}

/** Why a being that is awake can do nothing. Undefined if it can act. */
export function helplessness(game: Game, being: Being): string | undefined {
  return game.rulebook.subjects.map(({ disables }) => disables?.(game, being)).find(Boolean);
}

function requireNotHelpless(game: Game, being: Being): void {
  const reason = helplessness(game, being);
  if (reason) game.play.forbid("being helpless", `${nameOf(being.self)} ${reason}.`);
}

export function requireAllowed(game: Game, being: Being, act: Act): void {
  const bar = being.barFrom(act);
  if (bar) game.play.forbid("the limits of its kind", bar);
}

/** Call before one being does harm to another. */
export function requireMayHarm(
  game: Game,
  who: Character | Spirit,
  victim: Character | Spirit,
): void {
  const being = beingOf(game, who);
  const other = beingOf(game, victim);
  for (const subject of game.rulebook.subjects) subject.requireMayHarm?.(game, being, other);
  if (being.spares(other))
    game.play.forbid(
      "the bond to its master",
      `${nameOf(being.self)} cannot harm ${nameOf(victim)} while it owes them services.`,
    );
}

export function requireThere(game: Game, who: Character | Spirit): void {
  const { spirit, body } = beingOf(game, who);
  if (spirit) requirePresent(game, spirit);
  if (isSpirit(body.row)) return;
  requireAlive(body.row);
  requireTracks(body.row);
}

function readyBody(game: Game, character: Character): Character {
  takePart(game, character);
  requireAlive(character);
  if (isConscious(character)) game.happened({ kind: "exerted", character });
  else forbidUnconscious(game, character);
  // A secret action may be where their player cannot look.
  const staysPut =
    game.secret && character.ownerId !== null && character.ownerId !== game.member.id;
  return staysPut
    ? game.characters.get(character.id)
    : game.characters.update(character.id, { channelId: game.channelId });
}

/** The dead roll nothing, and the unconscious only resist. */
export function requireAbleToRoll(game: Game, by: Roller, { resists }: { resists: boolean }): void {
  if (!by.tag) return;
  const being = beingOfMind(game, by);
  const { row } = being.body;
  if (being.spirit) requirePresent(game, being.spirit);
  if (isCharacter(row)) requireAlive(row);
  if (!resists && hasFullTrack(row, being.trackSizes)) forbidUnconscious(game, row);
  if (!resists) requireNotHelpless(game, being);
}

function forbidUnconscious(game: Game, character: Character | Spirit): void {
  const heal = isCharacter(character) ? "/character heal" : "/spirit heal";
  game.play.forbid(
    "the need to be conscious",
    `${nameOf(character)} is unconscious. They wake once neither track is full: by rest as the ` +
      `clock moves, or with ${clickable(heal)}.`,
  );
}
