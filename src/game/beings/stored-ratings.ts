import { SHADOWRUN_RULES } from "../../editions";
import { currentForce } from "../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { BODILY_RATINGS } from "../../rules/sheet/ratings";
import type { Game } from "../game";
import { refreshed } from "../roster/who";
import type { Being } from "./being";
import { sheetWith } from "./missing-ratings";

/** Which of a being's rows each of its ratings is read from. */

export function statBlockOf(game: Game, { spirit }: Being): Record<string, number> {
  return spirit
    ? { force: currentForce(spirit), ...game.play.rulesOf(spirit).ratings(spirit) }
    : {};
}

/** Reads these ratings from a being's rows, before any modifier. */
export function storedRatings(
  game: Game,
  being: Being,
  names: readonly string[],
  { mayAsk }: { mayAsk: boolean },
): Map<string, number> {
  const { mind, spirit, host, presence } = being;
  const values = new Map<string, number>();
  const read = (sheet: Character, wanted: readonly string[], nameOn = (name: string) => name) => {
    const now = mayAsk
      ? sheetWith(game, sheet, wanted.map(nameOn))
      : (refreshed(game, sheet) ?? sheet);
    for (const name of wanted) {
      const value = currentRating(now, nameOn(name));
      if (value !== undefined) values.set(name, value);
    }
  };
  const isBodily = (name: string) => BODILY_RATINGS.includes(name);
  const ofSpirit = names.filter((name) => isSpirit(mind) || (spirit && isBodily(name)));
  if (isCharacter(mind))
    read(
      mind,
      names.filter((name) => !ofSpirit.includes(name)),
    );
  if (ofSpirit.length === 0) return values;

  // A spirit's own Body and Strength, if it has any, give way to its host's.
  const given = presence?.ratings?.(mayAsk ? ofSpirit : []) ?? {};
  const ofHost = ofSpirit.filter((name) => host && isBodily(name) && !Object.hasOwn(given, name));
  for (const [name, value] of Object.entries({ ...statBlockOf(game, being), ...given }))
    if (ofSpirit.includes(name) && !ofHost.includes(name)) values.set(name, value);
  if (host)
    read(host, ofHost, (name) =>
      Object.hasOwn(host.ratings, name)
        ? name
        : (SHADOWRUN_RULES[being.bodyFamily].counterparts.get(name) ?? name),
    );
  return values;
}
