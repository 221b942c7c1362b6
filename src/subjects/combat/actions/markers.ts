import type { Game } from "../../../game/game";
import { everyName } from "../../../game/roster/lookup";
import { refuseAbove } from "../../../rules/limits";
import type { Combat, Marker } from "../../../rules/records/combat";
import { refuse } from "../../../rules/refusal";
import { markersTable } from "../../../store/tables/combats";
import { fold } from "../../../text/words";
import { PASS_COST } from "./score";

/** Entries in the order that have no sheet, such as a bomb. Each turn begins with the same score for one. */

const MOST_MARKERS = 10;

/** Highest score first. */
export function markersIn(game: Game, { id }: Combat): Marker[] {
  return game
    .rows(markersTable)
    .where({ combatId: id })
    .toSorted((a, b) => b.score - a.score);
}

export function markerScore({ score }: Marker, { pass }: Combat): number {
  return score - PASS_COST * (pass - 1);
}

export function markerUp(game: Game, combat: Combat): Marker | undefined {
  return markersIn(game, combat).find(({ phase }) => phase === "up");
}

/** Those that are yet to act in this pass, and come before a fighter with this score. */
export function markersAbove(game: Game, combat: Combat, score: number): Marker[] {
  return markersIn(game, combat).filter(
    (marker) => marker.phase === "waiting" && markerScore(marker, combat) > score,
  );
}

export function setMarker(game: Game, { id }: Marker, phase: Marker["phase"]): void {
  game.rows(markersTable).set(id, { phase });
}

export function resetMarkers(game: Game, combat: Combat): void {
  for (const marker of markersIn(game, combat))
    if (marker.phase !== "waiting") setMarker(game, marker, "waiting");
}

/** The one with just this name, of those that the member may know of. */
export function markerNamed(game: Game, combat: Combat, typed: string): Marker | undefined {
  return markersIn(game, combat).find(
    ({ name, hidden }) => fold(name) === fold(typed) && (!hidden || game.member.isGm),
  );
}

export function addMarker(
  game: Game,
  combat: Combat,
  entry: Pick<Marker, "name" | "score" | "hidden">,
): void {
  if (everyName(game).some((name) => fold(name) === fold(entry.name)))
    refuse(`${entry.name} has a sheet, and rolls initiative. Leave score: out.`);
  if (markerNamed(game, combat, entry.name)) refuse(`${entry.name} is in this combat already.`);
  const count = markersIn(game, combat).length + 1;
  refuseAbove(MOST_MARKERS, count, "The number of entries with no sheet");
  game.rows(markersTable).add({ ...entry, combatId: combat.id, phase: "waiting" });
}
