import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import { DAY, HOUR, MINUTE, MONTH, WEEK, YEAR } from "./time";
import { fold } from "./words";

const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
  [/^(mos?|mths?|months?)$/, MONTH],
  [/^(y|yrs?|years?)$/, YEAR],
];

const HOW = "Write it like 90m, 1d 4h or 1.5 hours.";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Turns "an hour and a half", "two days" and "1h30" into figures, each with its unit. */
function inFigures(text: string): string {
  return text
    .replace(/\b[a-z]+(?= )/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .replace(/\ban? (?!half\b)/g, "1 ")
    .replace(/(\d+) and a half /, "$1.5 ")
    .replace(/(\d+) ?([a-z]+) and a half$/, "$1.5 $2")
    .replace(/^(a )?half (1 )?/, "0.5 ")
    .replace(/(?<=\dh ?)([0-5]\d)$/, "$1m")
    .replace(/ ?& ?/g, " and ");
}

/** Seconds, from "1d 4h", "1.5 hours" or "2 days and 3 hours". Whatever has two readings is refused. */
export function parseDuration(typed: string): number {
  const text = inFigures(fold(typed).replace(/^(\+ ?|in |for |by )| later$/g, ""));
  if (/\dd\d+( [a-z]|$)/.test(text)) {
    refuse(`“${typed}” could be a dice roll. Roll it first, or put a space after the days: 1d 6h.`);
  }
  if (/[1-9]\d*[.,]\d{3}(?!\d)/.test(text)) {
    refuse(
      `The mark in “${typed}” could be for thousands or decimals. Leave it out, or give fewer decimals.`,
    );
  }
  if (/^[\d.,: ]+$/.test(text)) refuse(`“${typed}” needs a unit. ${HOW}`);

  const term = /(\d+(?:[.,]\d+)?|\.\d+) ?([a-z]+)\.?(?:,? and |[,+ ]*)/y;
  const units = new Set<number>();
  let seconds = 0;
  do {
    const [, amount = "", word = ""] =
      term.exec(text) ?? refuse(`“${typed}” is not a length of time. ${HOW}`);
    const unit = UNITS.find(([spelling]) => spelling.test(word))?.[1];
    if (!unit) refuse(`“${word}” is not a unit of time. ${HOW}`);
    if (units.has(unit))
      refuse(`“${typed}” gives the same unit twice. Months are “mo”, minutes “m”.`);
    units.add(unit);
    seconds += Number(amount.replace(",", ".")) * unit;
  } while (term.lastIndex < text.length);
  if (seconds > LIMITS.durationYears * YEAR)
    refuse(`“${typed}” is too long; the limit is ${LIMITS.durationYears} years.`);
  return Math.round(seconds);
}
