import type { Parts } from "../dice/parts";
import { bonusPart, isRatingPart } from "../dice/parts";
import type { Bonus } from "./bonuses";
import { bonusesSlot } from "./bonuses";
import type { Character } from "./character";
import { SKILL_FOCI } from "./character";
import { DOMAINS, DOMAINS_BY_CLASS, SR5_TYPES } from "./domains";
import type { Draft } from "./effects";
import { setsOf } from "./skills";
import { SPELL_CATEGORIES } from "./spells";
import { SPIRIT_KINDS } from "./spirit";
import { fold, signed } from "./words";

/** Which of a sheet's bonuses, specializations and foci a test gets. */

/** "Spirits of Fire", "fire spirit" and "Fire" are all one topic. */
export function topicOf(words: string): string {
  return fold(words)
    .replaceAll("-", " ")
    .replace(/^spirits? of (the )?| (spirit|spell|elemental)s?$/g, "")
    .replace(/s$/, "");
}

/** A test that is about one of a list is not about its others, so the bot can tell that without asking. */
const ALTERNATIVES = [
  [...SR5_TYPES, ...DOMAINS, ...Object.keys(DOMAINS_BY_CLASS)],
  SPELL_CATEGORIES,
  SPIRIT_KINDS,
  ["summoning", "banishing", "controlling"],
  ["spellcasting", "spell defense", "dispelling"],
].map((topics) => topics.map(topicOf));

type BonusSheet = Pick<Character, "edition" | "foci" | "details">;
type WeighedTest = Omit<Draft, "by">;

function focusBonuses({ foci, edition }: BonusSheet): Bonus[] {
  const isSr5 = edition === "sr5";
  return foci.flatMap(({ rating: amount, use, type, active }) => {
    const to = (on: string, name: string, when: string | null = type || null) =>
      active ? [{ name: `${name} focus`, amount, on, when, specialization: false }] : [];
    if (use === "power")
      return (isSr5 ? ["magic"] : ["conjuring", "sorcery"]).flatMap((on) => to(on, use));
    if (use === "weapon") return to(type, use, null);
    if (SKILL_FOCI.some((skill) => skill === use)) return to(use, use);
    // SR1 and SR3 spirit foci are in their own kind's pool, where their dice can be held back.
    const isForSpirits = use === "spirit" || use === "elemental";
    return isSr5 && isForSpirits ? to("conjuring group", "spirit") : [];
  });
}

function topicsOf(character: BonusSheet, test: WeighedTest): Set<string> {
  const rated = Object.keys(test.pool).filter(isRatingPart).map(fold);
  const sets = character.edition === "sr5" ? rated.flatMap(setsOf) : [];
  // A bare number of dice is all that its roller wants rolled.
  const isCounted = rated.length === 0 && Object.keys(test.pool).length > 0;
  const isDrain = test.isDrain ?? test.resists?.harm === "Drain";
  const own = isDrain
    ? ["drain"]
    : [...rated, ...sets, test.isDefense ? "defense" : "", test.resists ? "soak" : ""];
  return new Set([...(isCounted ? [] : own), ...(test.about ?? [])].filter(Boolean).map(topicOf));
}

/** The one that a word in a pool means, by its name or by its condition. */
export function bonusCalled(character: BonusSheet, typed: string): Bonus | undefined {
  return [...bonusesSlot.of(character), ...focusBonuses(character)].find(({ name, when }) =>
    [name, when ?? name].some((words) => topicOf(words) === topicOf(typed)),
  );
}

interface StandingBonuses {
  counted: Bonus[];
  /** Those that hang on something that only the table knows. */
  unjudged: Bonus[];
}

export function standingBonuses(character: BonusSheet, test: WeighedTest): StandingBonuses {
  const all = [...bonusesSlot.of(character), ...focusBonuses(character)];
  if (all.length === 0) return { counted: [], unjudged: [] };
  const topics = topicsOf(character, test);
  const near = all.filter(({ on, amount }) => amount !== 0 && topics.has(topicOf(on)));
  const holds = ({ when }: Bonus) => when === null || topics.has(topicOf(when));
  const isRuledOut = ({ when }: Bonus) =>
    ALTERNATIVES.some(
      (list) => list.includes(topicOf(when ?? "")) && list.some((topic) => topics.has(topic)),
    );
  const [best] = near
    .filter((bonus) => bonus.specialization && holds(bonus))
    .sort((a, b) => b.amount - a.amount);
  const open = near.filter((bonus) => !bonus.specialization || !best || bonus === best);
  return {
    counted: open.filter(holds),
    unjudged: open.filter((bonus) => !holds(bonus) && !isRuledOut(bonus)),
  };
}

export function withBonuses<Test extends Draft>(test: Test, bonuses: Bonus[]): Test {
  const parts: Parts = {};
  for (const { name, amount } of bonuses)
    parts[bonusPart(name)] = (parts[bonusPart(name)] ?? 0) + amount;
  return { ...test, pool: { ...test.pool, ...parts } };
}

/** Such as "Urban +2", or "Vision +2 (Only by day)". */
export function conditionText({ name, amount, when }: Bonus): string {
  return `${name} ${signed(amount)}${when && fold(when) !== fold(name) ? ` (${when})` : ""}`;
}
