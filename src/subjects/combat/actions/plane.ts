import type { Game } from "../../../game/game";
import type { AttackStyle } from "../../../rules/blow";
import type { Character } from "../../../rules/character";
import { currentRating } from "../../../rules/character";
import { isCharacter, isSpirit } from "../../../rules/play";
import { clickable } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import type { Combatant, Plane } from "../state";
import { planeSlot } from "../state";
import { isEmbodied, setFighterDetails } from "./bodies";

/** The plane of a spirit whose kind leaves it no choice. */
export function fixedPlane(game: Game, who: Combatant): Plane | null {
  if (isCharacter(who)) return null;
  if (isEmbodied(game, who)) return "dual";
  return game.rulebook.kinds[who.kind].isFormless ? "astral" : null;
}

export function planeOf(game: Game, who: Combatant): Plane {
  return fixedPlane(game, who) ?? planeSlot.of(who) ?? (isSpirit(who) ? "dual" : "physical");
}

export function isMaterialized(game: Game, who: Combatant): who is Spirit {
  return isSpirit(who) && !isEmbodied(game, who) && planeOf(game, who) === "dual";
}

/** In astral combat, anyone is an astral form who has not been said to be dual. */
export function fightsAsAstralForm(game: Game, who: Combatant): boolean {
  return fixedPlane(game, who) === "astral" || planeSlot.of(who) !== "dual";
}

/** Them as their ratings are read for an attack of this style. Nothing is stored. */
export function inFormFor(game: Game, who: Combatant, style: AttackStyle): Combatant {
  if (style !== "astral" || !fightsAsAstralForm(game, who)) return who;
  return { ...who, details: { ...who.details, ...planeSlot.holding("astral") } };
}

export function isAwakened(character: Character): boolean {
  return (currentRating(character, "magic") ?? (character.tradition ? 1 : 0)) > 0;
}

export function setPlane(game: Game, who: Combatant, plane: Plane): Combatant {
  const changed = setFighterDetails(
    game,
    who,
    planeSlot.holding(plane === "physical" ? undefined : plane),
  );
  game.happened({ kind: "changed-plane", who: changed });
  return changed;
}

const SHARED_PLANE = "the need to share a plane";

export function requireSharedPlane(game: Game, one: Combatant, other: Combatant): void {
  const planes = [planeOf(game, one), planeOf(game, other)];
  if (!planes.includes("astral") || !planes.includes("physical")) return;
  game.play.forbid(
    SHARED_PLANE,
    `Of ${nameOf(one)} and ${nameOf(other)}, one is astral and the other is not. If that has changed, use ${clickable("/combat form")}.`,
  );
}

export function requireReach(game: Game, style: AttackStyle, sides: Combatant[]): void {
  for (const who of sides) {
    const plane = planeOf(game, who);
    if (style !== "astral" && plane === "astral") {
      game.play.forbid(
        SHARED_PLANE,
        `${nameOf(who)} is astral, where only with:astral works. If that has changed, use ${clickable("/combat form")}.`,
      );
    }
    if (style === "astral" && plane === "physical" && isCharacter(who) && !isAwakened(who)) {
      game.play.forbid(
        SHARED_PLANE,
        `${nameOf(who)} is not astrally active, and so is beyond astral combat. If that has changed, use ${clickable("/combat form")}.`,
      );
    }
  }
}
