import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { INITIATIVE_SCORE } from "../../../game/rolls/modifier-sources";
import type { Fighter } from "../../../rules/records/combat";
import { combatsTable } from "../../../store/tables/combats";
import type { Combatant } from "../state";
import { FIGHTER_RULES } from "./fighter-rules";

export const PASS_COST = 10;

/** What initiative is rolled with. */
interface InitiativeRating {
  base: number;
  dice: number;
}

/** Works out a score from today's ratings and wounds, so that whatever changes them moves the score at once. */
export function initiativeOf(game: Game, who: Combatant): InitiativeRating {
  const being = beingOf(game, who);
  const rules = FIGHTER_RULES[being.family];
  const base = rules.initiativeBase(game, being);
  return {
    base: base + being.changeTo(INITIATIVE_SCORE),
    dice: Math.max(1, rules.initiativeDice(being)),
  };
}

export function scoreOf(game: Game, fighter: Fighter, who: Combatant, pass?: number): number {
  if (fighter.dice === 0) return 0;
  const finished = (pass ?? game.rows(combatsTable).get(fighter.combatId).pass) - 1;
  return initiativeOf(game, who).base + fighter.rolled + fighter.shift - PASS_COST * finished;
}
