import type { Card } from "../../src/cards/card";
import { fateCard } from "../../src/cards/ghost/fate";
import { numberLines } from "../../src/cards/ghost/spirit";
import { requirePresent } from "../../src/game/disruption";
import type { Game } from "../../src/game/game";
import { destroyVessel, loseBody, takeDeadlyWound } from "../../src/game/ghost/afterlife";
import { hauntingOf } from "../../src/game/ghost/haunting";
import type { Fate } from "../../src/game/ghost/news";
import { ghostOf, ruinsVessel } from "../../src/rules/ghost/ratings";
import { nameOf } from "../../src/rules/secrets";
import type { Spirit } from "../../src/rules/spirit";
import { count } from "../../src/rules/words";
import type { Track } from "../../src/rules/wounds";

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
