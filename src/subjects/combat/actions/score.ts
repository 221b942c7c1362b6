import { total } from "../../../dice/parts";
import { woundModifier } from "../../../editions/classic/sheet";
import { spiritInitiative } from "../../../editions/sr5/rules/stat-block";
import { woundDice } from "../../../editions/sr5/sheet";
import type { Game } from "../../../game/game";
import type { Character } from "../../../rules/character";
import { initiativeBase } from "../../../rules/initiative";
import { isCharacter, isSpirit } from "../../../rules/play";
import { currentForce } from "../../../rules/spirit";
import type { Fighter } from "../../../store/combats";
import { combatsTable } from "../../../store/combats";
import type { Combatant } from "../state";
import { bodyOfFighter, isEmbodied } from "./bodies";
import { planeOf } from "./plane";
import { effectParts, familyOfFighter, hasRating, ratingOf } from "./ratings";

export const PASS_COST = 10;
export const MOST_SR5_DICE = 5;

/** What initiative is rolled with. */
interface InitiativeRating {
  base: number;
  dice: number;
}

function ownDice(game: Game, character: Character): number {
  return hasRating(game, character, "initiative dice")
    ? ratingOf(game, character, "initiative dice")
    : 1;
}

function classicInitiative(game: Game, who: Combatant): InitiativeRating {
  const isAstral = planeOf(game, who) === "astral";
  if (isCharacter(who)) {
    return isAstral
      ? { base: ratingOf(game, who, "intelligence") + 20, dice: 1 }
      : {
          base: total(initiativeBase(game.play, who)),
          dice: ownDice(game, who),
        };
  }
  if (!isAstral)
    return { base: ratingOf(game, who, "reaction") + (isEmbodied(game, who) ? 0 : 10), dice: 1 };
  const bonus = game.rulebook.kinds[who.kind].astralReactionBonus;
  if (bonus === undefined) return { base: currentForce(who) + 20, dice: 1 };
  return { base: ratingOf(game, who, "reaction") + bonus, dice: 1 };
}

function sr5Initiative(game: Game, who: Combatant): InitiativeRating {
  const isAstral = planeOf(game, who) === "astral";
  if (isSpirit(who)) return spiritInitiative(who, isAstral ? "astral" : "materialized");
  if (isAstral) return { base: 2 * ratingOf(game, who, "intuition"), dice: 3 };
  const dice = Math.min(MOST_SR5_DICE, ownDice(game, who));
  return { base: total(initiativeBase(game.play, who)), dice };
}

/** As it is now, less wounds, so that whatever changes it moves the score at once. */
export function initiativeOf(game: Game, who: Combatant): InitiativeRating {
  const isSr5 = familyOfFighter(game, who) === "sr5";
  const { base, dice } = isSr5 ? sr5Initiative(game, who) : classicInitiative(game, who);
  const body = bodyOfFighter(game, who);
  const wounds = isSr5 ? woundDice(body) : woundModifier(body);
  // A sheet's own Initiative has its effects in it already.
  const isRated =
    planeOf(game, who) !== "astral" && isCharacter(who) && hasRating(game, who, "initiative");
  const effects = isRated ? 0 : total(effectParts(game, who, "initiative"));
  return { base: base + effects - wounds, dice: Math.max(1, dice) };
}

export function scoreOf(game: Game, fighter: Fighter, who: Combatant, pass?: number): number {
  if (fighter.dice === 0) return 0;
  const finished = (pass ?? game.rows(combatsTable).get(fighter.combatId).pass) - 1;
  return initiativeOf(game, who).base + fighter.rolled + fighter.shift - PASS_COST * finished;
}
