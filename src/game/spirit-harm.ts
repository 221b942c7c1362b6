import { spiritTracks, spiritWounds } from "../editions/sr5/rules/spirit";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import { isFree, type Spirit } from "../rules/spirit";
import { nextSunriseOrSunset } from "../rules/time";
import { capitalize } from "../rules/words";
import { hasFullTrack, type Track, type Wounds } from "../rules/wounds";
import { parasiteOf } from "../subjects/parasite/rules/possession";
import { disrupt, requirePresent } from "./disruption";
import type { Game } from "./game";
import { setSpiritWounds } from "./health";
import { removeSpirit } from "./spirits";

/** Completes "The spirit is …". */
export type Defeat = "destroyed" | "disrupted";

/** What becomes of a spirit that is brought to Force 0, or has a track filled. */
export function defeat(game: Game, spirit: Spirit): Defeat {
  if (isFree(spirit)) {
    // It comes back whole, but for what a Parasite lost to a host.
    game.spirits.update(spirit.id, { forceLost: parasiteOf(spirit).forceLostToHost });
    disrupt(game, spirit, nextSunriseOrSunset(game.now, game.campaign));
    return "disrupted";
  }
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
  const sizes = spiritTracks(before);
  const spirit = setSpiritWounds(game, before, spiritWounds(before, track, boxes));
  return { spirit, sizes, defeat: hasFullTrack(spirit, sizes) ? defeat(game, spirit) : null };
}

export function healSpirit(game: Game, spirit: Spirit, track: Track, boxes: number): Spirit {
  if (spirit[track] === 0) refuse(`${nameOf(spirit)} has no ${capitalize(track)} damage.`);
  return setSpiritWounds(game, spirit, { [track]: Math.max(0, spirit[track] - boxes) });
}
