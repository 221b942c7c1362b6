import type { Family } from "../../src/rules/edition";
import { clickable } from "../../src/rules/refusal";
import { fold } from "../../src/text/words";

/** One thing that `/rules` explains, as one family of editions plays it. */
export interface Topic {
  name: string;
  /** Such as "spell". It tells apart two topics of one name. */
  sort: string;
  also?: string[];
  lines: string[];
}

/** A topic that no table of the rules describes. It exists in the families for which it has words. */
export interface Article extends Partial<Record<Family, string>> {
  name: string;
  also?: string[];
  /** What is true in each of those families. It comes first. */
  lead?: string;
}

const withLinks = (line: string) => line.replace(/(?<=^| )\/[a-z]+/g, clickable);

export function articleTopics(articles: Article[], sort: string, family: Family): Topic[] {
  return articles.flatMap(({ name, also, lead, [family]: own }) =>
    own
      ? [{ name, sort, also, lines: [...(lead ? [lead] : []), ...own.split("\n")].map(withLinks) }]
      : [],
  );
}

/** The same words for both families that roll pools of d6. */
export const inShadowrun = (text: string) => ({ classic: text, sr5: text });

export const inEveryEdition = (text: string) => ({ ...inShadowrun(text), cortex: text });

const FILLERS = /^(?:(?:what|how|is|are|does|do|the|an?) )+| (?:work|mean|do)$/g;

/** Words without their case, punctuation or endings, so that "Wards?" and "warding" are both "ward". */
function stems(text: string): string[] {
  return fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(FILLERS, "")
    .split(" ")
    .map((word) =>
      word
        .replace("armour", "armor")
        .replace(/ies$/, "y")
        .replace(/(?<=..[^s])s$/, "")
        .replace(/(?<=.{4})(ing|ion|ment|ed|e)$/, ""),
    );
}

const keyOf = (text: string) => stems(text).join("");
const namesOf = ({ name, sort, also = [] }: Topic) => [name, ...also, `${name} ${sort}`];

/** The topics of that name, or else those that also go by it. */
export function topicsCalled(topics: Topic[], typed: string): Topic[] {
  const key = keyOf(typed);
  const named = topics.filter(({ name }) => fold(name) === fold(typed));
  if (named.length > 0 || !key) return named;
  return topics.filter((topic) => namesOf(topic).some((name) => keyOf(name) === key));
}

/** The topics with a name in which each typed word starts a word. */
export function topicsStarted(topics: Topic[], typed: string): Topic[] {
  const wanted = stems(typed).filter(Boolean);
  const starts = (name: string) => {
    const words = stems(name);
    return wanted.length > 0 && wanted.every((one) => words.some((word) => word.startsWith(one)));
  };
  return topics.filter(({ name, also = [] }) => [name, ...also].some(starts));
}
