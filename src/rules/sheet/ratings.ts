import { z } from "zod";
import { shadowrunRules } from "../../editions";
import { clip, fold, listOf, titleCase } from "../../text/words";
import type { Edition } from "../edition";
import { LIMITS, refuseAbove } from "../limits";
import { ELEMENTS } from "../magic/domains";
import type { Details } from "../records/fields";
import { nameText, slot } from "../records/fields";
import { refuse } from "../refusal";
import { PROTECTIONS, RULE_RATINGS, ruleRatingCalled } from "./rule-ratings";
import { SR5_SKILLS } from "./skills";

export const ATTRIBUTES = [
  ...["body", "quickness", "agility", "reaction", "strength", "charisma", "intelligence"],
  ...["logic", "intuition", "willpower", "essence", "magic", "edge", "grade"],
];
const SKILLS = ["conjuring", "sorcery", "summoning", "binding", "banishing", "arcana", "assensing"];
export const RESOURCES = [
  "karma pool",
  "karma",
  "nuyen",
  "reagents",
  "library",
  "circle",
  ...ELEMENTS.map((element) => `${element} circle`),
  "lodge",
];
/** `initiative dice` is the whole number rolled. `initiative`, if a sheet has it, is what they are added to. */
export const COMBAT_RATINGS = [
  "armor",
  "ballistic",
  "impact",
  "initiative",
  "initiative dice",
  "reach",
];
export const ARMOR_RATINGS = ["armor", "ballistic", "impact", ...PROTECTIONS];

/** The ratings that a body brings, whichever mind has the use of it. */
export const BODILY_RATINGS = [
  ...["body", "quickness", "agility", "strength", "initiative dice", "reach"],
  ...ARMOR_RATINGS,
];

export const KNOWN_RATINGS = [...ATTRIBUTES, ...SKILLS, ...RESOURCES, ...COMBAT_RATINGS];

const ALIASES = new Map(
  Object.entries({
    qck: "quickness",
    armour: "armor",
    "ballistic armor": "ballistic",
    "impact armor": "impact",
    ini: "initiative",
    init: "initiative",
    "init dice": "initiative dice",
    agl: "agility",
    rea: "reaction",
    chr: "charisma",
    wp: "willpower",
    "will power": "willpower",
    kp: "karma pool",
    karmapool: "karma pool",
    "good karma": "karma",
    "initiate grade": "grade",
    initiation: "grade",
    "conjuring library": "library",
    drams: "reagents",
    bdy: "body",
    conjure: "conjuring",
    conjuration: "conjuring",
    "k pool": "karma pool",
    initiate: "grade",
    "initiation grade": "grade",
    "init grade": "grade",
    "hermetic library": "library",
    "hermetic circle": "circle",
    "medicine lodge": "lodge",
    money: "nuyen",
    cash: "nuyen",
    "¥": "nuyen",
  }),
);

const HIGHEST = new Map([
  ["nuyen", 1_000_000_000],
  ["karma", LIMITS.karma],
  ["reagents", 1_000_000],
  ["karma pool", LIMITS.pool],
  ...["armor", "initiative"].map((rating) => [rating, LIMITS.pool] as const),
]);

export function isSkill(rating: string): boolean {
  return ![ATTRIBUTES, RESOURCES, COMBAT_RATINGS, RULE_RATINGS, ["resonance", "force"]].some(
    (names) => names.includes(rating),
  );
}

export function ratingLabel(rating: string): string {
  return titleCase(rating);
}

/**
 * The sheet's name for a typed rating: a known one, an abbreviation of one, or a skill of the
 * player's own. A near miss is refused, as it would otherwise become a new skill in silence.
 */
export function ratingName(typed: string, edition: Edition, own: readonly string[] = []): string {
  const text = fold(typed.replace(/[_-]/g, " "))
    .replace(/\.$/, "")
    .replace(/^(set )?(my )?|( rating| skill| score| level)?( is| to| at| of)?$/g, "");
  const { skills: listed, statBlock, foreignRatings: foreign } = shadowrunRules(edition);
  if (own.includes(text) || listed.has(text)) return text;
  const known =
    ALIASES.get(text) ??
    ruleRatingCalled(text) ??
    KNOWN_RATINGS.find((rating) => rating === text) ??
    statBlock.find((rating) => rating[0] === text);
  if (known) return known;

  const longer = KNOWN_RATINGS.filter((rating) => rating.startsWith(text));
  const native = longer.filter((rating) => !foreign.includes(rating));
  const skills = text.length > 2 ? [...listed.keys()] : [];
  const meant =
    [native, skills.filter((skill) => skill.startsWith(text))].find((some) => some.length > 0) ??
    longer;
  if (meant.length === 1 && meant[0]) return meant[0];

  const near =
    meant.length > 0
      ? meant
      : [...KNOWN_RATINGS, ...RULE_RATINGS].filter((rating) => oneSlipApart(text, rating));
  if (near.length > 0)
    refuse(`Is “${typed}” ${listOf(near.map(ratingLabel), "or")}? Spell it out.`);
  if (/^(and|or|.?)$/.test(text)) refuse(`“${typed}” is not a rating. Give each value its name.`);
  if (text.length > LIMITS.name) refuse(`A rating's name has at most ${LIMITS.name} characters.`);
  return text;
}

/**
 * Whether one letter is added, dropped, changed or swapped with the next. Short words differ so by
 * chance, as Dodge does from Lodge, and are held to more.
 */
export function oneSlipApart(typed: string, word: string): boolean {
  const at = [...word, ""].findIndex((letter, index) => letter !== typed[index]);
  const [a, b] = [typed.slice(at), word.slice(at)];
  const swapped = a.slice(2) === b.slice(2) && a[0] === b[1] && a[1] === b[0];
  if (swapped || word.length < 5) return swapped;
  const changed = a.slice(1) === b.slice(1) && (at > 0 || word.length > 5);
  return changed || a.slice(1) === b || a === b.slice(1);
}

/** A rating's value. Only Essence has decimals, so elsewhere a comma or point marks thousands. */
export function ratingValue(rating: string, typed: string): number {
  const text = fold(typed).replace(/ ?¥|¥ ?/, "");
  const label = ratingLabel(rating);
  const decimal = Number(text.replace(/k$/, "").replace(",", "."));
  if (text.startsWith("+")) refuse(`Give the new value of ${label}, and not a change to it.`);
  let value: number;
  if (rating === "essence" && /^\d*[.,]?\d+$/.test(text)) value = decimal;
  else if (/^\d+([.,]\d{1,2})?k$/.test(text)) value = Math.round(decimal * 1000);
  else if (/^(\d+|[1-9]\d{0,2}([,. ']\d{3})+)$/.test(text)) value = Number(text.replace(/\D/g, ""));
  else refuse(`${label} must be a whole number, 0 or more, and “${clip(typed, 40)}” is not.`);
  requireWithinLimit(rating, value);
  return value;
}

export function highestOf(rating: string): number {
  return HIGHEST.get(rating) ?? LIMITS.rating;
}

export function requireWithinLimit(rating: string, value: number): void {
  refuseAbove(highestOf(rating), value, ratingLabel(rating));
}

/** A pasted list may have bold marks, long dashes and full-width letters. */
export function plainList(typed: string): string {
  return typed.normalize("NFKC").replaceAll("**", "").replace(/[−–—]/g, "-").trim();
}

/** `ratings` with the changes made. A change to null takes that rating off. */
export function withRatings(
  ratings: Record<string, number>,
  changes: Iterable<[string, number | null]> = [],
): Record<string, number> {
  const all = [...new Map([...Object.entries(ratings), ...changes])];
  const kept = all.filter((entry): entry is [string, number] => entry[1] !== null);
  refuseAbove(LIMITS.ratingsOnSheet, kept.length, "The number of ratings on this sheet");
  return Object.fromEntries(kept);
}

/** The names on a sheet that have capitals of their own, such as SMG. */
export const spellingsSlot = slot("spellings", z.array(nameText).max(LIMITS.ratingsOnSheet), []);

/** A rating's name as this sheet spells it. */
export function labelOn(sheet: { details: Details }, rating: string): string {
  return ratingLabel(spellingsSlot.of(sheet).find((one) => one.toLowerCase() === rating) ?? rating);
}

/** Reads the name of a rating that is being used, where the start of one of the sheet's own skills is enough. */
export function usedRatingName(typed: string, edition: Edition, own: readonly string[]): string {
  const name = ratingName(typed, edition, own);
  const isPlain =
    name.length < 3 || own.includes(name) || KNOWN_RATINGS.includes(name) || SR5_SKILLS.has(name);
  const [longer, another] = isPlain ? [] : own.filter((skill) => skill.startsWith(name));
  return longer && !another ? longer : name;
}
