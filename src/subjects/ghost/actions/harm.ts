import type { Card } from "../../../cards/card";
import type { Game } from "../../../game/game";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { count } from "../../../rules/words";
import type { Track } from "../../../rules/wounds";
import { fateCard } from "../cards/fate";
import { numberLines } from "../cards/spirit";
import { ruinsVessel } from "../rules/ratings";
import { ghostOf } from "../state";
import type { Fate } from "./afterlife";
import { destroyVessel, loseBody, takeDeadlyWound } from "./afterlife";
import { hauntingOf } from "./haunting";

function decayCard(
  game: Game,
  ghost: Spirit,
  fate: Fate | null,
  deed: string,
  points: number,
): Card {
  if (fate) return fateCard(fate, `The corpse ${deed}, and is at Body 0.`);
  return {
    title: `${nameOf(ghost)} ${deed}`,
    tone: "bad",
    lines: [
      `The corpse loses ${count(points, "point")} of Body.`,
      ...numberLines(hauntingOf(game, ghost)),
    ],
  };
}

export function wounded(game: Game, ghost: Spirit): Card {
  return decayCard(game, ghost, takeDeadlyWound(game, ghost), "takes a Deadly wound", 1);
}

export function rotted(game: Game, ghost: Spirit, points: number): Card {
  return decayCard(game, ghost, loseBody(game, ghost, points), "rots", points);
}

export function shattered(game: Game, ghost: Spirit): Card {
  return fateCard(destroyVessel(game, ghost), "The vessel is destroyed.");
}

/** Null unless these boxes are a Deadly wound to a ghost's item or corpse. */
export function vesselHarm(game: Game, spirit: Spirit, track: Track, boxes: number): Card | null {
  if (!ruinsVessel(spirit, track, boxes)) return null;

  return ghostOf(spirit).vessel?.kind === "body" ? wounded(game, spirit) : shattered(game, spirit);
}
