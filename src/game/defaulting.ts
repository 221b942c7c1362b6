import type { Parts } from "../dice/parts";
import type { ShadowrunFamily } from "../rules/character";
import { requireDefaultable } from "../rules/defaulting";
import { importedSlot } from "../rules/imported";
import { isCharacter, isSpirit } from "../rules/play";
import { isSkill, ratingLabel } from "../rules/ratings";
import { isMagicalSkill, SR5_SKILLS } from "../rules/skills";
import type { Being } from "./beings/being";
import type { Game } from "./game";
import { missingRatings, ratingsQuestion, saveRatings } from "./missing-ratings";

/** The attribute behind each SR1 and SR3 skill that has one of these words in its name. */
const CLASSIC_LINKS: [RegExp, string][] = [
  [/pistol|rifle|shotgun|firearm|submachine|smg|laser|whip|stealth/, "quickness"],
  [/edged|club|pole|armed combat|throwing|projectile|heavy weapon/, "strength"],
  [/athletics|diving/, "body"],
  [/etiquette|negotiation|leadership|intimidation|interrogation|instruction/, "charisma"],
  [/\bcar\b|bike|hovercraft|boat|aircraft|pilot/, "reaction"],
  [/biotech|computer|electronics|demolitions|gunnery|launch/, "intelligence"],
];

const ANY_ATTRIBUTE = {
  classic: ["body", "quickness", "strength", "charisma", "intelligence", "willpower", "reaction"],
  sr5: ["body", "agility", "reaction", "strength", "charisma", "logic", "intuition", "willpower"],
};

/** What a skill could default to. Empty for one that nobody can use untrained. */
function attributesFor(skill: string, family: ShadowrunFamily, inPool: string[]): string[] {
  const known = family === "sr5" ? SR5_SKILLS.get(skill) : undefined;
  if (isMagicalSkill(skill) || known?.mayDefault === false) return [];
  const linked =
    inPool.find((name) => ANY_ATTRIBUTE[family].includes(name)) ??
    known?.attribute ??
    (family === "classic" && CLASSIC_LINKS.find(([words]) => words.test(skill))?.[1]);
  return linked ? [linked] : ANY_ATTRIBUTE[family];
}

export const CLASSIC_DEFAULTING_TN = 4;

export interface Defaulting {
  skill: string;
  attribute: string;
}

/**
 * If a being lacks a skill among these ratings, gives that skill and the attribute that stands in for it.
 * A player may save the rating instead. An NPC, a spirit and a sheet that was imported whole default unasked.
 */
export function defaultingFor(
  game: Game,
  being: Being,
  names: string[],
  family: ShadowrunFamily,
): Defaulting | undefined {
  const { mind } = being;
  // A Ghost is asked here for the skills of its life.
  if (isSpirit(mind)) being.ratings(names);
  const lacks = (name: string) =>
    being.has(name) ? being.rating(name) === 0 : isCharacter(mind) || being.isEmbodied;
  const skill = names.filter(isSkill).find(lacks);
  const attributes = skill ? attributesFor(skill, family, names) : [];
  const [attribute, another] = attributes;
  if (!skill || !attribute || game.firing) return undefined;
  if (isSpirit(mind) || being.has(skill)) return another ? undefined : { skill, attribute };

  const character = game.characters.get(mind.id);
  const isWhole = character.ownerId === null || importedSlot.of(character) !== undefined;
  if (isWhole && !another && being.has(attribute)) return { skill, attribute };
  const question = ratingsQuestion(character, missingRatings(character, names));
  const cost =
    family === "sr5" ? "with one die less" : `at +${CLASSIC_DEFAULTING_TN} to the target number`;
  const answer = game.play.ask<string | Record<string, number>>({
    ...question,
    prompt: `${question.prompt} Or default this once, ${cost}.`,
    otherwise: attributes.map((name) => ({
      label: `Default to ${ratingLabel(name)}`,
      answer: name,
    })),
  });
  if (typeof answer === "string") return { skill, attribute: answer };
  saveRatings(game, character.id, answer);
  return defaultingFor(game, being, names, family);
}

/** A skill's dice, or its attribute's if the being defaults. */
export interface SkillDice {
  pool: Parts;
  /** What defaulting adds to an SR1 or SR3 target number. */
  defaulting?: number;
  about?: string[];
}

/** In SR5 a skill is rolled with its attribute. */
export function skillDice(
  game: Game,
  being: Being,
  family: ShadowrunFamily,
  skill: string,
): SkillDice {
  const names = family === "sr5" ? [skill, SR5_SKILLS.get(skill)?.attribute ?? "agility"] : [skill];
  const isUntrained = () => family === "sr5" && being.parts(...names)[ratingLabel(skill)] === 0;
  const attribute =
    defaultingFor(game, being, names, family)?.attribute ?? (isUntrained() && names[1]);
  if (!attribute) return { pool: being.parts(...names) };
  if (family === "classic")
    return { pool: being.parts(attribute), defaulting: CLASSIC_DEFAULTING_TN, about: [skill] };
  requireDefaultable(game.play, being.self, skill);
  return { pool: { ...being.parts(attribute), defaulting: -1 }, about: [skill] };
}
