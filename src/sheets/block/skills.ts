import { SHADOWRUN_RULES } from "../../editions";
import type { ShadowrunFamily } from "../../rules/edition";
import { specialization } from "../../rules/sheet/bonuses";
import { isSkill, ratingLabel } from "../../rules/sheet/ratings";
import { fold } from "../../text/words";
import type { BlockDraft } from "./block-draft";
import { augmented, oneLine } from "./text";

/** Reads a block's skills, whose numbers may be ranks or whole dice pools. */

const ENTRY = new RegExp(
  [
    String.raw`(?<name>\p{L}[\p{L}\s'/&.-]{0,60}?)\s*`,
    String.raw`(?:[([](?<before>\p{L}[^()[\]]{0,80})[)\]]\s*)?`,
    String.raw`(?:Rtg:?|Rating:?|[:=])?\s*(?<first>\d{1,2})(?!\d)(?:\/(?<narrow>\d{1,2}))?`,
    String.raw`(?<rest>(?:\s*(?:Pool:?\s*\d+|\([^()]{1,80}\)|\[[^[\]]{1,30}\]|\+ ?\d\b)){0,6})`,
  ].join(""),
  "giu",
);

/** One skill as it is printed. */
export interface PrintedSkill {
  name: string;
  spelled: string;
  isGroup: boolean;
  first: number;
  /** The number in brackets after the first, with its sign if it has one. */
  second?: string;
  /** A dice pool that has a label of its own. */
  pool?: number;
  /** A limit in square brackets, which only a dice pool has. */
  hasLimit: boolean;
  specializations: { name: string; printed?: string }[];
}

/** The entries of a list of skills, and whatever stands between them and is none. */
export function printedSkills(text: string): { skills: PrintedSkill[]; unread: string[] } {
  const skills = [...text.matchAll(ENTRY)].map(({ groups = {} }): PrintedSkill => {
    const { name = "", before, first = "", narrow, rest = "" } = groups;
    const spelled = oneLine(name.replace(/^and\s/i, ""));
    const number = narrow ?? /\((\+?\d+)\)|(\+ ?\d)\s*$/.exec(rest)?.slice(1).find(Boolean);
    const pool = /Pool:?\s*(\d+)/i.exec(rest)?.[1];
    const after = [...rest.matchAll(/\((\p{L}[^()]*)\)/gu)].map(([, words = ""]) => words);
    const specializations = [before ?? [], after].flat().flatMap((list) =>
      list.split(/[,;]/).map((one) => {
        const [, words = "", printed] = /^(.*?)(?: (\+ ?\d+|\d+))?$/.exec(oneLine(one)) ?? [];
        return { name: words, printed: printed?.replace(" ", "") };
      }),
    );
    const isGroup = / group$/i.test(spelled) || /group/i.test(before ?? "");
    const [named] = isGroup ? [] : specializations;
    // After a specialization that has no number of its own, the second number is its.
    const isItsNumber = named && !named.printed && (pool || narrow || before);
    if (named && isItsNumber) named.printed = number;
    return {
      name: fold(spelled)
        .replace(/-/g, " ")
        .replace(/( skill)? group$/, ""),
      spelled,
      isGroup,
      first: Number(first),
      second: isItsNumber || pool ? undefined : number?.replace(" ", ""),
      pool: pool === undefined ? undefined : Number(pool),
      hasLimit: rest.includes("["),
      specializations: isGroup ? [] : specializations,
    };
  });
  const unread = text.replace(ENTRY, ",").split(/[,;]/).map(oneLine);
  return {
    skills,
    unread: unread.filter((words) => /\p{L}{2}/u.test(words) && !/^none$/i.test(words)),
  };
}

export type Reading = "ranks" | "pools";

const SR5_SKILLS = SHADOWRUN_RULES.sr5.skills;
const HIGHEST_RANK = 13;

function attributeOf({ name }: PrintedSkill, draft: BlockDraft): number | undefined {
  return draft.rated(SR5_SKILLS.get(name)?.attribute ?? "");
}

/** Whether `Automatics 4 (8)` is a rank and its pool, as it is where the gaps are the attributes. */
function bracketsHoldPools(skills: PrintedSkill[], draft: BlockDraft): boolean {
  const paired = skills.filter(({ second }) => second && !second.startsWith("+"));
  const gapOf = ({ first, second }: PrintedSkill) => Math.abs(Number(second) - first);
  const fitting = paired.filter((skill) => gapOf(skill) === attributeOf(skill, draft));
  // Nothing augments a rank by more than half.
  const isTooWide = (skill: PrintedSkill) => gapOf(skill) > Math.ceil(skill.first / 2);
  const isEvery = paired.length === skills.length && paired.length > 1;
  return 2 * fitting.length > paired.length && (isEvery || fitting.some(isTooWide));
}

/** What the numbers of a list of SR5 skills are, or undefined if they could be either. */
export function readingOf(skills: PrintedSkill[], draft: BlockDraft): Reading | undefined {
  const rated = skills.flatMap((skill) => {
    const attribute = attributeOf(skill, draft);
    return attribute === undefined ? [] : [{ ...skill, over: skill.first - attribute }];
  });
  const isPlain = (skill: PrintedSkill) => skill.pool === undefined && !skill.hasLimit;
  if (!rated.some(isPlain) || skills.some(({ isGroup }) => isGroup)) return "ranks";
  if (bracketsHoldPools(skills, draft)) return "ranks";
  // Chummer lists even the untrained skills, each at its attribute less one.
  const untrained = rated.filter(({ over }) => over === -1);
  if (untrained.length > 8 && rated.every(({ over }) => over >= -1)) return "pools";
  if (rated.some(({ over }) => over <= 0)) return "ranks";
  return rated.some(({ first, hasLimit }) => first > HIGHEST_RANK || hasLimit)
    ? "pools"
    : undefined;
}

function addSpecializations(
  skill: PrintedSkill,
  name: string,
  base: number,
  usual: number,
  draft: BlockDraft,
) {
  for (const { name: narrow, printed } of skill.specializations) {
    const amount = printed === undefined ? usual : augmented(String(base), printed) - base;
    // In Pistols (Predator 2), the figure is part of the name.
    if (amount > 0) draft.addBonus(specialization(name, narrow, amount));
    else if (usual > 0) draft.addBonus(specialization(name, `${narrow} ${printed}`, usual));
    else draft.passOver(`${ratingLabel(name)} (${narrow}), which has no rating of its own`);
  }
}

function readSr5(skills: PrintedSkill[], reading: Reading, draft: BlockDraft): void {
  const isPaired = bracketsHoldPools(skills, draft);
  const { specializationDice } = SHADOWRUN_RULES.sr5;
  for (const skill of skills) {
    const { first, second, name } = skill;
    const members = [...SR5_SKILLS.values()].filter(
      (one) => one.group === name && one.name !== "flight",
    );
    for (const member of members) draft.rate(member.name, String(augmented(`${first}`, second)));
    if (members.length > 0) continue;

    const link = SR5_SKILLS.get(name)?.attribute ?? "";
    const attribute = draft.rated(link);
    const pair = isPaired && second && !second.startsWith("+") ? [first, Number(second)] : [];
    const isPool =
      skill.pool === undefined && pair.length === 0 && (reading === "pools" || skill.hasLimit);
    const printed = pair.length > 0 ? Math.min(...pair) : augmented(`${first}`, second);
    const rating = draft.skillName(skill.spelled);
    if (!isSkill(rating) || (isPool && attribute === undefined)) {
      draft.unread(
        `${skill.spelled} ${first}${isPool ? " (a pool whose attribute is unknown)" : ""}`,
      );
      continue;
    }
    const pool = isPool ? printed : pair.length > 0 ? Math.max(...pair) : skill.pool;
    const others =
      (attribute ?? 0) + draft.diceFor({ pool: { [rating]: 0, [link]: 0 }, about: [] });
    const rank = isPool ? printed - others : printed;
    if (isPool && rank <= 0) continue;
    draft.rate(rating, String(rank));
    if (pool !== undefined && attribute !== undefined)
      draft.addBonus({ name: "modifiers", on: rating, amount: pool - rank - others });
    addSpecializations(skill, rating, pool ?? rank, specializationDice, draft);
  }
}

function readClassic(skills: PrintedSkill[], _reading: Reading, draft: BlockDraft): void {
  for (const skill of skills) {
    const rating = draft.skillName(skill.spelled);
    const rank = augmented(`${skill.first}`, skill.second);
    if (!isSkill(rating)) draft.unread(`${skill.spelled} ${skill.first}`);
    else {
      draft.rate(rating, String(rank));
      addSpecializations(skill, rating, rank, 0, draft);
    }
  }
}

export const SKILL_READERS: Record<ShadowrunFamily, typeof readSr5> = {
  classic: readClassic,
  sr5: readSr5,
};

/** A native language has no rating. */
const NATIVE = /[\p{L}']+:? \(?(?:N|Native)\b\)?/giu;

/** A pool cannot be turned into a rank here, since a block does not say which attribute goes with the skill. */
export function readKnowledge(draft: BlockDraft, arePools: boolean): void {
  const { skills, unread } = printedSkills(
    draft.under("knowledge").join(", ").replace(NATIVE, ","),
  );
  for (const { spelled, first } of skills)
    if (arePools) draft.unread(`${spelled} ${first}`);
    else draft.rateKnowledge(spelled, draft.edition, String(first));
  for (const words of unread) draft.unread(words);
}
