import type { Game } from "../../../game/game";
import { columnNaming, isAbout, whoIs } from "../../../game/who";
import type { Combat, Fighter } from "../../../store/combats";
import { combatsTable, fightersTable } from "../../../store/combats";
import type { Combatant } from "../state";

export function combatHere(game: Game, channelId = game.channelId): Combat | undefined {
  return game.rows(combatsTable).where({ channelId })[0];
}

/** Their place in whichever combat they are in. */
export function fighterOf(game: Game, who: Combatant): Fighter | undefined {
  return game.rows(fightersTable).where({ leftInTurn: null, ...columnNaming(who) })[0];
}

/** The row that they left behind in this combat, if they have been in it. */
export function formerFighterOf(game: Game, combat: Combat, who: Combatant): Fighter | undefined {
  return game
    .rows(fightersTable)
    .where({ combatId: combat.id, ...columnNaming(who) })
    .find(({ leftInTurn }) => leftInTurn !== null);
}

/** Those who have left during this turn, and may yet come back to it. */
export function absentFrom(game: Game, { id, turn }: Combat): Fighter[] {
  return game.rows(fightersTable).where({ combatId: id, leftInTurn: turn });
}

/** The row that counts their pools. Stepping out of the fight here does not stop it before the turn ends. */
export function poolKeeperOf(game: Game, who: Combatant): Fighter | undefined {
  return (
    fighterOf(game, who) ??
    game
      .placesOf(game.channelId)
      .flatMap((channelId) => combatHere(game, channelId) ?? [])
      .flatMap((combat) => absentFrom(game, combat))
      .find((fighter) => isAbout(fighter, who))
  );
}

export function fightersIn(game: Game, { id }: Combat): Fighter[] {
  return game.rows(fightersTable).where({ combatId: id, leftInTurn: null });
}

export function combatantsIn(game: Game, combat: Combat): Combatant[] {
  return fightersIn(game, combat).map((fighter) => whoIs(game, fighter));
}

/** Does nothing for someone who is in no combat. */
export function changeFighter(
  game: Game,
  who: Combatant,
  change: (fighter: Fighter) => Partial<Fighter>,
): void {
  const fighter = fighterOf(game, who);
  if (fighter) game.rows(fightersTable).update(fighter.id, change(fighter));
}

export function shiftInitiative(game: Game, who: Combatant, by: number): void {
  changeFighter(game, who, ({ shift }) => ({ shift: Math.max(-999, Math.min(999, shift + by)) }));
}

export function losePhase(game: Game, who: Combatant): void {
  changeFighter(game, who, ({ skips }) => ({ skips: skips + 1 }));
}

/** Someone who is up and has acted can no longer delay, or lose their place. */
export function commitToPhase(game: Game, who: Combatant): void {
  changeFighter(game, who, ({ phase }) => ({ phase: phase === "up" ? "acting" : phase }));
}
