import type { Parts } from "../../dice/parts";
import { addParts, isRatingPart, sum } from "../../dice/parts";
import { fold, signed } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import type { Spirit } from "../magic/spirit";
import type { Roller } from "../play";
import type { Character } from "../sheet/character";
import { ratingLabel } from "../sheet/ratings";
import { setsOf } from "../sheet/skills";
import { isRuledOut, topicOf } from "./topics";
/** What changes a test, a rating or a blow, and which tests each such change selects. */

/**
 * The sorts of test that a modifier can select. `actions` are all tests but resistance, so they include
 * `defense`, `magic` and `physical`. `resistance` includes `drain`.
 */
export type TestSort =
  "all" | "actions" | "defense" | "magic" | "physical" | "resistance" | "drain";

/** A `penalty` raises the target number in SR1 and SR3, and takes dice away in SR5. */
export type Quantity =
  "dice" | "tn" | "penalty" | "limit" | "rating" | "armor" | "damage" | "ap" | "drain";

/** A test is selected when all that is given here holds for it. */
export interface Selector {
  tests?: TestSort[];
  unless?: TestSort;
  /** A rating that the test rolls, or something that it is about. */
  about?: string;
  /** The modifier changes this rating wherever it is read, and selects no test. */
  rating?: string;
  /** It selects other people's tests against its bearer, and not the bearer's own. */
  isAgainst?: boolean;
  /** It selects only tests that are rolled by this family's rules, whatever its bearer's own are. */
  family?: ShadowrunFamily;
}

export interface Modifier {
  name: string;
  /** What a roll calls it, if not its name. */
  shownAs?: string;
  selects: Selector;
  /** What the test must also be about. If the bot cannot tell, the roller's player may count it. */
  when?: string | null;
  changes: Partial<Record<Quantity, number>>;
  /** Among modifiers that share this word, only the largest counts. */
  bestOf?: string;
  /** The bot cannot apply it, and only names it on the tests that it selects. */
  isReminder?: boolean;
}

/** What a rule says of a test, so that modifiers can select it. */
export interface TestTraits {
  /** By default a test is a resistance test if it resists damage or Drain. */
  isResistance?: boolean;
  /** By default this is true if the test resists Drain. */
  isDrain?: boolean;
  /** It answers someone else's action. */
  isDefense?: boolean;
  /** It is Sorcery, Conjuring or an astral test. By default, its skill or its label tells. */
  isMagical?: boolean;
  /** It is a deed in the physical world, unless it turns out to be magical. */
  isPhysical?: boolean;
  /** Only a changed rating, or a bonus to this very test, touches it. */
  isUnmodified?: boolean;
  /** The names of modifiers that the rules keep out of it. */
  ignores?: readonly string[];
  /** Whom it is aimed at. */
  against?: Character | Spirit;
}

/** A test before any modifier is in it. */
export interface Draft extends TestTraits {
  by: Roller;
  about?: readonly string[];
  label?: string;
  pool: Parts;
  tn?: Parts;
  resists?: { harm: string };
}

export const WOUNDS = "wounds";

/** A test that rolls one of these, or is named for one, is magical. */
const MAGICAL_SKILLS = new Set([
  ...["conjuring", "sorcery", "summoning", "binding", "banishing", "spellcasting"],
  ...["counterspelling", "ritual spellcasting", "alchemy", "artificing", "disenchanting"],
  ...["enchanting", "assensing", "aura reading", "astral combat"],
]);

function isDrain(test: Omit<Draft, "by">): boolean {
  return test.isDrain ?? test.resists?.harm === "Drain";
}

function sortsOf(test: Omit<Draft, "by">): TestSort[] {
  if (test.isUnmodified) return [];
  if (isDrain(test)) return ["all", "resistance", "drain"];
  if (test.isResistance ?? test.resists !== undefined) return ["all", "resistance"];
  const names = [test.label ?? "", ...Object.keys(test.pool).filter((name) => test.pool[name])];
  const sorts: TestSort[] = ["all", "actions"];
  if (test.isDefense) sorts.push("defense");
  if (test.isMagical ?? names.some((name) => MAGICAL_SKILLS.has(name.toLowerCase())))
    sorts.push("magic");
  else if (test.isPhysical && !test.isDefense) sorts.push("physical");
  return sorts;
}

function topicsOf(test: Omit<Draft, "by">): Set<string> {
  const rated = Object.keys(test.pool).filter(isRatingPart).map(fold);
  // Someone who types a bare number of dice has counted their bonuses already.
  const isCounted = rated.length === 0 && Object.keys(test.pool).length > 0;
  const own = isDrain(test)
    ? ["drain"]
    : [...rated, ...rated.flatMap(setsOf), ...(test.resists ? ["soak"] : [])];
  return new Set([...(isCounted ? [] : own), ...(test.about ?? [])].map(topicOf));
}

export interface Selection {
  counted: Modifier[];
  /** Lists the modifiers that depend on something which only the people at the table know. */
  unjudged: Modifier[];
  reminders: Modifier[];
}

function sizeOf({ changes }: Modifier): number {
  return sum(Object.values(changes).map(Math.abs));
}

/** The modifiers that select this test. */
export function selected(modifiers: Modifier[], test: Omit<Draft, "by">): Selection {
  const [sorts, topics] = [sortsOf(test), topicsOf(test)];
  const near = modifiers.filter(
    ({ name, selects: { tests = [], unless, about, rating } }) =>
      rating === undefined &&
      !test.ignores?.includes(name) &&
      tests.every((sort) => sorts.includes(sort)) &&
      !(unless && sorts.includes(unless)) &&
      (about === undefined || topics.has(topicOf(about))),
  );
  const holds = ({ when }: Modifier) => !when || topics.has(topicOf(when));
  const largestFirst = near.filter(holds).sort((a, b) => sizeOf(b) - sizeOf(a));
  const isOutdone = (one: Modifier) =>
    one.bestOf !== undefined &&
    (largestFirst.find(({ bestOf }) => bestOf === one.bestOf) ?? one) !== one;
  const open = near.filter((one) => sizeOf(one) > 0 && !isOutdone(one));
  return {
    counted: open.filter(holds),
    reminders: near.filter((one) => one.isReminder && holds(one)),
    unjudged: open.filter((one) => !holds(one) && !isRuledOut(one.when ?? "", topics)),
  };
}

/** What some modifiers add to one quantity, each under the name that a roll gives it. */
export function partsOf(modifiers: Modifier[], quantity: Quantity, sign = 1): Parts {
  return addParts(
    ...modifiers.map(({ name, shownAs = name, changes: { [quantity]: amount } }) =>
      amount ? { [shownAs]: sign * amount } : {},
    ),
  );
}

export function ratingChange(modifiers: Modifier[], rating: string): number {
  return sum(
    modifiers.map(({ selects, changes }) => (selects.rating === rating && changes.rating) || 0),
  );
}

/** A pool's ratings have their changes in them already. This sets each change apart under its own name. */
export function changesSetApart(modifiers: Modifier[], pool: Parts): Parts {
  return addParts(
    ...modifiers.map(({ name, shownAs = name, selects: { rating }, changes }) => {
      const [label, amount = 0] = [ratingLabel(rating ?? ""), changes.rating];
      return rating && pool[label] ? addParts({ [label]: -amount }, { [shownAs]: amount }) : {};
    }),
  );
}

/** Such as "Urban +2", or "Vision +2 (Only by day)". */
export function conditionText({ name, changes, when }: Modifier): string {
  const amount = changes.dice ?? sum(Object.values(changes));
  const what = changes.dice ? "" : changes.limit ? " to the limit" : changes.tn ? " TN" : "";
  return `${name} ${signed(amount)}${what}${when && fold(when) !== fold(name) ? ` (${when})` : ""}`;
}
