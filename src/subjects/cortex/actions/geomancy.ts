import type { Die } from "../../../dice/cortex";
import { dieText } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import { LIMITS } from "../../../rules/limits";
import type { Character } from "../../../rules/sheet/character";
import type { Attempt } from "../rules/attempt";
import { named } from "../rules/sheet";
import { assetsHere } from "./assets";

/** Offers a magic roll the scene's Geomancy assets, and hands its complications to the opposition. */
export function underGeomancy(
  game: Game,
  roller: Character | undefined,
  attempt: Attempt,
): Attempt {
  const workings = assetsHere(game).filter(({ source }) => source === "Geomancy");
  const pool = [...attempt.pool];
  for (const { name, size, kind } of workings) {
    const isOnOffer = kind === "asset" && !named(pool, name) && name !== attempt.dispel;
    if (!isOnOffer || pool.length >= LIMITS.pool) continue;
    const wanted = game.play.ask({
      name: `Geomancy ${name}`,
      of: roller,
      prompt: `${name} ${dieText(size)} lies over this scene, and helps any magic worked here.`,
      buttons: [
        { label: `Add ${name}`, answer: true },
        { label: "Leave it out", answer: false },
      ],
    });
    if (wanted) pool.push({ name, size });
  }
  return { ...attempt, pool, hindrances: hindrancesHere(game) };
}

/** The scene's Geomancy complications, the largest first. */
export function hindrancesHere(game: Game): Die[] {
  return assetsHere(game)
    .filter(({ source, kind }) => source === "Geomancy" && kind === "complication")
    .sort((a, b) => b.size - a.size)
    .slice(0, LIMITS.pool)
    .map(({ name, size }) => ({ name, size }));
}
