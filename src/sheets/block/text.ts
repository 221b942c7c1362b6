/** Undoes what a PDF, a wiki or a chat did to a stat block, and splits its lists. */

/** Chummer lists how the character was built under the same labels as its ratings. */
const PRIORITIES = /== ?Priorities ?==[^=]*/i;

/** Tells a word that was split at the end of a line from one that has a hyphen of its own. */
function keepsHyphen(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 6), at), text.slice(at + 1, at + 8)];
  const isNewWord = /\p{Ll}$/u.test(before) && /^\s*\p{Lu}/u.test(after);
  return isNewWord || /\b(?:semi|low|free|hold|flash)$/i.test(before);
}

export function plainBlock(pasted: string): string {
  return pasted
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n")
    .replace(/\u00AD\n?|[\u200B\uFEFF]/g, "")
    .replace(/[‐‑‒–—―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ | $/gm, "")
    .replace(PRIORITIES, "")
    .replace(/\*+|`+|__|'{2,}|\[edit(?: source)?\]|^(?:#+|>+|[•·▪●-](?= \p{L})) ?/gimu, "")
    .replace(/={2,6} ?([^=\n]{1,60}?) ?={2,6}/g, "\n$1:\n")
    .replace(/\|(?: ?:?-{2,40}:? ?\|)+|^[-=_ ]{3,}$/gm, "")
    .replace(/^\|.*\|$/gm, (row) => row.replace(/\| ?(?=\|)/g, "| -").replaceAll("|", " "))
    .replace(/ ?[|•] ?/g, "; ")
    .replace(/(?<=\p{L}{2})-\s+(?=\p{L})/gu, (_, at, text) => (keepsHyphen(text, at) ? "-" : ""))
    .replace(/(?<=\w\/)\n+(?=\w)/g, "")
    .replace(/ +/g, " ")
    .replace(/ (?=,)|^ | $/gm, "")
    .replace(/\n+/g, "\n")
    .trim();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").replace(/^[\s,;:.]+|[\s,;:.]+$/g, "");
}

/** The text with all that stands in brackets blanked, so that a search finds only what is outside them. */
export function outsideBrackets(text: string, spared?: RegExp): string {
  const blank = (group: string) =>
    spared?.test(group) ? group : `(${"_".repeat(group.length - 2)})`;
  return text.replace(/\[[^[\]]{0,400}\]|\((?:[^()]|\([^()]{0,80}\)){0,300}\)/g, blank);
}

/** The items of a list. In one with commas a line break is only a wrap, and in any other it ends an item. */
export function itemsOf(text: string): string[] {
  const outside = outsideBrackets(text);
  const separator = /[,;]\s*\S/.test(outside) ? /[,;]/g : /\n(?![(+])/g;
  const ends = [...outside.matchAll(separator)].map(({ index }) => index);
  return [-1, ...ends]
    .map((start, at) => oneLine(text.slice(start + 1, ends[at])).replace(/^and /i, ""))
    .filter((item) => /\p{L}/u.test(item) && !/^none$/i.test(item));
}

/** What `7 (9)` or `4 (+1)` comes to, given the two numbers as they are printed. */
export function augmented(first: string, second?: string): number {
  if (second === undefined) return Number(first);
  return /^[+-]/.test(second) ? Number(first) + Number(second) : Number(second);
}
