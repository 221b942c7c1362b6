import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { capitalize } from "../rules/words";
import { addBoxes, CLASSIC_TRACKS, hasFullTrack, type Track, type Wounds } from "../rules/wounds";
import { requirePresent } from "./disruption";
import type { Game } from "./game";
import { removeSpirit } from "./spirits";

/** Completes "The spirit is …". */
export type Defeat = "destroyed";

/** What becomes of a spirit that is brought to Force 0, or has a track filled. */
export function defeat(game: Game, spirit: Spirit): Defeat {
  removeSpirit(game, spirit, "destroyed");
  return "destroyed";
}

export interface Harm {
  spirit: Spirit;
  sizes: Wounds;
  defeat: Defeat | null;
}

export function damageSpirit(game: Game, before: Spirit, track: Track, boxes: number): Harm {
  requirePresent(game, before);
  const sizes = CLASSIC_TRACKS;
  const spirit = game.spirits.update(before.id, addBoxes(before, sizes, track, boxes));
  return { spirit, sizes, defeat: hasFullTrack(spirit, sizes) ? defeat(game, spirit) : null };
}

export function healSpirit(game: Game, spirit: Spirit, track: Track, boxes: number): Spirit {
  if (spirit[track] === 0) refuse(`${nameOf(spirit)} has no ${capitalize(track)} damage.`);
  return game.spirits.update(spirit.id, { [track]: Math.max(0, spirit[track] - boxes) });
}
