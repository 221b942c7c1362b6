import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { everyName, rosterFinder, rosterLabel } from "../../src/game/roster/lookup";
import { isSame } from "../../src/rules/play";
import { nameOf } from "../../src/rules/secrets";
import type { Plan } from "../../src/store/tables/plans";
import { combatHere, fighterOf, formerFighterOf } from "../../src/subjects/combat/actions/fighters";
import type { Target } from "../../src/subjects/combat/plans/plans";
import type { Combatant } from "../../src/subjects/combat/state";
import { matching, someOf } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { namesIn } from "../combat/groups";
import { DISTANCE, SEPARATOR } from "../combat/victims";

/** Whom a target option names. It gives none if that is not all people, such as a ward or a thing to search for. */
export function targetsNamed(game: Game, typed: string): Target[] {
  const names = everyName(game);
  const isName = (text: string) => names.some((name) => fold(name) === fold(text));
  const pieces = (isName(typed) ? [typed] : typed.split(SEPARATOR)).flatMap((untidy) => {
    const piece = untidy.trim();
    const metres = isName(piece) ? undefined : DISTANCE.exec(piece)?.[1];
    const distance = metres === undefined ? "" : `${Number(metres)}m`;
    return namesIn(game, distance ? piece.replace(DISTANCE, "") : piece, names).map((name) => ({
      name,
      distance,
    }));
  });
  if (pieces.length === 1 && matching(names, pieces[0]?.name ?? "", String).length === 0) return [];
  const find = rosterFinder(game);
  return pieces.map(({ name, distance }) => ({ who: find(name), distance }));
}

/** Those who still stand and have not left the fight, of those whom the member may see. */
export function inReach(game: Game, targets: Target[], helpsTheFallen: boolean): Target[] {
  const combat = combatHere(game);
  return targets.filter(({ who }) => {
    const being = beingOf(game, who);
    const hasLeft = combat && !fighterOf(game, who) && formerFighterOf(game, combat, who);
    const isFit = helpsTheFallen ? being.isThere : being.isStanding;
    return isFit && !hasLeft && rosterLabel(game, who) !== undefined;
  });
}

/** Attackers who share a list take its targets in turn, and none of them takes themselves. */
export function inTurn(targets: Target[], attacker: Combatant, place: number): Target[] {
  const others = targets.length > 1 ? targets.filter(({ who }) => !isSame(who, attacker)) : targets;
  const first = place % Math.max(1, others.length);
  return [...others.slice(first), ...others.slice(0, first)];
}

export function asTyped(game: Game, targets: Target[]): string {
  return targets
    .map(({ who, distance }) => `${rosterLabel(game, who)} ${distance}`.trim())
    .join(", ");
}

export function targetsText(targets: Target[], aim: Plan["aim"]): string {
  const [first = "", ...others] = targets.map(({ who, distance }) =>
    `${nameOf(who)} ${distance}`.trim(),
  );
  if (others.length === 0) return first;
  return aim === "all" ? someOf([first, ...others]) : `${first} (and then ${someOf(others)})`;
}
