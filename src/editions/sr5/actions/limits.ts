import type { Parts } from "../../../dice/parts";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import type { Character } from "../../../rules/sheet/character";
import { capitalize } from "../../../text/words";
import type { LimitName } from "../rules/pools";
import { limitOf, limitValue } from "../rules/pools";
/** One of SR5's limits for any being, whichever family its ratings are in. */
export function sr5Limit(game: Game, who: Character | Spirit, name: LimitName): Parts {
  const being = beingOf(game, who);
  const { mind } = being;
  if (isCharacter(mind) && being.family === "sr5") return limitOf(game.play, mind, name);
  const rate = <Name extends string>(names: readonly Name[]) =>
    Object.fromEntries(names.map((one) => [one, being.rating(one)])) as Record<Name, number>;
  return {
    [capitalize(name)]: Math.max(1, limitValue(name, rate) + being.changeTo(`${name} limit`)),
  };
}
