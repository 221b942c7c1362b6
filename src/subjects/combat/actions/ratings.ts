import type { Parts } from "../../../dice/parts";
import type { LimitName } from "../../../editions/sr5/rules/pools";
import { limitOf, limitValue } from "../../../editions/sr5/rules/pools";
import { effectsInRollOf } from "../../../game/effect-secrecy";
import { effectsOn } from "../../../game/effects";
import type { Game } from "../../../game/game";
import { editionOf } from "../../../game/pools";
import type { ShadowrunFamily } from "../../../rules/character";
import { currentRating, shadowrunFamilyOf } from "../../../rules/character";
import { ratingChange } from "../../../rules/effects";
import { classicReaction } from "../../../rules/initiative";
import { isCharacter, isSpirit } from "../../../rules/play";
import { ratingLabel } from "../../../rules/ratings";
import type { Spirit } from "../../../rules/spirit";
import { currentForce, isFree } from "../../../rules/spirit";
import { capitalize } from "../../../rules/words";
import type { Combatant } from "../state";
import { planeSlot } from "../state";
import { isEmbodied } from "./bodies";

/** What stands in for a rating on a sheet of the other family. */
const COUNTERPARTS: Record<ShadowrunFamily, Record<string, string>> = {
  classic: {
    agility: "quickness",
    intuition: "intelligence",
    logic: "intelligence",
    armor: "ballistic",
  },
  sr5: { quickness: "agility", intelligence: "intuition", ballistic: "armor", impact: "armor" },
};

export function familyOfFighter(game: Game, who: Combatant): ShadowrunFamily {
  return shadowrunFamilyOf(editionOf(game, who));
}

/** Asks nothing, but for those of `asked` that a spirit has from a host or a life. */
export function hasRating(game: Game, who: Combatant, name: string, asked: string[] = []): boolean {
  if (isCharacter(who)) return currentRating(who, name) !== undefined;
  const rules = game.play.rulesOf(who);
  return Object.hasOwn({ ...rules.ratings(who), ...rules.borrowed?.(game, who, asked) }, name);
}

function nativeName(game: Game, who: Combatant, name: string): string {
  const counterpart = COUNTERPARTS[familyOfFighter(game, who)][name];
  return counterpart && !hasRating(game, who, name) ? counterpart : name;
}

/** An SR5 spirit's type makes no difference to its attributes on the astral plane. */
function isAllForce(who: Combatant, name: string): who is Spirit {
  return (
    isSpirit(who) &&
    who.kind === "spirit" &&
    !isFree(who) &&
    planeSlot.of(who) === "astral" &&
    (name === "intuition" || name === "logic")
  );
}

/** A rating of either family. A sheet that lacks it is asked, and a spirit that lacks it uses its Force. */
export function ratingOf(game: Game, who: Combatant, wanted: string): number {
  const name = nativeName(game, who, wanted);
  if (isAllForce(who, name))
    return Math.max(0, currentForce(who) + ratingChange(effectsOn(game, who), name));
  if (name === "reaction" && isCharacter(who) && who.edition !== "sr5")
    return classicReaction(game.play, who);
  if (name === "reaction" && isSpirit(who) && isEmbodied(game, who))
    return Math.floor((ratingOf(game, who, "quickness") + ratingOf(game, who, "intelligence")) / 2);
  if (isSpirit(who) && !hasRating(game, who, name, [name]))
    return ratingOr(game, who, name, currentForce(who));
  return game.play.ratings(who, [name])[name] ?? 0;
}

/** The same for one that need not be there, such as armor. */
export function ratingOr(game: Game, who: Combatant, wanted: string, fallback: number): number {
  const name = nativeName(game, who, wanted);
  if (hasRating(game, who, name)) return game.play.ratings(who, [name])[name] ?? 0;
  return Math.max(0, fallback + ratingChange(effectsOn(game, who), name));
}

/** Several ratings in one look, for when many fighters are gone through. One that is not there is 0. */
export function ratingsOrZero(game: Game, who: Combatant, names: string[]): number[] {
  const known = game.play.ratings(
    who,
    names.filter((name) => hasRating(game, who, name)),
  );
  return names.map((name) => known[name] ?? 0);
}

/** Ratings as the parts of a pool. A sheet is asked for all that it lacks at once. */
export function ratingParts(game: Game, who: Combatant, ...wanted: string[]): Parts {
  const names = wanted.map((name) => nativeName(game, who, name));
  const known = isCharacter(who)
    ? game.play.ratings(
        who,
        names.filter((name) => name !== "reaction" || who.edition === "sr5"),
      )
    : {};
  const parts: Parts = {};
  for (const name of names)
    parts[ratingLabel(name)] =
      (parts[ratingLabel(name)] ?? 0) + (known[name] ?? ratingOf(game, who, name));
  return parts;
}

/** What effects add to something that is no rating of a sheet, each under its own name. */
export function effectParts(game: Game, who: Combatant, rating: string): Parts {
  const parts = new Map<string, number>();
  for (const effect of effectsInRollOf(game, who)) {
    const amount = ratingChange([effect], rating);
    if (amount) parts.set(effect.name, (parts.get(effect.name) ?? 0) + amount);
  }
  return Object.fromEntries(parts);
}

export function sr5Limit(game: Game, who: Combatant, name: LimitName): Parts {
  if (isCharacter(who) && who.edition === "sr5") return limitOf(game.play, who, name);
  const rate = <Name extends string>(names: readonly Name[]) =>
    Object.fromEntries(names.map((one) => [one, ratingOf(game, who, one)])) as Record<Name, number>;
  return { [capitalize(name)]: limitValue(name, rate) };
}
