import { sum } from "../../dice/parts";
import { SHADOWRUN_RULES } from "../../editions";
import type { PrintedWeapon } from "../../rules/sheet/printed-weapon";
import { readPrintedWeapon } from "../../rules/sheet/printed-weapon";
import { isMeleeSkill } from "../../rules/sheet/weapons";
import type { BlockDraft } from "./block-draft";
import { itemsOf, oneLine, outsideBrackets } from "./text";

/** Reads a block's weapons, in whichever list they stand, and its armor. */

const PAIR = String.raw`\d+(?: \(\d+\))?`;
const CHUMMER_HEADS = /^pool accuracy damage ap mode rc\s*/i;
const CHUMMER_ROW = new RegExp(
  String.raw`(?<name>[^\n]{1,80}?) (?<pool>${PAIR}) (?<accuracy>${PAIR}) (?<damage>\d+[PS]\S*(?: \([^()]*\))?) (?<ap>[+-]?\d*) (?:(?<mode>[A-Z/]+|-|0) )?(?<rc>${PAIR}|-)(?:\n(?<parts>(?![^\n]*\d[PS]\b)[^\n]+))?`,
  "gi",
);
const CHUMMER_ENTRY =
  /(?<name>[^\n]{1,80}?)(?<parts>(?:\s\+ [^\n]{1,80}?)*)\sPool: (?<pool>\d+(?: \(\d+\))?) (?<rest>Accuracy: .{1,80}?RC: \d+(?: \(\d+\))?)/gi;

/** The skills that a weapon of no known class could take, most likely first. */
const LIKELY: Record<BlockDraft["family"], { melee: string[]; ranged: string[] }> = {
  classic: {
    melee: ["edged weapons", "clubs", "armed combat", "unarmed combat"],
    ranged: ["pistols", "submachine guns", "assault rifles", "rifles", "shotguns", "firearms"],
  },
  sr5: {
    melee: ["blades", "clubs", "unarmed combat"],
    ranged: ["pistols", "automatics", "longarms", "heavy weapons"],
  },
};

function guessSkill({ name, melee }: PrintedWeapon, draft: BlockDraft, pool?: number): string {
  const likely = LIKELY[draft.family][melee ? "melee" : "ranged"];
  const had = likely.filter((skill) => draft.rated(skill) !== undefined);
  const agility = draft.rated("agility") ?? 0;
  const exact = had.filter((skill) => (draft.rated(skill) ?? 0) + agility === pool);
  const fitting = exact.length > 0 ? exact : had;
  if (fitting.length !== 1)
    draft.list("Check these with /character weapon, because I guessed their skill", name);
  return fitting[0] ?? likely[0] ?? "";
}

/** Gives false if the details are not a weapon's. */
export function addWeapon(
  draft: BlockDraft,
  name: string,
  details: string,
  known: { skill?: string; pool?: number } = {},
): boolean {
  const weapon = readPrintedWeapon(name, details, draft.family, draft.ratedNames());
  if (!weapon) return false;
  const skill = known.skill ?? weapon.skill ?? guessSkill(weapon, draft, known.pool);
  draft.addWeapon({ ...weapon, skill, melee: weapon.melee || isMeleeSkill(skill) });
  return true;
}

/** Chummer's compensation has in it the point that everyone gets, and those for Strength. */
function addChummerWeapon(draft: BlockDraft, groups: Record<string, string | undefined>): string {
  const { name = "", pool = "", accuracy, damage, ap, mode = "", rc, rest, parts = "" } = groups;
  const stats = rest ?? `Acc ${accuracy}, DV ${damage}, AP ${ap}, ${mode}, RC: ${rc}`;
  const own = 1 + Math.ceil((draft.rated("strength") ?? 0) / 3);
  const details = stats.replace(
    /RC: (?:\d+ \()?(\d+)\)?/i,
    (_, whole) => `RC ${Math.max(0, Number(whole) - own)}`,
  );
  addWeapon(draft, oneLine(name), `${details}, ${parts}`, { pool: Number.parseInt(pool, 10) });
  return "";
}

/** Reads the weapons of a list, and gives what is left of it. */
export function takeWeapons(text: string, draft: BlockDraft, isAllWeapons: boolean): string {
  const rows = CHUMMER_HEADS.test(text) ? CHUMMER_ROW : CHUMMER_ENTRY;
  const rest = text
    .replace(CHUMMER_HEADS, "")
    .replace(rows, (...found) => addChummerWeapon(draft, found.at(-1)));
  const outside = outsideBrackets(rest);
  let [left, start] = ["", 0];
  for (const { 0: group, index } of outside.matchAll(/\(_*\)/g)) {
    const lead = outside.slice(start, index);
    const afterComma = Math.max(lead.lastIndexOf(","), lead.lastIndexOf(";")) + 1;
    // Among other gear, a name begins on its own line unless a comma shows that the list is wrapped.
    const isWrapped = isAllWeapons || /^ *\S/.test(lead.slice(afterComma)) === afterComma > 0;
    const lineStart = lead.trimEnd().lastIndexOf("\n") + 1;
    const from =
      start + Math.max(afterComma, isWrapped && (isAllWeapons || afterComma > 0) ? 0 : lineStart);
    const name = oneLine(rest.slice(from, index)).replace(/^(?:and |\d+ ?x? |an? )/i, "");
    const details = rest.slice(index + 1, index + group.length - 1);
    const isNamedLikeOne = !/\b(?:ammo|rounds|focus|patch)/i.test(name);
    if (name && isNamedLikeOne && addWeapon(draft, name, details)) {
      left += `${rest.slice(start, from)},`;
      start = index + group.length;
    } else if (!/^\s*[[(]/.test(rest.slice(index + group.length))) {
      left += `${rest.slice(start, index + group.length)},`;
      start = index + group.length;
    }
  }
  return itemsOf(left + rest.slice(start))
    .filter((item) => {
      const [, name = "", details = ""] = /^(\D+?):? ((?:dv )?[\d(].*)$/i.exec(item) ?? [];
      return !(isAllWeapons && addWeapon(draft, name, details));
    })
    .join(", ");
}

const WORN = /armou?r|coat|jacket|vest|suit|cloth|helmet|leather|shield|guards|duster|jumpsuit/i;
const RATED_ARMOR =
  /^(?<name>.*?)\s*[[(]?(?:armou?r )?(?<adds>\+)?(?<first>\d+)(?:\/\+?(?<second>\d+))?(?<hardened>H\b)?(?:$|[\]),])/i;

export interface Armor {
  /** Ballistic and Impact, or in SR5 the one value twice. */
  values: [number, number];
  isHardened: boolean;
}

/** The total at the head of an armor section, such as `12`, `8H`, `9 (11)` or `5/3`. */
export const ARMOR_TOTAL =
  /^[[(]?(\d+)(?: ?\/ ?(\d+))?(H\b| ?\(hardened\)| hardened)?[\])]?(?: ?\((\+?\d+)(?:\/(\d+))?\))?/i;

/** The best piece in a list with all that add to it, and the items that are not armor. */
export function wornArmor(items: string[], draft: BlockDraft, isAllArmor: boolean) {
  const needsTwo = !SHADOWRUN_RULES[draft.family].hasAccuracy;
  const pieces = items.flatMap((item) => {
    const { name = "", adds, first, second, hardened } = RATED_ARMOR.exec(item)?.groups ?? {};
    const isArmor =
      first !== undefined &&
      !item.startsWith("+") &&
      !/rating$|resistance$|insulation$|nonconductivity$/i.test(name) &&
      (needsTwo ? second !== undefined : isAllArmor || WORN.test(name));
    if (!isArmor) return [];
    const values = [Number(first), Number(second ?? first)];
    return [{ item, values, adds: !!adds || /^(?:\w+ )?helmet$/i.test(name), hardened }];
  });
  const total = (at: number) =>
    Math.max(0, ...pieces.map(({ adds, values }) => (adds ? 0 : (values[at] ?? 0)))) +
    sum(pieces.map(({ adds, values }) => (adds ? (values[at] ?? 0) : 0)));
  const armor: Armor = {
    values: [total(0), total(1)],
    isHardened: pieces.some((one) => one.hardened),
  };
  return {
    armor: pieces.length > 0 ? armor : undefined,
    others: items.filter((item) => !pieces.some((piece) => piece.item === item)),
  };
}
