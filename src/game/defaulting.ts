import type { Character, ShadowrunFamily } from "../rules/character";
import { isSkill, ratingLabel } from "../rules/ratings";
import { isMagicalSkill, SR5_SKILLS } from "../rules/skills";
import type { Game } from "./game";
import { missingRatings, ratingsQuestion, saveRatings } from "./play";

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

/**
 * If a sheet lacks a skill among these ratings, its player may save them all, or default this once.
 * Gives the skill and the attribute that stands in for it, if they default.
 */
export function offerDefault(
  game: Game,
  { id }: Character,
  names: string[],
  family: ShadowrunFamily,
): { skill: string; attribute: string } | undefined {
  const character = game.characters.get(id);
  const missing = missingRatings(character, names);
  const skill = missing.find(isSkill);
  const attributes = skill ? attributesFor(skill, family, names) : [];
  if (!skill || attributes.length === 0 || game.firing) return undefined;
  const question = ratingsQuestion(character, missing);
  const cost = family === "sr5" ? "with one die less" : "at +4 to the target number";
  const answer = game.play.ask<string | Record<string, number>>({
    ...question,
    prompt: `${question.prompt} Or default this once, ${cost}.`,
    otherwise: attributes.map((name) => ({
      label: `Default to ${ratingLabel(name)}`,
      answer: name,
    })),
  });
  if (typeof answer === "string") return { skill, attribute: answer };
  saveRatings(game, id, answer);
  return undefined;
}
