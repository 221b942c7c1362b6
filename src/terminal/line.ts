import { refuse } from "../rules/refusal";
import { clip, listOf } from "../text/words";

const KEY = /[\s,]*([\p{L}][\p{L}\d_-]*)\s*:\s*/uy;
const QUOTED = /(?:["“„]((?:\\.|[^\\])*?)["”“]|['‘](.*?)['’])(?=,?\s|,?$|,[\w-]+:)/y;
/** An unquoted value runs up to the next `key:`, as in Discord's own box. A drive letter is no key. */
const BARE = /.*?(?=,?\s+[\p{L}][\p{L}\d_-]*:(?!\/\/|\\)|\s*$)/uy;

/** Reads `key:value key:"two words"`. Keys come back in lower case. */
export function parsePairs(
  text: string,
  known: readonly string[],
  owner: string,
): Record<string, string> {
  const pairs = new Map<string, string>();
  const takes = known.length > 0 ? `It takes ${listOf(known)}.` : "It takes none.";
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };

  while (/[^\s,]/.test(text.slice(at))) {
    const typed =
      take(KEY)?.[1] ??
      refuse(
        `I can't read “${clip(text.slice(at).trim(), 40)}”. Write options as name:value. ${takes}`,
      );
    const key = typed.toLowerCase().replaceAll("_", "-");
    if (!known.includes(key))
      refuse(
        `${owner} has no option “${clip(typed, 40)}”. ${takes} Put a value that holds a colon in quotes.`,
      );
    if (pairs.has(key)) refuse(`${key}: is given twice.`);

    const next = /^([\w-]+):/.exec(text.slice(at))?.[1];
    const isEmpty = /\s/.test(text[at - 1] ?? "") && known.includes(next ?? "");
    const quoted = take(QUOTED);
    if (!quoted && /^["“„]/.test(text.slice(at)) && !/["”“]/.test(text.slice(at + 1)))
      refuse(`The quote after ${key}: is never closed.`);
    if (quoted) pairs.set(key, quoted[1]?.replace(/\\"/g, '"') ?? quoted[2] ?? "");
    else pairs.set(key, isEmpty ? "" : (take(BARE)?.[0] ?? ""));
  }
  return Object.fromEntries(pairs);
}

/** Splits "/summon parasite force:2" into the longest command name that fits, and the rest. */
export function splitCommand(
  line: string,
  names: Iterable<string>,
): { name: string; rest: string } {
  const all = [...names];
  const words =
    /^\/\s*((?:[\w-]+(?:\s+|$)){0,3})/
      .exec(line)?.[1]
      ?.toLowerCase()
      .split(/\s+/)
      .filter(Boolean) ?? [];
  for (let length = words.length; length > 0; length--) {
    const name = words.slice(0, length).join(" ");
    if (all.includes(name))
      return { name, rest: line.replace(new RegExp(`^/\\s*(?:[\\w-]+\\s*){${length}}`), "") };
    const children = all
      .filter((full) => full.startsWith(`${name} `))
      .map((full) => full.slice(name.length + 1));
    if (children.length > 0) refuse(`/${name} goes on with one of: ${children.join(", ")}.`);
  }
  return refuse(`There is no command ${clip(line.split(/\s/)[0] ?? "", 40)}. /help lists them.`);
}
