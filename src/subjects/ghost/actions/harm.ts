import type { Card } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import type { Fall } from "../../../cards/roster/wounds";
import { CLASSIC_TRACKS } from "../../../editions/classic/sheet";
import { defeat } from "../../../game/beings/harm";
import { disrupt } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { removeSpirit } from "../../../game/roster/spirits";
import type { Spirit } from "../../../rules/magic/spirit";
import { disruptionSeconds, isFreeSpirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { count } from "../../../text/words";
import { fateCard } from "../cards/fate";
import { numberLines } from "../cards/spirit";
import { testSurvival } from "../rules/tests";
import { ghostOf } from "../state";
import type { Fate } from "./afterlife";
import { destroyVessel, loseBody, takeDeadlyWound } from "./afterlife";
import { ghostRowsOf, requireLiving } from "./rows";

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
      ...numberLines(ghostRowsOf(game, ghost)),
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

/** Stun only knocks a Ghost out. A Deadly wound costs its vessel, and only a failed Spirit Rating test ends it. */
export function ghostFall(game: Game, spirit: Spirit): Fall {
  const kind = ghostOf(spirit).vessel?.kind;
  const isWounded = spirit.physical >= CLASSIC_TRACKS.sizes.physical;
  if (kind === "body" || kind === "item")
    return isWounded
      ? { card: kind === "body" ? wounded(game, spirit) : shattered(game, spirit) }
      : {};
  if (isFreeSpirit(spirit)) return { defeat: defeat(game, spirit) };
  if (!isWounded) return {};

  const { essence } = requireLiving(game, spirit, ["essence"]);
  const roll = testSurvival(game.play, "Survival", spirit, essence);
  const survives = roll.successes > 0;
  if (survives) disrupt(game, spirit, game.now + disruptionSeconds(spirit.force));
  else removeSpirit(game, spirit, "destroyed");
  const title = `${nameOf(spirit)} ${survives ? "holds together, and is disrupted" : "dissipates"}`;
  return {
    defeat: survives ? "disrupted" : "destroyed",
    card: { title, tone: "grim", lines: [rollLine(roll)] },
  };
}
