import { fold } from "../../text/words";
import type { AttackStyle } from "../harm/blow";
import { DOMAINS, DOMAINS_BY_CLASS, SR5_TYPES } from "../magic/domains";
import { SPELL_CATEGORIES } from "../magic/spells";
import { SPIRIT_KINDS } from "../magic/spirit";

/** What a test is about, in words that a modifier can be matched against. */

export const ATTACKS = "attacks";
/** A test of the senses. */
export const NOTICING = "noticing";
/** Any test to find someone, by the senses or by magic. */
export const SEARCHING = "searching";
/** The Drain of the Spirit Guide's spirits, whose codes give their staging. */
export const STAGED_DRAIN = "staged drain";
const PLAIN_DAMAGE = "plain damage";

/** "Spirits of Fire", "fire spirit" and "Fire" are all one topic. */
export function topicOf(words: string): string {
  return fold(words)
    .replaceAll("-", " ")
    .replace(/^spirits? of (the )?| (spirit|spell|elemental)s?$/g, "")
    .replace(/^electric(al)?$/, "electricity")
    .replace(/s$/, "");
}

/** A test that is about one topic of a list is not about the others, so nobody need be asked. */
const ALTERNATIVES = [
  [...SR5_TYPES, ...DOMAINS, ...Object.keys(DOMAINS_BY_CLASS)],
  SPELL_CATEGORIES,
  SPIRIT_KINDS,
  ["summoning", "banishing", "controlling"],
  ["spellcasting", "spell defense", "dispelling"],
  [PLAIN_DAMAGE, "fire", "electricity", "acid"],
].map((topics) => topics.map(topicOf));

export function isRuledOut(condition: string, topics: Set<string>): boolean {
  return ALTERNATIVES.some(
    (list) => list.includes(topicOf(condition)) && list.some((topic) => topics.has(topic)),
  );
}

export function attackTopics(style: AttackStyle): string[] {
  return [ATTACKS, `${style} ${ATTACKS}`];
}

/** What a test to resist damage of this element is about. */
export function damageTopics(element: string | undefined): string[] {
  return [element ?? PLAIN_DAMAGE];
}
