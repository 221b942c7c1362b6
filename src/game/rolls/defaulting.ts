import type { Parts } from "../../dice/parts";
import { SHADOWRUN_RULES } from "../../editions";
import type { ShadowrunFamily } from "../../rules/edition";
import { isCharacter, isSpirit } from "../../rules/play";
import { requireDefaultable } from "../../rules/rolls/defaulting";
import { importedSlot } from "../../rules/sheet/imported";
import { isSkill, ratingLabel } from "../../rules/sheet/ratings";
import { isMagicalSkill } from "../../rules/sheet/skills";
import type { Being } from "../beings/being";
import { missingRatings, ratingsQuestion, saveRatings } from "../beings/missing-ratings";
import type { Game } from "../game";

/** What a skill could default to. It is empty for one that nobody can use untrained. */
function attributesFor(
  skill: string,
  family: ShadowrunFamily,
  inPool: string[],
): readonly string[] {
  const { skills, defaulting } = SHADOWRUN_RULES[family];
  if (isMagicalSkill(skill) || skills.get(skill)?.mayDefault === false) return [];
  const linked =
    inPool.find((name) => defaulting.attributes.includes(name)) ?? defaulting.linkOf(skill);
  return linked ? [linked] : defaulting.attributes;
}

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
  const { cost } = SHADOWRUN_RULES[family].defaulting;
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

export function skillDice(
  game: Game,
  being: Being,
  family: ShadowrunFamily,
  skill: string,
): SkillDice {
  const { addsAttribute, linkOf } = SHADOWRUN_RULES[family].defaulting;
  const linked = addsAttribute ? (linkOf(skill) ?? "agility") : undefined;
  const names = linked ? [skill, linked] : [skill];
  const isUntrained = () => being.parts(...names)[ratingLabel(skill)] === 0;
  const attribute =
    defaultingFor(game, being, names, family)?.attribute ?? (isUntrained() && linked);
  if (!attribute) return { pool: being.parts(...names) };
  if (addsAttribute) requireDefaultable(game.play, being.self, skill);
  const { pool, defaulting } = defaultingCost(family);
  return { pool: { ...being.parts(attribute), ...pool }, defaulting, about: [skill] };
}

/** What defaulting takes from a pool, or adds to a target number. */
export function defaultingCost(family: ShadowrunFamily): Required<Omit<SkillDice, "about">> {
  const {
    defaulting: { penalty },
    penalty: { to, sign },
  } = SHADOWRUN_RULES[family];
  return to === "tn"
    ? { pool: {}, defaulting: sign * penalty }
    : { pool: { defaulting: sign * penalty }, defaulting: 0 };
}
