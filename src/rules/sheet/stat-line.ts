import { editionRules, shadowrunRules } from "../../editions";
import { stillShort } from "../../text/names";
import { clean, clip, figure, fold, requireLegible, titleCase } from "../../text/words";
import type { Edition } from "../edition";
import { LIMITS, refuseAbove } from "../limits";
import { clickable, refuse } from "../refusal";
import type { Bonus } from "./bonuses";
import { MEASURES, specialization } from "./bonuses";
import {
  KNOWN_RATINGS,
  plainList,
  ratingLabel,
  ratingName,
  ratingValue,
  requireWithinLimit,
} from "./ratings";
import { requireRatable } from "./rule-words";
import { SR5_SKILLS } from "./skills";

/** Ratings as people type them, from "cha 5, wil 6" to a rulebook's stat block. */

export interface StatLine {
  /** Null takes a rating off the sheet. */
  ratings: Map<string, number | null>;
  specializations: Bonus[];
  /** Names with capitals of their own, such as SMG. */
  spellings: string[];
}

/** What play adds to and takes from. */
const TALLIES = ["karma", "nuyen", "reagents"];

const ENTRY = new RegExp(
  [
    String.raw`[\s,;/|&·•.-]*(?:and )?(?<name>[\p{L}¥][\p{L} '_.-]*?)\s*`,
    String.raw`(?:\((?<before>\p{L}[^()]*)\)\s*)?[:=]?\s*\(?`,
    String.raw`(?<amount>(?<!\p{L})none\b|¥?(?<sign>\+ ?|-)?¥?\.?\d+(?:[.,']\d+| \d{3}\b)*(?:k\b|¥)?)\)?`,
    String.raw`(?: ?[([](?<second>\+?\d+(?:\.\d+)?)[)\]]|/(?<narrow>\d+))?`,
    String.raw`(?: ?\((?<after>\p{L}[^()]*)\))?(?:[\s,;.]*$)?`,
  ].join(""),
  "iuy",
);

const INITIATIVE =
  /(?<=(?:^|[^\p{L} ]|\band) *)(?:physical )?ini(?:t(?:iative)?)?\.?(?: dice)?\s*[:=]?\s*(?:(?:\d+ ?\()?(\d+)\)? ?\+ ?)?(?:\d ?\()?(\d)\)? ?d6\b/giu;
const TWO_ARMORS = /\barmou?r\s*[:=]?\s*\(?(\d+) ?\/ ?(\d+)\)?/gi;
const CHANGE_FIRST = /(?<=^|[,;] ?)([+-]\d+(?:,\d{3})*k?) ?(karma|nuyen|¥|reagents)(?=$|[,;])/gi;

/** Two words could be one rating's name. */
const NARROWEST_BLOCK = 3;

/** A stat block has a row of names, and then a row of values in which a dash is a gap. */
function unblocked(text: string): string {
  const cells = text
    .replace(/(?<=\d) \((?=\d)/g, "(")
    .split(/[\s|]+/)
    .filter(Boolean);
  const width = cells.findIndex((cell) => !/^\p{L}+$/u.test(cell));
  const values = cells.slice(width, 2 * width).map((cell) => cell.replace(/[,;]$/, ""));
  const isBlock =
    width >= NARROWEST_BLOCK &&
    values.length === width &&
    values.every((value) => /^(-|[\d.]+(\([\d.]+\))?)$/.test(value));
  if (!isBlock) return text;
  const entries = values.flatMap((value, at) => (value === "-" ? [] : `${cells[at]} ${value}`));
  return [...entries, cells.slice(2 * width).join(" ")].join();
}

/** Gives each value that is printed in some shorter way its own name. */
function spelledOut(text: string): string {
  return unblocked(text)
    .replace(INITIATIVE, (_, base, dice) =>
      [base && `initiative ${base}`, `initiative dice ${dice}`].filter(Boolean).join(),
    )
    .replace(TWO_ARMORS, "ballistic $1, impact $2")
    .replace(CHANGE_FIRST, "$2 $1");
}

function refuseDice(text: string, edition: Edition): void {
  const [dice] = /\b\d*d\d+\b/i.exec(text) ?? [];
  if (!dice) return;
  const how = editionRules({ edition }).ratesInDice
    ? "A trait has one die, after its name: Sorcery d8."
    : "Only a Cortex Prime sheet rates in dice. Give a number: sorcery 5.";
  refuse(`“${clip(dice, 40)}” is not a rating. ${how}`);
}

/** `sheet` has the ratings so far, which a signed value changes. The value `none` gives null. */
export function parseStatLine(
  typed: string,
  edition: Edition,
  sheet: Record<string, number> = {},
): StatLine {
  const text = spelledOut(plainList(typed));
  refuseDice(text, edition);
  const line: StatLine = { ratings: new Map(), specializations: [], spellings: [] };
  const entry = new RegExp(ENTRY);
  do {
    const rest = text.slice(entry.lastIndex).replace(/^[\s,;]+/, "");
    const found = entry.exec(text)?.groups;
    if (!found || (found.narrow && !found.before))
      refuse(
        `“${clip(rest, 40)}” is not a rating and its value. Write them like: cha 5, willpower 6.`,
      );
    addEntry(line, found, edition, sheet);
  } while (entry.lastIndex < text.length);
  return line;
}

/** Reads a line of ratings where only plain values can be kept. */
export function parseRatings(typed: string, edition: Edition): Map<string, number | null> {
  const { ratings, specializations } = parseStatLine(typed, edition);
  if (specializations[0]) refuse(`Give the rating alone, without “${specializations[0].name}”.`);
  return ratings;
}

type EntryParts = Record<string, string | undefined>;

function addEntry(
  line: StatLine,
  found: EntryParts,
  edition: Edition,
  sheet: Record<string, number>,
): void {
  const { name = "", before, after = before } = found;
  for (const rating of ratingsMeant(name, edition, Object.keys(sheet))) {
    const value = entryValue(rating, found, sheet);
    if (line.ratings.has(rating) && line.ratings.get(rating) !== value)
      refuse(`${ratingLabel(rating)} is given twice, with different values.`);
    line.ratings.set(rating, value);
    if (hasOwnCapitals(name.trim(), rating)) line.spellings.push(name.trim());
    if (after && value !== null)
      line.specializations.push(...specializationsIn(after, rating, value, found, edition));
  }
}

function ratingsMeant(typed: string, edition: Edition, own: string[]): string[] {
  const group = /^(.+?)(?: skill)? group$/.exec(fold(typed))?.[1];
  const members = [...shadowrunRules(edition).skills.values()].filter(
    (skill) => group && skill.group === group,
  );
  if (members.length > 0) return members.flatMap(({ name }) => (name === "flight" ? [] : name));
  const rating = ratingName(typed, edition, own);
  if (!own.includes(rating) && rating !== "initiative" && MEASURES.some((one) => one === rating))
    refuse(
      `${ratingLabel(rating)} is worked out from the sheet. Add to it with ${clickable("/character bonus")}.`,
    );
  if (!own.includes(rating)) requireRatable(rating, edition);
  return [rating];
}

function entryValue(
  rating: string,
  found: EntryParts,
  sheet: Record<string, number>,
): number | null {
  const { name = "", amount = "", sign, second, before, after } = found;
  if (fold(amount) === "none") return null;
  const label = ratingLabel(rating);
  const isTally = TALLIES.includes(rating);
  const old = Object.hasOwn(sheet, rating) ? sheet[rating] : undefined;
  if (!sign) {
    if (isTally && old && /-\s*$/.test(name))
      refuse(
        `Is that ${label} ${amount} or -${amount}? Leave out the dash, or the space after it.`,
      );
    if (!second || before || after) return ratingValue(rating, amount);
    // Body 6(8) is 8 with its augmentations.
    const base = second.startsWith("+") ? ratingValue(rating, amount) : 0;
    return withinLimit(rating, base + ratingValue(rating, second.replace("+", "")));
  }
  const size = ratingValue(rating, amount.replace(sign, ""));
  if (old === undefined && !isTally)
    refuse(`The sheet has no ${label} to change. Give its value, 0 or more, without a sign.`);
  const value = Number(((old ?? 0) + (sign === "-" ? -size : size)).toFixed(4));
  if (sign === "-" && value < 0)
    refuse(`${label} is ${figure(old ?? 0)}, so ${figure(size)} cannot come off it.`);
  return withinLimit(rating, value);
}

function withinLimit(rating: string, value: number): number {
  requireWithinLimit(rating, value);
  return value;
}

/** SR5 prints a specialization's extra dice, and SR3 its own rating. With one number, an SR3 skill has just that. */
function specializationsIn(
  typed: string,
  skill: string,
  value: number,
  { second, narrow = second }: EntryParts,
  edition: Edition,
): Bonus[] {
  return typed.split(",").map((one) => {
    const [, name = "", own = narrow] = /^\s*(.*?)\s*(\+?\d+)?\s*$/.exec(one) ?? [];
    // In Pistols (Predator 2), the figure is part of the name.
    const isRating = own !== undefined && (own.startsWith("+") || Number(own) >= value);
    const usual = shadowrunRules(edition).specializationDice;
    const said = own?.startsWith("+") ? Number(own) : Number(own) - value;
    const amount = isRating ? said : usual;
    const whole = clean(isRating ? name : one).replace(/\s+/g, " ");
    requireLegible(whole, "A specialization");
    refuseAbove(LIMITS.rating, amount, "A specialization's dice");
    const title = titleCase(whole).replace(/ (Of|The|And)(?= )/g, (word) => word.toLowerCase());
    return specialization(skill, stillShort(title), Math.floor(amount));
  });
}

/** A word that is merely shouted has none. */
export function hasOwnCapitals(typed: string, rating: string): boolean {
  const isKnown = KNOWN_RATINGS.includes(rating) || SR5_SKILLS.has(rating);
  return !isKnown && typed.toLowerCase() === rating && /\b\p{Lu}{2,4}s?\b/u.test(typed);
}
