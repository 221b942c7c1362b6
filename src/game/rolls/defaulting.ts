import type { Parts } from "../../dice/parts";
import { total } from "../../dice/parts";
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
  /** In SR3 it may be a related skill instead. */
  attribute: string;
}

/** What a related skill adds to the target number. */
const RELATED_PENALTY = 2;

/**
 * If a being lacks a skill among these ratings, gives that skill and the attribute that stands in for it.
 * A player may save the rating instead. An NPC, a spirit and a sheet that was imported whole default unasked.
 */
export function defaultingFor(
  game: Game,
  being: Being,
  names: string[],
  family: ShadowrunFamily,
  relatedSkill?: string,
): Defaulting | undefined {
  const { mind } = being;
  // A Ghost is asked here for the skills of its life.
  if (isSpirit(mind)) being.ratings(names);
  const lacks = (name: string) =>
    being.has(name) ? being.rating(name) === 0 : isCharacter(mind) || being.isEmbodied;
  const skill = names.filter(isSkill).find(lacks);
  const attributes = skill ? attributesFor(skill, family, names) : [];
  const [attribute, another] = relatedSkill ? [relatedSkill] : attributes;
  if (!skill || !attribute || game.firing) return undefined;
  if (isSpirit(mind) || being.has(skill)) return another ? undefined : { skill, attribute };

  const character = game.characters.get(mind.id);
  const isWhole = character.ownerId === null || importedSlot.of(character) !== undefined;
  if (isWhole && !another && being.has(attribute)) return { skill, attribute };
  const question = ratingsQuestion(character, missingRatings(character, names));
  const { cost } = SHADOWRUN_RULES[family].defaulting;
  const eased = relatedSkill ? `, or +${RELATED_PENALTY} with ${ratingLabel(relatedSkill)}` : "";
  const answer = game.play.ask<string | Record<string, number>>({
    ...question,
    prompt: `${question.prompt} Or default this once, ${cost}${eased}.`,
    otherwise: (relatedSkill ? [relatedSkill, ...attributes.slice(0, 1)] : attributes).map(
      (name) => ({
        label: `Default to ${ratingLabel(name)}`,
        answer: name,
      }),
    ),
  });
  if (typeof answer === "string") return { skill, attribute: answer };
  saveRatings(game, character.id, answer);
  return defaultingFor(game, being, names, family, relatedSkill);
}

/** A skill's dice, or its attribute's if the being defaults. */
export interface SkillDice {
  pool: Parts;
  /** What defaulting adds to an SR1 or SR3 target number. */
  defaulting?: number;
  about?: string[];
}

/** A test takes its skill in pool dice, half of a related skill, and none with an attribute. */
export function mostPoolDice({ pool, defaulting }: SkillDice): number {
  if (defaulting === RELATED_PENALTY) return Math.floor(total(pool) / 2);
  return defaulting ? 0 : total(pool);
}

/** The best that the being has of the `related` skills stands in before an attribute does. */
export function skillDice(
  game: Game,
  being: Being,
  family: ShadowrunFamily,
  skill: string,
  related: string[] = [],
): SkillDice {
  const [relatedSkill] = related
    .filter((name) => being.has(name) && being.rating(name) > 0)
    .sort((a, b) => being.rating(b) - being.rating(a));
  const { addsAttribute, linkOf } = SHADOWRUN_RULES[family].defaulting;
  const linked = addsAttribute ? (linkOf(skill) ?? "agility") : undefined;
  const names = linked ? [skill, linked] : [skill];
  const isUntrained = () => being.parts(...names)[ratingLabel(skill)] === 0;
  const attribute =
    defaultingFor(game, being, names, family, relatedSkill)?.attribute ?? (isUntrained() && linked);
  if (!attribute) return { pool: being.parts(...names) };
  if (attribute === relatedSkill)
    return { pool: being.parts(attribute), defaulting: RELATED_PENALTY, about: [skill] };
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
