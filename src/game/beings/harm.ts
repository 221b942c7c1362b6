import { bold } from "../../cards/markup";
import type { Defeat, Fall, Harm } from "../../cards/roster/wounds";
import type { Track } from "../../rules/harm/wounds";
import { hasFullTrack, injure } from "../../rules/harm/wounds";
import type { Spirit } from "../../rules/magic/spirit";
import { isFreeSpirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { nextSunriseOrSunset } from "../../text/time";
import { capitalize } from "../../text/words";
import { disrupt } from "../conjuring/disruption";
import type { Game } from "../game";
import { removeSpirit } from "../roster/spirits";
import { beingOf } from "./being";
import { setSpiritWounds, suffer } from "./health";
import { requireThere } from "./readiness";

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

/** The one way to hurt anyone. `usualFall` is what becomes of a spirit whose kind has no rule for a full track. */
export function harm(
  game: Game,
  who: Character | Spirit,
  track: Track,
  boxes: number,
  usualFall = defeat,
): Harm {
  const { row } = beingOf(game, who).body;
  requireThere(game, who);
  const injury = injure(game.play, row, track, boxes);
  if (isCharacter(row)) return { victim: suffer(game, row, injury), injury };

  const victim = setSpiritWounds(game, row, injury.after);
  game.happened({ kind: "spirit-wounded", spirit: victim, injury });
  if (!hasFullTrack(injury.after, injury.sizes)) return { victim, injury };
  const fall = game.play.rulesOf(victim).fall?.(game, victim) ?? {
    defeat: usualFall(game, victim),
  };
  return { victim, injury, ...fall };
}

export function healSpirit(game: Game, spirit: Spirit, track: Track, boxes: number): Spirit {
  if (spirit[track] === 0) refuse(`${nameOf(spirit)} has no ${capitalize(track)} damage.`);
  return setSpiritWounds(game, spirit, { [track]: Math.max(0, spirit[track] - boxes) });
}

/** Tells of a fall, for an action whose own card has no place for it. */
export function reportFall(game: Game, victim: Character | Spirit, { card }: Fall): void {
  if (card) game.report(victim, [bold(card.title), ...(card.lines ?? [])]);
}
