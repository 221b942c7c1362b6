import { EDITION_RULES } from "../../editions";
import type { Edition } from "../../rules/edition";
import { LIMITS } from "../../rules/limits";
import { refuse } from "../../rules/refusal";
import { figure, fold } from "../../text/words";
import type { FileSheet } from "../sheet";
import type { Attributes, Cell } from "./attributes";
import { findAttributes, PROFESSIONAL_RATING } from "./attributes";
import { BlockDraft } from "./block-draft";
import { addWeapon, takeWeapons, wornArmor } from "./gear";
import {
  isFocus,
  readFocus,
  readPath,
  readPowers,
  readSpells,
  readSpirits,
  readTalent,
} from "./magic";
import type { Label } from "./sections";
import { sectionsOf } from "./sections";
import type { Reading } from "./skills";
import { printedSkills, readingOf, readKnowledge, SKILL_READERS } from "./skills";
import { augmented, itemsOf, oneLine, plainBlock } from "./text";
import { isTotal, rateArmor, readClassicPool, takeTotals } from "./totals";

/** Reads a whole stat block, as it comes out of a book, a wiki or Chummer. */

/** Chummer's summary has a second row of heads, with initiative first and the tracks and limits last. */
const SUMMARY_ROW =
  /Init Rigger [\p{L} ]{0,120}Social Limit\s(\d+(?: \(\d+\))? \+ \dd6)[\w\s+()]{0,120}? (\d+\/\d+) (\d+) (\d+) (\d+)/iu;
/** It also lists the combat skills a second time. */
const REPEATED_SKILLS = /Combat Skill Rtg(?:\s[\p{L} ()-]{1,50} \d+(?=\s|$)){1,30}/iu;

function withoutSummaryTables(text: string): string {
  return text
    .replace(
      SUMMARY_ROW,
      "Initiative: $1\nCondition Monitor: $2\nLimits: Physical $3, Mental $4, Social $5",
    )
    .replace(REPEATED_SKILLS, "\n")
    .replace(/ ?\n\s*/g, "\n");
}

export function readCells(cells: Map<string, Cell>, draft: BlockDraft): void {
  for (const [rating, { first, second, under, isDual }] of cells) {
    const helpsToResist = rating === "body" && second?.startsWith("+");
    if (rating === PROFESSIONAL_RATING) draft.professionalRating = first;
    else draft.rate(rating, helpsToResist ? first : String(augmented(first, second)));
    if (helpsToResist)
      draft.addBonus({ name: "augmentations", on: "soak", amount: Number(second) });
    if (isDual && rating === "essence") draft.give("Dual Natured");
    if (under && rating === "intelligence") draft.rate("perception", under);
    if (under && rating === "body") {
      const armor = Number.parseInt(under, 10);
      const isHardened =
        /H$/i.test(under) || /hardened\sarmou?r/i.test(draft.under("powers").join());
      rateArmor(draft, { values: [armor, armor], isHardened });
    }
  }
}

/** Gives false if the numbers could be ranks or pools, and no `reading` says which. */
function readSkills(draft: BlockDraft, reading: Reading | undefined): boolean {
  const listed = (label: Label) => {
    const { skills, unread } = printedSkills(draft.under(label).join(", "));
    for (const words of unread) draft.unread(words);
    return skills;
  };
  const [skills, pools] = [listed("skills"), listed("pools")];
  const readList = SKILL_READERS[draft.family];
  const hasPools = EDITION_RULES[draft.family].trackRatings !== null;
  const found = hasPools ? (readingOf(skills, draft) ?? reading) : "ranks";
  readList(skills, found ?? "ranks", draft);
  readKnowledge(draft, found === "pools" || (hasPools && pools.length > 0));
  if (hasPools) readList(pools, "pools", draft);
  else
    for (const { name, first, second, spelled } of pools)
      if (!readClassicPool(name, augmented(`${first}`, second), draft))
        draft.unread(`${spelled} Pool ${first}`);
  return found !== undefined;
}

function readArms(draft: BlockDraft): string[] {
  for (const attack of draft.under("attacks").flatMap((text) => text.split(/;| or /))) {
    const name = oneLine(/^[\p{L} ]+(?=[\s:([]+(?:DV )?\d)/u.exec(attack.trim())?.[0] ?? "Attack");
    if (!addWeapon(draft, name, attack, { skill: "unarmed combat" })) draft.unread(attack);
  }
  // An SR3 critter has no skills, and attacks with its Reaction.
  const reaction = draft.rated("reaction");
  if (draft.under("attacks").length > 0 && draft.rated("unarmed combat") === undefined && reaction)
    draft.rate("unarmed combat", String(reaction));
  for (const text of draft.under("weapons"))
    for (const item of itemsOf(takeWeapons(text, draft, true))) draft.unread(item);

  const armors = draft.sections.filter(({ label }) => label === "armor");
  for (const section of armors)
    if (/\d[lmsdp]\b/i.test(section.text)) section.text = takeWeapons(section.text, draft, false);
  const gear = draft.under("gear").flatMap((text) => itemsOf(takeWeapons(text, draft, false)));
  const worn = wornArmor(
    armors.flatMap(({ text }) => text.split(/\n(?![[(])|(?<=\d) (?=\+ )/).flatMap(itemsOf)),
    draft,
    true,
  );
  const carried = wornArmor(gear, draft, false);
  const armor = worn.armor ?? carried.armor;
  const hasTotal = armors.some((section) => section.hasTotal);
  if (armor && !hasTotal) rateArmor(draft, armor);
  const pieces = [...draft.under("armor", "gear")].join(" ");
  for (const [, name = "", level] of pieces.matchAll(
    /(fire\sresistance|insulation|nonconductivity)\s\(?(?:rating:? )?(\d+)/gi,
  ))
    draft.rate(fold(name), level ?? "");
  return [...(armor || hasTotal ? [] : worn.others), ...carried.others];
}

/** Reads every list. The attributes and the totals are on the draft already. */
export function readSections(draft: BlockDraft, description: string, reading?: Reading) {
  const { edition, professionalRating } = draft;
  if (professionalRating && !draft.hasTwoTracks)
    draft.rate(PROFESSIONAL_RATING, professionalRating);
  for (const item of draft.under("gear").flatMap(itemsOf).filter(isFocus)) readFocus(item, draft);
  const isSettled = readSkills(draft, reading);
  readPowers(draft);
  for (const item of readArms(draft)) {
    const drams = /reagents/i.test(item) && /\d+/.exec(item)?.[0];
    if (drams) draft.rate("reagents", drams);
    else if (!isFocus(item)) draft.list("Gear that is not kept", item);
  }
  readSpells(draft);
  for (const { label, heading, text } of draft.sections) {
    if (label === "notes") draft.unread(`${heading}: ${oneLine(text)}`);
  }
  const parts = {
    ...readPath(draft, description),
    spirits: readSpirits(draft),
    talent: readTalent(draft, description),
  };
  return { isSettled, sheet: { source: "a stat block", edition, totemAdvantages: null, ...parts } };
}

function nameIn(draft: BlockDraft, description: string): string | null {
  const [labelled] = [...draft.under("alias"), ...draft.under("name")].filter(Boolean);
  const [line = ""] = (labelled ?? description).split("\n");
  // With its line breaks gone, a name in capitals runs on into the words after it.
  const [capitals] = /^[\p{Lu}\d' .-]{4,}(?= \p{Lu}\p{Ll}|$)/u.exec(line) ?? [];
  const name = oneLine(
    / as "(.+?)"/i.exec(line)?.[1] ??
      (capitals ?? line).replace(/[([].*|,? Professional Rating.*/i, ""),
  );
  const isShouted = name === name.toUpperCase() || name === name.toLowerCase();
  return draft.name(
    isShouted
      ? name.toLowerCase().replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase())
      : name,
  );
}

/** What a block leaves out, it does not have. */
const ABSENT = { magic: "0", "initiative dice": "1" };

function readWhole({ cells, before, after }: Attributes, edition: Edition, reading?: Reading) {
  const [opening, ...leading] = sectionsOf(before, { needsColon: true });
  const draft = new BlockDraft(edition, [...leading, ...sectionsOf(after)]);
  const description = opening?.text ?? "";
  readCells(cells, draft);
  const [, professional] = /professional\srating:?\s(\d)/i.exec(description) ?? [];
  draft.professionalRating ??= professional;
  if (/\btroll\b/i.test(before)) draft.rate("reach", "1");
  takeTotals(draft);
  const { isSettled, sheet } = readSections(draft, description, reading);

  for (const { label, text, hasTotal } of draft.sections)
    if (label === null || (hasTotal ? label !== "armor" : isTotal(label)))
      draft.unread(oneLine(text));
    else if (label === "derived") draft.unread(oneLine(text.replace(/.*/, "")));
  if (draft.rated("armor") === undefined && draft.rated("ballistic") === undefined)
    rateArmor(draft, { values: [0, 0], isHardened: false });
  for (const [rating, value] of Object.entries({
    ...ABSENT,
    [EDITION_RULES[draft.family].luck]: "0",
  }))
    if (draft.rated(rating) === undefined) draft.rate(rating, value);
  const name = nameIn(draft, description);
  const [, heads] = /^[^\n(]*\((\d+)\)/.exec(description) ?? [];
  if (heads)
    draft.remark(
      `The block is for ${heads} of them. /character create makes more, with this sheet as its template:.`,
    );
  return { isSettled, sheet: { ...sheet, name, ...draft.finish() } satisfies FileSheet };
}

/** A block's sheet. If its skills could be ranks or pools, that has them as ranks, and `asPools` the other way. */
export function bothReadings(
  read: (reading?: Reading) => { isSettled: boolean; sheet: FileSheet },
): FileSheet {
  const { isSettled, sheet } = read();
  return isSettled ? sheet : { ...sheet, asPools: read("pools").sheet };
}

/** Undefined if the text has no attributes, and so is no stat block. */
export function readBlock(pasted: string): FileSheet | undefined {
  if (pasted.length > LIMITS.statBlock)
    refuse(
      `That text is not a character: a stat block has at most ${figure(LIMITS.statBlock)} characters.`,
    );
  const attributes = findAttributes(withoutSummaryTables(plainBlock(pasted)));
  if (attributes?.hasQuickness === undefined) return undefined;
  if (findAttributes(attributes.after)?.hasQuickness !== undefined)
    refuse("That text has more than one stat block. Give them one at a time.");
  const edition = attributes.hasQuickness ? "sr3" : "sr5";
  return bothReadings((reading) => readWhole(attributes, edition, reading));
}
