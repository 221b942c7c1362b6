import { stillShort } from "../../text/names";
import { clip, fold, listOf, requireLegible, titleCase } from "../../text/words";
import type { Edition } from "../edition";
import { LIMITS, refuseAbove } from "../limits";
import { rowCalled } from "../qualities";
import type { PowerRow } from "../qualities/row";
import { refuse } from "../refusal";
import type { SheetPower } from "./powers";
import { powerKey } from "./powers";
import { plainList, ratingLabel, usedRatingName } from "./ratings";

/** Powers as people type them, and as stat blocks and files name them. */

const ROMAN = ["i", "ii", "iii", "iv", "v", "vi"];
const LEVEL = /(?<=^|[\s(,:[])(?:(?:rating|level|lvl|r) ?|\+)?(\d+)(?=$|[\s)\],:])/i;
const SHORT_FOR: Record<string, string> = { medium: "moderate", aluminium: "aluminum" };

/** The names under which one power goes with what it is for. */
const SPELLED_OUT: [RegExp, string][] = [
  [/^innate (?!spell\b)(.+)/i, "Innate Spell ($1)"],
  [/^(immunity|allergy) to (.+)/i, "$1 ($2)"],
  [/^(\w+) (immunity|allergy)$/i, "$2 ($1)"],
  [/^(plastic|alumini?um|titanium) (bone lacing)$/i, "$2 ($1)"],
];

function tidy(text: string): string {
  const inner = text.replace(/\(\s*\)|\[\s*\]/g, "").replace(/^[\s:,-]+|[\s:,-]+$/g, "");
  const bare = /^[([]((?:[^()]|\([^()]*\))*)[)\]]$/.exec(inner)?.[1];
  return (bare === undefined ? inner : tidy(bare)).replace(/\s+/g, " ");
}

/** The known power that the text starts with, and the rest. Words that follow must be something that it takes. */
function splitName(text: string, edition: Edition): { name: string; row?: PowerRow; rest: string } {
  const ends = [...text.matchAll(/\p{L}(?!\p{L})/gu)].slice(0, 6).map(({ index }) => index + 1);
  for (const end of ends.reverse()) {
    const [row, rest] = [rowCalled(text.slice(0, end), edition), text.slice(end)];
    const isWordy = /^\s*\p{L}/u.test(rest.replace(LEVEL, "").replace(/^ (i+|iv|vi?)\b/i, ""));
    if (row && (!isWordy || row.takes || row.grades)) return { name: row.name, row, rest };
  }
  const [, name = text, rest = ""] =
    /^(.+?)((?:\s*[([:].*)|(?:\s+(?:rating |level )?\d+(?:\s*[([].*)?))?$/i.exec(text) ?? [];
  return { name: name === name.toLowerCase() ? titleCase(name) : name, rest };
}

/** Undefined if the words name none of the row's grades. */
function gradeIn({ grades = [] }: PowerRow, words: string): number | undefined {
  const said = fold(words)
    .split(/[^\p{L}]+/u)
    .map((word) => SHORT_FOR[word] ?? word);
  const at = grades.findIndex((grade) => said.some((word) => word && fold(grade).startsWith(word)));
  return at < 0 ? undefined : at + 1;
}

/** Reads one power and refuses nothing, as a file's names are not the user's to correct. */
export function readPower(entry: string, edition: Edition): SheetPower {
  const plain = plainList(entry)
    .replace(/\s+/g, " ")
    .replace(/[.*]+$/, "");
  const text = SPELLED_OUT.reduce((soFar, [from, to]) => soFar.replace(from, to), plain);
  const { name, row, rest } = splitName(text, edition);
  // In the brackets of a power that has no levels, a number is part of what they say.
  const mayHoldLevel =
    row?.most || row?.grades || /^\s*\(?[\w +]*\d+\)?(\s*\(.*)?$|\) ?\d+$/.test(rest);
  const [said = "", digits] = (mayHoldLevel && LEVEL.exec(rest)) || [];
  const roman = row?.most ? ROMAN.indexOf(fold(rest)) + 1 : 0;
  const detail = roman ? "" : tidy(rest.replace(said, ""));
  if (row?.grades) {
    // Killing Hands with no level does the Moderate damage of any fist.
    const usual = row.grades.indexOf("Moderate") + 1 || 1;
    return { name, level: gradeIn(row, detail) ?? Number(digits ?? usual), detail: null };
  }
  return { name, level: roman || Number(digits ?? 1), detail: detail ? titleCase(detail) : null };
}

/** The entries of a list. A comma inside brackets belongs to its entry. */
export function entriesOf(typed: string): string[] {
  const entries = [""];
  let depth = 0;
  for (const letter of plainList(typed)) {
    depth = Math.max(0, depth + Number("([".includes(letter)) - Number(")]".includes(letter)));
    if (depth === 0 && /[,;\n·•|]/.test(letter)) entries.push("");
    else entries[entries.length - 1] += letter;
  }
  if (depth > 0) refuse(`A bracket is not closed in “${clip(entries.at(-1)?.trim() ?? "", 40)}”.`);
  return entries
    .flatMap((entry) => (/[([]/.test(entry) ? entry : splitAtAnd(entry)))
    .map((entry) => entry.trim().replace(/^and /i, ""))
    .filter(Boolean);
}

/** "Killing Hands and Fear" is two powers, but "Sun and Moon" need not be. */
function splitAtAnd(entry: string): string[] {
  const parts = entry.split(/ (?:and|&) /i);
  const isKnown = (part: string) =>
    (["sr3", "sr5"] as const).some((edition) => splitName(part.trim(), edition).row);
  return parts.some(isKnown) ? parts : [entry];
}

/** The highest level at which a sheet can have this power. */
export function mostLevels(row: PowerRow | undefined): number {
  return row ? (row.most ?? row.grades?.length ?? 1) : LIMITS.rating;
}

/** Reads one typed power. `own` are the sheet's ratings, among which a skill may be meant. */
export function parsePower(entry: string, edition: Edition, own: string[] = []): SheetPower {
  const power = readPower(entry, edition);
  const { name, level } = power;
  const row = rowCalled(name, edition);
  if (!/\p{L}/u.test(name))
    refuse(`“${clip(entry, 40)}” is not a power. Write them like: Fear, Combat Sense 2.`);
  requireLegible(name, "A power's name");
  if (level < 1) refuse(`The lowest level of ${clip(name, 40)} is 1.`);
  if (row && level > 1 && mostLevels(row) === 1)
    refuse(`${name} has no levels. Leave out the ${level}.`);
  refuseAbove(mostLevels(row), level, `The level of ${clip(name, 40)}`);
  const words = row?.grades && tidy(splitName(plainList(entry), edition).rest.replace(LEVEL, ""));
  if (
    row?.grades &&
    words &&
    entry.toLowerCase().startsWith(name.toLowerCase()) &&
    !gradeIn(row, words)
  )
    refuse(`${name} is ${listOf(row.grades, "or")}, and not “${clip(words, 40)}”.`);
  const detail =
    row?.takes && power.detail
      ? ratingLabel(
          usedRatingName(power.detail.replace(/^unarmed$/i, "unarmed combat"), edition, own),
        )
      : power.detail;
  return { name: stillShort(name), level, detail: detail && stillShort(detail) };
}

/** Reads a list such as "Killing Hands, Focused Concentration 3, Improved Ability (Pistols) 2". */
export function parsePowers(typed: string, edition: Edition, own: string[] = []): SheetPower[] {
  const powers = entriesOf(typed).map((entry) => parsePower(entry, edition, own));
  return [...new Map(powers.map((power) => [powerKey(power), power])).values()];
}
