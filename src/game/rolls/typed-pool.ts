import type { Parts } from "../../dice/parts";
import { sum } from "../../dice/parts";
import type { Edition, ShadowrunFamily } from "../../rules/edition";
import type { Spirit } from "../../rules/magic/spirit";
import type { Roller } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import { clickable, refuse } from "../../rules/refusal";
import type { TestTraits } from "../../rules/rolls/modifiers";
import type { Term } from "../../rules/rolls/pool";
import { canSee, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { DerivedPool } from "../../rules/sheet/derived";
import { derivedPool } from "../../rules/sheet/derived";
import { KNOWN_RATINGS, labelOn, ratingLabel, usedRatingName } from "../../rules/sheet/ratings";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import { bonusCalled } from "../../rules/sheet/standing";
import { listOf } from "../../text/words";
import { type Being, beingOf, beingOfMind } from "../beings/being";
import { sheetWith } from "../beings/missing-ratings";
import type { Game } from "../game";
import { defaultingCost, defaultingFor } from "./defaulting";
import { editionOf } from "./free-roll";

/** A typed pool as dice, with the roller's ratings as they are now. */

export interface TypedPool extends Pick<TestTraits, "isDrain" | "isResistance" | "isDefense"> {
  pool: Parts;
  about: string[];
  /** What defaulting adds to an SR1 or SR3 target number. */
  defaulting: number;
}

/** What a name in a pool stands for. One with no ratings names a standing bonus. */
type Meaning = Omit<DerivedPool, "name"> & { name?: string; topic?: string };

function meaningOf(
  who: Character | Spirit,
  edition: Edition,
  typed: string,
  note?: string,
): Meaning {
  const own = isCharacter(who) ? Object.keys(who.ratings) : [];
  // The generator keeps Etiquette (Street) as a skill of its own.
  const exact = [`${typed} ${note}`, typed].find((name) => own.includes(name));
  if (exact) return { ratings: [exact], topic: note };
  const derived = derivedPool(who, edition, typed);
  if (derived) return derived;
  const isRating = KNOWN_RATINGS.includes(typed) || SR5_SKILLS.has(typed);
  const bonus = isCharacter(who) && !isRating && bonusCalled(who, typed);
  if (bonus) return { ratings: [], topic: bonus.when ?? undefined };
  return { ratings: [usedRatingName(typed, edition, own)], topic: note };
}

/** A player's word for a rating on a closed sheet is judged without the sheet, so that a refusal tells nothing of it. */
function requirePlainName(who: Character | Spirit, edition: Edition, typed: string): void {
  if (derivedPool(who, edition, typed)) return;
  const name = usedRatingName(typed, edition, []);
  if (isSpirit(who) && name !== "force" && !KNOWN_RATINGS.includes(name) && !SR5_SKILLS.has(name))
    refuse(`“${typed}” is not a rating. Give an attribute, a skill, Force or a number of dice.`);
}

function ratingsIn(meanings: Meaning[]): string[] {
  const names: string[] = [];
  for (const { ratings } of meanings)
    for (const name of ratings) if (!names.includes(name)) names.push(name);
  return names;
}

function typedRatings(game: Game, being: Being, names: string[]): Record<string, number> {
  const { mind } = being;
  if (isCharacter(mind)) {
    // It is less to ask for Reaction itself than for what makes it.
    if (!being.spirit && !being.has("reaction")) sheetWith(game, mind, names);
    return being.ratings(names);
  }
  // A spirit may be without armor, and nobody is asked for it.
  const values = {
    ...being.ratings(names.filter((name) => name !== "armor")),
    armor: being.ratingOr("armor", 0),
  };
  const now = beingOf(game, mind);
  const lacking = names.find((name) => name !== "armor" && !now.has(name));
  // A refusal would tell a player which ratings a secret spirit has, so its Force stands in for any that it lacks.
  if (lacking && canSee(game.member, mind) && !(lacking === "reaction" && now.isEmbodied))
    refuse(
      `${nameOf(mind)} has no rating called “${lacking}”. Give a number of dice, or ${listOf(now.statBlock.map(ratingLabel), "or")}.`,
    );
  return values;
}

function scaleText(factor: number): string {
  if (factor === 1) return "";
  return factor > 1 ? ` × ${factor} =` : ` ÷ ${Math.round(1 / factor)} =`;
}

function ratedParts(
  who: Character | Spirit,
  { sign, factor = 1 }: Term,
  { name = "", ratings, divisor }: Meaning,
  values: Record<string, number>,
  being: Being | undefined,
): [string, number][] {
  const part = (label: string, value: number): [string, number] => [
    label + scaleText(factor),
    sign * Math.floor(Math.floor(value) * factor),
  ];
  const value = (rating: string) => values[rating] ?? 0;
  return divisor
    ? [part(ratingLabel(name), sum(ratings.map(value)) / divisor + (being?.changeTo(name) ?? 0))]
    : ratings.map((rating) => part(labelOn(who, rating), value(rating)));
}

/** With a `family`, a skill that the sheet lacks may be defaulted by that family's rule. */
export function typedPool(
  game: Game,
  by: Roller,
  terms: Term[],
  family?: ShadowrunFamily,
): TypedPool {
  const meanings = terms.map(({ value, note }) => {
    if (typeof value === "number") return undefined;
    if (!by.tag)
      refuse(
        `To roll “${value}” you need a sheet: ${clickable("/character create")}. Or give a number of dice.`,
      );
    if (!canSee(game.member, by)) requirePlainName(by, editionOf(game, by), value);
    return meaningOf(by, editionOf(game, by), value, note);
  });
  const named = meanings.filter((meaning) => meaning !== undefined);
  let names = ratingsIn(named);

  const being = by.tag && beingOfMind(game, by);
  const fallback = family && being && defaultingFor(game, being, names, family);
  if (fallback) {
    const standIn = names.includes(fallback.attribute) ? [] : [fallback.attribute];
    for (const meaning of named)
      if (meaning.ratings[0] === fallback.skill) meaning.ratings = standIn;
    names = ratingsIn(named);
  }
  const values = being ? typedRatings(game, being, names) : {};

  const parts = new Map<string, number>();
  for (const [at, term] of terms.entries()) {
    const meaning = meanings[at];
    const dice: [string, number][] =
      meaning && by.tag
        ? ratedParts(by, term, meaning, values, being)
        : [[term.note ?? "", term.sign * Number(term.value)]];
    for (const [label, amount] of dice) parts.set(label, (parts.get(label) ?? 0) + amount);
  }
  const cost = fallback && family ? defaultingCost(family) : undefined;

  const trait = (key: "isDrain" | "isResistance" | "isDefense") =>
    named.some((meaning) => meaning[key]) || undefined;
  return {
    pool: { ...Object.fromEntries(parts), ...cost?.pool },
    about: [...named.map(({ name, topic }) => name ?? topic), fallback?.skill].filter(
      (one) => one !== undefined,
    ),
    isDrain: trait("isDrain"),
    isResistance: trait("isResistance"),
    isDefense: trait("isDefense"),
    defaulting: cost?.defaulting ?? 0,
  };
}
