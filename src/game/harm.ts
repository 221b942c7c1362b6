import type { Card } from "../cards/card";
import type { Character } from "../rules/character";
import { refuse } from "../rules/refusal";
import { nameOf } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import { isFreeSpirit } from "../rules/spirit";
import { nextSunriseOrSunset } from "../rules/time";
import { capitalize } from "../rules/words";
import type { Injury, Track } from "../rules/wounds";
import { injure } from "../rules/wounds";
import { disrupt, requirePresent } from "./disruption";
import type { Game } from "./game";
import { requireAlive, requireTracks, setSpiritWounds, suffer } from "./health";
import { removeSpirit } from "./spirits";

/** Completes "The spirit is …". */
export type Defeat = "destroyed" | "disrupted";

/** What becomes of a spirit that is brought to Force 0, or has a track filled. */
export function defeat(game: Game, spirit: Spirit): Defeat {
  if (isFreeSpirit(spirit)) {
    // It comes back whole, but for what its own kind's rule has yet to give back.
    game.spirits.update(spirit.id, { forceLost: game.play.rulesOf(spirit).ownLoss?.(spirit) ?? 0 });
    disrupt(game, spirit, nextSunriseOrSunset(game.now, game.campaign));
    return "disrupted";
  }
  removeSpirit(game, spirit, "destroyed");
  return "destroyed";
}

/** What some boxes did. */
export interface Harm {
  victim: Character | Spirit;
  injury: Injury;
  /** Set if they filled a spirit's track. */
  defeat: Defeat | null;
  /** Set if a host or a vessel took them, in which case it says all that happened. */
  absorbed: Card | null;
}

/** The one way to hurt anyone. `fall` is what becomes of a spirit whose track they fill. */
export function harm(
  game: Game,
  { id, tag }: Character | Spirit,
  track: Track,
  boxes: number,
  fall = defeat,
): Harm {
  if (tag === "character") {
    const character = game.characters.get(id);
    requireAlive(character);
    requireTracks(character);
    const injury = injure(game.play, character, track, boxes);
    return { victim: suffer(game, character, injury), injury, defeat: null, absorbed: null };
  }
  const spirit = game.spirits.get(id);
  requirePresent(game, spirit);
  const injury = injure(game.play, spirit, track, boxes);
  const absorbed = game.play.rulesOf(spirit).absorb?.(game, spirit, track, boxes) ?? null;
  if (absorbed) return { victim: spirit, injury, defeat: null, absorbed };
  const victim = setSpiritWounds(game, spirit, injury.after);
  return { victim, injury, defeat: injury.knockedOut ? fall(game, victim) : null, absorbed };
}

export function healSpirit(game: Game, spirit: Spirit, track: Track, boxes: number): Spirit {
  if (spirit[track] === 0) refuse(`${nameOf(spirit)} has no ${capitalize(track)} damage.`);
  return setSpiritWounds(game, spirit, { [track]: Math.max(0, spirit[track] - boxes) });
}
