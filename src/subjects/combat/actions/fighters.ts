import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { columnNaming, whoIs } from "../../../game/roster/who";
import { isSame } from "../../../rules/play";
import type { Combat, Fighter } from "../../../rules/records/combat";
import { combatsTable, fightersTable } from "../../../store/tables/combats";
import type { Combatant } from "../state";

export function everyCombat(game: Game): Combat[] {
  return game.rows(combatsTable).where();
}

export function combatHere(game: Game, channelId = game.channelId): Combat | undefined {
  return game.rows(combatsTable).where({ channelId })[0];
}

/** Whose place in the order someone takes their turns in. What lodges in a body has none of its own. */
export function placeHolderOf(game: Game, who: Combatant): Combatant {
  const being = beingOf(game, who);
  return being.lodging && being.barFrom("place") ? beingOf(game, being.lodging).self : being.self;
}

/** The stored rows about any part of a being, its body's first. */
function rowsAbout(game: Game, who: Combatant): Fighter[] {
  const { rows } = beingOf(game, placeHolderOf(game, who));
  return rows.flatMap((row) => game.rows(fightersTable).where(columnNaming(row)));
}

/** Who stands in this place. */
export function combatantOf(game: Game, fighter: Fighter): Combatant {
  return placeHolderOf(game, whoIs(game, fighter));
}

/** A being's one place, in whichever combat it is in. */
export function fighterOf(game: Game, who: Combatant): Fighter | undefined {
  return rowsAbout(game, who).find(({ leftInTurn }) => leftInTurn === null);
}

/** The row that they left behind in this combat, if they have been in it. */
export function formerFighterOf(game: Game, combat: Combat, who: Combatant): Fighter | undefined {
  return rowsAbout(game, who).find(
    ({ combatId, leftInTurn }) => combatId === combat.id && leftInTurn !== null,
  );
}

/** Lists the fighters who have left during this turn, and may yet come back to it. */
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
      .find((fighter) => isSame(combatantOf(game, fighter), placeHolderOf(game, who)))
  );
}

/** A spirit that has entered a fighter's body keeps its row, which counts again once it is out. */
export function fightersIn(game: Game, { id }: Combat): Fighter[] {
  return game
    .rows(fightersTable)
    .where({ combatId: id, leftInTurn: null })
    .filter((row) => row.spiritId === null || fighterOf(game, whoIs(game, row))?.id === row.id);
}

export function combatantsIn(game: Game, combat: Combat): Combatant[] {
  return fightersIn(game, combat).map((fighter) => combatantOf(game, fighter));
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
