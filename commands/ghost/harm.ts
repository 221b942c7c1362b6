import type { Card } from "../../src/cards/card";
import { requirePresent } from "../../src/game/disruption";
import type { Game } from "../../src/game/game";
import { nameOf } from "../../src/rules/secrets";
import type { Spirit } from "../../src/rules/spirit";
import { count } from "../../src/rules/words";
import type { Track } from "../../src/rules/wounds";
import {
  destroyVessel,
  loseBody,
  takeDeadlyWound,
} from "../../src/subjects/ghost/actions/afterlife";
import { hauntingOf } from "../../src/subjects/ghost/actions/haunting";
import type { Fate } from "../../src/subjects/ghost/actions/news";
import { fateCard } from "../../src/subjects/ghost/cards/fate";
import { numberLines } from "../../src/subjects/ghost/cards/spirit";
import { ghostOf, ruinsVessel } from "../../src/subjects/ghost/rules/ratings";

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
  requirePresent(game, spirit);
  return ghostOf(spirit).vessel?.kind === "body" ? wounded(game, spirit) : shattered(game, spirit);
}
