import { sum } from "../../dice/parts";
import { EDITION_RULES, SHADOWRUN_RULES } from "../../editions";
import { limitValue } from "../../editions/sr5/rules/pools";
import { fold } from "../../text/words";
import type { BlockDraft } from "./block-draft";
import type { Armor } from "./gear";
import { ARMOR_TOTAL } from "./gear";
import type { Label, Section } from "./sections";
import { augmented } from "./text";

/** Reads the numbers that a block has worked out: initiative, tracks, limits, armor and the like. */

type Found = (string | undefined)[];

interface Total {
  /** It is tried at the start of the section. */
  pattern: RegExp;
  read(found: Found, draft: BlockDraft, heading: string): void;
}

const PAIR = String.raw`(\d+)(?:\s?[([](\+?\d+)[)\]])?`;

/** A sheet keeps a total only where it differs from what the sheet's other ratings give. */
function rateIfOdd(
  draft: BlockDraft,
  rating: string,
  value: number,
  from: readonly string[],
  divisor = 1,
) {
  const usual = Math.floor(sum(from.map((name) => draft.rated(name) ?? Number.NaN)) / divisor);
  if (value !== usual || draft.rated(rating) !== undefined) draft.rate(rating, String(value));
}

function readTrack(draft: BlockDraft, track: "physical" | "stun", boxes: string | undefined): void {
  const { trackRatings, trackSize } = EDITION_RULES[draft.family];
  if (boxes === undefined || !trackRatings) return;
  draft.hasTwoTracks = true;
  const rating = draft.rated(trackRatings[track]);
  if (rating === undefined)
    draft.unread(`${boxes} ${track} boxes, as the sheet has no ${trackRatings[track]}`);
  else draft.reachTotal(`${track} boxes`, boxes, trackSize(rating));
}

export function rateArmor(draft: BlockDraft, { values, isHardened }: Armor): void {
  const ratings = EDITION_RULES[draft.family].trackRatings ? ["armor"] : ["ballistic", "impact"];
  const [, ofPower = 0] = /hardened\sarmou?r\s\(?(\d+)/i.exec(draft.under("powers").join()) ?? [];
  // The printed total has the hardened part in it, which a sheet keeps apart.
  const hardened = Math.min(...values, isHardened ? Infinity : Number(ofPower));
  for (const [at, rating] of ratings.entries())
    draft.rate(rating, String((values[at] ?? 0) - hardened));
  if (hardened === 0) return;
  draft.rate("hardened armor", String(hardened));
  if (draft.under("powers").length > 0) draft.give("Hardened Armor", hardened);
}

const RATING_NAMES: [RegExp, string][] = [
  [/^initiat|^grade/, "grade"],
  [/^karma pool/, "karma pool"],
];

const TOTALS: Partial<Record<Label, Total>> = {
  initiative: {
    pattern: new RegExp(
      String.raw`^(?:${PAIR}(?![d\d]))?(?:\s*\+?\s*(?:\d ?\()?(\d)\)? ?d6(?:\s?[([](?:${PAIR}\s?(?=\+))?\+? ?(\d)d6[)\]])?)?(?: ?\/ ?(\d+) ?\+ ?\dd6)?`,
      "i",
    ),
    read([first, second, dice, later, , moreDice], draft, heading) {
      if (/dice/i.test(heading) && !dice) return draft.rate("initiative dice", first ?? "");
      const { initiativeFrom } = SHADOWRUN_RULES[draft.family];
      if (first) rateIfOdd(draft, "initiative", augmented(first, later ?? second), initiativeFrom);
      if (dice) draft.rate("initiative dice", moreDice ?? dice);
    },
  },
  physicalTrack: {
    pattern: /^(\d+)/,
    read: ([boxes], draft) => readTrack(draft, "physical", boxes),
  },
  stunTrack: { pattern: /^(\d+)/, read: ([boxes], draft) => readTrack(draft, "stun", boxes) },
  tracks: {
    pattern: new RegExp(
      String.raw`^(?:p(?:hysical)?:? ?)?${PAIR}(?:\s?(?:\/|,? s(?:tun)?:?)\s?${PAIR})?`,
      "i",
    ),
    read([first = "", more, stun, moreStun], draft) {
      const physical = String(augmented(first, more));
      if (stun === undefined)
        return EDITION_RULES[draft.family].trackRatings
          ? draft.rate("condition monitor", physical)
          : undefined;
      readTrack(draft, "physical", physical);
      readTrack(draft, "stun", String(augmented(stun, moreStun)));
    },
  },
  limits: {
    pattern: /^((?:[\s,;]*(?:physical|mental|social|astral):?\s*\d+(?:\s?[([]\+?\d+[)\]])?)+)/i,
    read([list = ""], draft) {
      const rate = <Name extends string>(names: readonly Name[]) =>
        Object.fromEntries(names.map((one) => [one, draft.rated(one) ?? Number.NaN])) as Record<
          Name,
          number
        >;
      for (const name of ["physical", "mental", "social"] as const) {
        const [, first, second] = new RegExp(String.raw`${name}:?\s*${PAIR}`, "i").exec(list) ?? [];
        if (first)
          draft.reachTotal(
            `${name} limit`,
            String(augmented(first, second)),
            limitValue(name, rate),
          );
      }
    },
  },
  karmaAndRating: {
    pattern: /^(\d+) ?\/ ?(\d+)/,
    read([karma = "", rating = ""], draft) {
      draft.rate("karma pool", karma);
      draft.professionalRating = rating;
    },
  },
  rating: {
    pattern: /^(\d{1,3}(?:,\d{3})+|\d*\.?\d+)(?: ?\((\d+)\))?(?: ?¥)?/,
    read([first = "", second], draft, heading) {
      const name = RATING_NAMES.find(([words]) => words.test(fold(heading)))?.[1] ?? fold(heading);
      if (name.startsWith("professional")) draft.professionalRating = first;
      else draft.rate(name, second ?? first.replaceAll(",", ""));
    },
  },
  karma: { pattern: /^(\d+)/, read: ([karma = ""], draft) => draft.rate("karma", karma) },
  armor: {
    pattern: ARMOR_TOTAL,
    read([first = "", impact, hardened, more, moreImpact], draft) {
      const values: Armor["values"] = [
        augmented(first, more),
        Number(moreImpact ?? impact ?? augmented(first, more)),
      ];
      rateArmor(draft, { values, isHardened: hardened !== undefined });
    },
  },
};

/** Reads the total at the head of each such section. What follows it stays in the section. */
export function takeTotals(draft: BlockDraft): void {
  const isFirst = ({ label }: { label: Label | null }) => Number(label === "rating");
  for (const section of draft.sections.toSorted((a, b) => isFirst(b) - isFirst(a))) {
    const total = section.label && TOTALS[section.label];
    const found = total?.pattern.exec(section.text);
    if (!total || !found?.[0]) continue;
    total.read(found.slice(1), draft, section.heading);
    section.text = section.text.slice(found[0].length).replace(/^[\s,;.]+/, "");
    section.hasTotal = true;
  }
}

/** Reads SR3's Combat 7, Spell 5 and Karma 3, and gives false for any other pool. */
export function readClassicPool(name: string, dice: number, draft: BlockDraft): boolean {
  const pool = `${name
    .replace(/ pool$/, "")
    .replace(/^astral$/, "astral combat")
    .replace(/^magic$/, "spell")} pool`;
  const rule = SHADOWRUN_RULES[draft.family].pools.find((one) => one.name === pool);
  if (rule) rateIfOdd(draft, pool, dice, rule.ratings, rule.divisor);
  else if (pool === "karma pool") draft.rate(pool, String(dice));
  return rule !== undefined || pool === "karma pool";
}

/** Takes out of a typed section the ratings that follow its total, or all of it if it has no label. */
export function takeLoose(section: Section): string {
  const { label, text } = section;
  const total = (label && TOTALS[label]?.pattern.exec(text)?.[0]) ?? "";
  const rest = text.slice(total.length);
  // After an armor's total come the pieces that make it up, unless a comma parts them.
  const isLoose = label === null || (total !== "" && (label !== "armor" || /^\s*[,;]/.test(rest)));
  if (!isLoose) return "";
  section.text = total;
  return rest;
}

/** Whether a section under this label is a number and nothing else. */
export function isTotal(label: Label): boolean {
  return label !== "armor" && label in TOTALS;
}
