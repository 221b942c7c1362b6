import type { Game } from "../../../game/game";
import type { Spirit } from "../../../rules/magic/spirit";
import { isOfTheMind } from "../rules/ceilings";
import { ghostRatings } from "../rules/ratings";
import { ghostOf } from "../state";
import { ghostRowsOf, requireLiving } from "./rows";

/** The ghost's current ratings, once whatever the named ones rest on has been asked for. */
export function ratingsToRoll(
  game: Game,
  spirit: Spirit,
  named: readonly string[],
): Record<string, number> {
  const { vessel } = ghostOf(spirit);
  if (!game.spirits.find(spirit.id)) return {};
  const { host } = ghostRowsOf(game, spirit);
  const bodily = named.filter((name) => name === "body" || name === "strength");
  const own = named.filter((name) => name === "essence" || (name !== "force" && isOfTheMind(name)));
  requireLiving(game, spirit, vessel?.kind === "body" && !vessel.other ? [...own, ...bodily] : own);
  if (host) game.play.ratings(host, named.includes("magic") ? [...bodily, "essence"] : bodily);
  return ghostRatings(ghostRowsOf(game, spirit));
}
