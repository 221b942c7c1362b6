import { total } from "../../../dice/parts";
import { spiritInitiative } from "../../../editions/sr5/rules/stat-block";
import { type Being, beingOf } from "../../../game/beings/being";
import { INITIATIVE_SCORE } from "../../../game/beings/modifier-sources";
import type { Game } from "../../../game/game";
import type { Fighter } from "../../../store/combats";
import { combatsTable } from "../../../store/combats";
import type { Combatant } from "../state";

export const PASS_COST = 10;
export const MOST_SR5_DICE = 5;

/** What initiative is rolled with. */
interface InitiativeRating {
  base: number;
  dice: number;
}

/** A sheet's own Initiative has its changes in it already. */
function inTheFlesh(being: Being, ...from: string[]): number {
  if (!being.spirit && being.has("initiative")) return being.rating("initiative");
  return total(being.parts(...from)) + being.changeTo("initiative");
}

function classicBase(game: Game, being: Being): number {
  const { spirit } = being;
  if (being.plane !== "astral")
    return inTheFlesh(being, "reaction") + (being.isMaterialized ? 10 : 0);
  const bonus = spirit && game.play.rulesOf(spirit).astralReactionBonus;
  const [rating, added] = bonus ? ["reaction", bonus] : [spirit ? "force" : "intelligence", 20];
  return being.rating(rating) + added + being.changeTo("initiative");
}

function sr5Base(being: Being): number {
  const { spirit, plane } = being;
  if (!spirit && plane !== "astral") return inTheFlesh(being, "reaction", "intuition");
  const own = spirit ? spiritInitiative(spirit, formOf(being)).base : 2 * being.rating("intuition");
  return own + being.changeTo("initiative");
}

function formOf({ plane }: Being): "astral" | "materialized" {
  return plane === "astral" ? "astral" : "materialized";
}

/** Dice that a body has, or is given, stay with the body. */
export function initiativeDice(being: Being): number {
  const { spirit, plane, family } = being;
  const astral = family === "sr5" ? 3 : 1;
  const usual = spirit && family === "sr5" ? spiritInitiative(spirit, formOf(being)).dice : 1;
  const dice = plane === "astral" ? astral : being.ratingOr("initiative dice", usual);
  return Math.max(1, family === "sr5" ? Math.min(MOST_SR5_DICE, dice) : dice);
}

/** As it is now, less wounds, so that whatever changes it moves the score at once. */
export function initiativeOf(game: Game, who: Combatant): InitiativeRating {
  const being = beingOf(game, who);
  const base = being.family === "sr5" ? sr5Base(being) : classicBase(game, being);
  return { base: base + being.changeTo(INITIATIVE_SCORE), dice: initiativeDice(being) };
}

export function scoreOf(game: Game, fighter: Fighter, who: Combatant, pass?: number): number {
  if (fighter.dice === 0) return 0;
  const finished = (pass ?? game.rows(combatsTable).get(fighter.combatId).pass) - 1;
  return initiativeOf(game, who).base + fighter.rolled + fighter.shift - PASS_COST * finished;
}
