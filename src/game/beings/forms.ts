import type { Plane } from "../../rules/magic/planes";
import {
  dualSlot,
  isAwakened,
  isDualNatured,
  planeSlot,
  sharePlane,
  talentSlot,
} from "../../rules/magic/planes";
import type { Spirit } from "../../rules/magic/spirit";
import type { Remedy } from "../../rules/play";
import { isCharacter } from "../../rules/play";
import { clickable, refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { powerLevel, powersOf } from "../../rules/sheet/powers";
import { withArticle } from "../../text/words";
import { requireNoSpells } from "../conjuring/ritual";
import type { Game, Reactions } from "../game";
import { plays } from "../rights";
import { setDetailsOf } from "../roster/who";
import { type Being, beingOf } from "./being";
import { requireTracks } from "./health";
import { readyBeing } from "./readiness";

/** Which plane a being is on, and whom it can reach from there. */

const SHARED_PLANE = "the need to share a plane";

/** Whether it chooses its plane, as a character or a spirit with a form of its own does. */
function canChangeForm({ body }: Being): boolean {
  return body.sort === "own" || body.sort === "form";
}

/** Why a character cannot be on this plane, if they cannot. */
export function barFromPlane(character: Character, plane: Plane): string | undefined {
  const talent = talentSlot.of(character);
  if (plane === "physical" || (plane === "dual" && isDualNatured(character))) return undefined;
  if (!isAwakened(character))
    return `${nameOf(character)} has no Magic, and so no way to the astral plane.`;
  if (plane === "astral" && talent)
    return `Only a full magician can project, and ${nameOf(character)} is ${withArticle(talent)}.`;
  // A sheet that lists no powers cannot tell.
  const isBlind = powersOf(character).length > 0 && !powerLevel(character, "Astral Perception");
  if (talent === "adept" && isBlind)
    return `${nameOf(character)} is an adept without Astral Perception, and so cannot see the astral plane.`;
  return undefined;
}

/** Puts a character on both planes for good, which takes no Magic and brings no penalty. */
export function makeDualNatured(game: Game, who: Character | Spirit): void {
  const { self, body } = beingOf(game, who);
  if (isCharacter(self) && body.sort === "own") setDetailsOf(game, self, dualSlot.holding(true));
  changeForm(game, self, "dual");
}

export function changeForm(game: Game, who: Character | Spirit, plane: Plane): void {
  const being = beingOf(game, who);
  const { self } = being;
  if (plane === "astral" && being.presence?.leaves) {
    being.presence.leaves();
    return;
  }
  if (!canChangeForm(being)) refuse(`${nameOf(self)} cannot change form.`);
  readyBeing(game, being, plane === "astral" ? "form" : undefined);
  if (isCharacter(self)) {
    requireTracks(self);
    const bar = barFromPlane(self, plane);
    if (bar) game.play.forbid("the need for Magic", bar);
    if (plane === "physical" && being.plane === "dual") shedDualNature(game, self);
    if ((plane === "astral") !== (being.plane === "astral"))
      requireNoSpells(game, self, plane === "astral" ? "Projecting" : "Returning to the body");
  }
  const isUsual =
    plane === "physical" || (plane === "dual" && isCharacter(self) && isDualNatured(self));
  const details = planeSlot.holding(isUsual ? undefined : plane);
  game.happened({ kind: "changed-plane", who: setDetailsOf(game, self, details) });
}

function shedDualNature(game: Game, character: Character): void {
  if (powerLevel(character, "Dual Natured"))
    refuse(
      `${nameOf(character)} is Dual Natured, and so always on both planes. If the sheet is wrong, change its powers with ${clickable("/character edit")}.`,
    );
  setDetailsOf(game, character, dualSlot.holding(undefined));
}

/** Such as "projecting". False for a character who is only physical. */
export function planeText(game: Game, character: Character): string | false {
  const { body, plane } = beingOf(game, character);
  if (body.sort !== "own" || plane === "physical" || character.diedAt !== null) return false;
  if (plane === "astral") return "projecting";
  return isDualNatured(character) ? "dual-natured" : "perceiving astrally";
}

/** The button that brings someone onto both planes and goes on, if the member can make that choice for them. */
function becomingDual(game: Game, being: Being): Remedy | undefined {
  const { self, plane, commander } = being;
  if (!canChangeForm(being) || !plays(game, commander)) return undefined;
  if (isCharacter(self) && (plane === "astral" || barFromPlane(self, "dual"))) return undefined;
  const label = isCharacter(self) ? "Perceive astrally" : "Materialize";
  return { label, take: () => changeForm(game, self, "dual") };
}

/** `deed` completes "… must see the astral plane to …". */
export function requireAstralSight(game: Game, who: Character | Spirit, deed: string): void {
  const being = beingOf(game, who);
  const { self } = being;
  if (being.plane !== "physical") return;
  const bar = isCharacter(self) && barFromPlane(self, "dual");
  game.play.forbid(
    "the need for astral sight",
    bar || `${nameOf(self)} must perceive astrally, or project, to ${deed}.`,
    becomingDual(game, being),
  );
}

/** An action that works on one plane alone needs everyone in it to be there. */
export function requireOnPlane(
  game: Game,
  plane: "physical" | "astral",
  sides: (Character | Spirit)[],
): void {
  for (const who of sides) {
    const being = beingOf(game, who);
    if (sharePlane(being.plane, plane)) continue;
    const reason =
      plane === "physical"
        ? "is astral, where only astral combat and mana spells work"
        : "is not astrally active, and so is beyond astral combat";
    game.play.forbid(
      SHARED_PLANE,
      `${nameOf(being.self)} ${reason}. If that has changed, use ${clickable("/combat form")}.`,
      becomingDual(game, being),
    );
  }
}

export function requireSharedPlane(
  game: Game,
  one: Character | Spirit,
  other: Character | Spirit,
): void {
  const [actor, target] = [beingOf(game, one), beingOf(game, other)];
  if (sharePlane(actor.plane, target.plane)) return;
  game.play.forbid(
    SHARED_PLANE,
    `Of ${nameOf(actor.self)} and ${nameOf(target.self)}, one is astral and the other is not. If that has changed, use ${clickable("/combat form")}.`,
    becomingDual(game, actor) ?? becomingDual(game, target),
  );
}

/** Whom a blow or a spell at this name lands on. What lodges in a body is reached through it, except from astral space. */
export function targetAt(
  game: Game,
  who: Character | Spirit,
  isAstral = false,
): Character | Spirit {
  const being = beingOf(game, who);
  return being.lodging && !isAstral ? game.involve(beingOf(game, being.lodging).self) : being.self;
}

export const formReactions: Reactions = {
  // The dead stay as they were, since it matters to a Shockwave whether its magician was projecting.
  "knocked-out"(game, event) {
    const character = game.characters.find(event.character.id);
    if (character?.diedAt === null && planeSlot.of(character))
      setDetailsOf(game, character, planeSlot.holding(undefined));
  },
};
