import type { Parts } from "../../../dice/parts";
import type { Play } from "../../../rules/play";
import { requireDefaultable } from "../../../rules/rolls/defaulting";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { capitalize } from "../../../text/words";

export const LIMIT_NAMES = ["mental", "social", "physical", "astral"] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];

export const FULL_ESSENCE = 6;

/** The ratings behind each limit. The first counts twice. */
export const LIMIT_RATINGS = {
  mental: ["logic", "intuition", "willpower"],
  social: ["charisma", "willpower", "essence"],
  physical: ["strength", "body", "reaction"],
} as const;

/** The ratings that the Astral limit always needs. Essence may not matter. */
export const ASTRAL_RATINGS = [...LIMIT_RATINGS.mental, "charisma"] as const;

/** Gives current ratings by name, such as those of a sheet or a spirit. */
type Rate = <Name extends string>(names: readonly Name[]) => Record<Name, number>;

function thirdOf(doubled: number, second: number, third: number): number {
  return Math.max(1, Math.ceil((2 * doubled + second + third) / 3));
}

export function limitValue(name: LimitName, rate: Rate): number {
  if (name === "astral") return Math.max(limitValue("mental", rate), limitValue("social", rate));
  const names = LIMIT_RATINGS[name];
  const ratings = rate(names);
  return thirdOf(ratings[names[0]], ratings[names[1]], ratings[names[2]]);
}

/** A character's limit as a named part. It asks for Essence only if that could decide it. */
export function limitOf(play: Play, character: Character, name: LimitName): Parts {
  const rate: Rate = (names) => play.ratings(character, names);
  const bonus = (limit: Exclude<LimitName, "astral">) => play.changeTo(character, `${limit} limit`);
  const limit = (which: Exclude<LimitName, "astral">) =>
    Math.max(1, limitValue(which, rate) + bonus(which));
  if (name !== "astral") return { [capitalize(name)]: limit(name) };
  const { charisma, willpower } = rate(ASTRAL_RATINGS);
  const mental = limit("mental");
  const mostSocial = thirdOf(charisma, willpower, FULL_ESSENCE) + bonus("social");
  const isSettled = currentRating(character, "essence") === undefined && mental >= mostSocial;
  return { Astral: isSettled ? mental : Math.max(mental, limit("social")) };
}

/** Skill + attribute. With no skill, or one of 0 that allows it, it defaults to the attribute - 1. */
export function skillPool(
  play: Play,
  character: Character,
  [skill, attribute]: readonly [skill: string | null, attribute: string],
  bonus = 0,
): Parts {
  const ratings = play.ratings(character, skill ? [skill, attribute] : [attribute]);
  if (skill && !ratings[skill]) requireDefaultable(play, character, skill);
  const rated = (name: string) => ({ [ratingLabel(name)]: ratings[name] ?? 0 });
  const base =
    skill && ratings[skill]
      ? { ...rated(skill), ...rated(attribute) }
      : { ...rated(attribute), defaulting: -1 };
  return { ...base, bonus };
}

/** Magic 0, or a sheet with no trace of magic: no Magic, no tradition and none of the skill. */
export function isMundane(character: Character, skill: string): boolean {
  const magic = currentRating(character, "magic");
  if (magic !== undefined) return magic === 0;
  return character.tradition === null && currentRating(character, skill) === undefined;
}
