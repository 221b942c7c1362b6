import { editionRules, shadowrunRules } from "../../editions";
import { refuse } from "../../rules/refusal";
import { bonusesSlot } from "../../rules/sheet/bonuses";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { parseStatLine } from "../../rules/sheet/stat-line";
import type { FileSheet } from "../sheet";
import { findAttributes } from "./attributes";
import { BlockDraft } from "./block-draft";
import { bothReadings, readCells, readSections } from "./read";
import type { Label } from "./sections";
import { sectionsOf } from "./sections";
import { printedSkills, SKILL_READERS } from "./skills";
import { itemsOf, plainBlock } from "./text";
import { takeLoose, takeTotals } from "./totals";

/** Reads typed ratings that use a stat block's notation, on top of what a sheet has. */

/** A plain line of ratings has none of these labels. */
const BLOCK_LABELS: (Label | null)[] = [
  ...(["tracks", "physicalTrack", "stunTrack", "limits", "karmaAndRating", "pools"] as const),
  ...(["skills", "spells", "powers", "ware", "weapons", "gear", "attacks"] as const),
];
/** Hardened armor, a running multiplier, a dual nature, and augmented initiative dice. */
const BLOCK_VALUE = /\dH\b|\d ?[x×] ?\d|\dZ\b|d6 ?\(/i;

function isNotatedSkill(item: string, { edition }: Character): boolean {
  const [skill, another] = printedSkills(item).skills;
  const isListed = skill && !another && shadowrunRules(edition).skills.has(skill.name);
  return isListed === true && (skill.hasLimit || /^\d/.test(skill.second ?? ""));
}

/** Undefined if the text is a plain line of ratings. The sheet that it gives has the character's ratings and bonuses too. */
export function readTypedBlock(typed: string, character: Character): FileSheet | undefined {
  const { edition } = character;
  const text = plainBlock(typed);
  // The plain line tells someone who sizes a track that their edition has no such thing.
  const hasSizedTracks = editionRules(character).trackRatings !== null;
  const isBlock =
    BLOCK_VALUE.test(text) ||
    sectionsOf(text).some(
      ({ label }) => BLOCK_LABELS.includes(label) && (label !== "tracks" || hasSizedTracks),
    ) ||
    itemsOf(text).some((item) => isNotatedSkill(item, character)) ||
    /^(?:\p{L}{1,3}\s){6,}\d.*(?:\/|\(\+)/su.test(text);
  if (!isBlock) return undefined;
  const isClassic = shadowrunRules(edition).derivesReaction;
  const grid = findAttributes(text, { usuallyQuickness: isClassic, inRowsOnly: true });
  if (grid?.hasQuickness === !isClassic)
    refuse(
      `Those attributes are another edition's. Make a sheet for them with edition:, or with /character import.`,
    );

  return bothReadings((reading) => {
    const leading = sectionsOf(grid?.before ?? "", { needsColon: true });
    const sections = [...leading.slice(1), ...sectionsOf(grid?.after ?? text)];
    const draft = new BlockDraft(edition, sections);
    for (const [rating, value] of Object.entries(character.ratings))
      draft.rate(rating, String(value));
    for (const bonus of bonusesSlot.of(character)) draft.addBonus(bonus);
    if (grid) readCells(grid.cells, draft);
    const notated = readPlainRatings(draft, character);
    takeTotals(draft);
    SKILL_READERS[draft.family](printedSkills(notated.join(", ")).skills, "ranks", draft);
    const { isSettled, sheet } = readSections(draft, leading[0]?.text ?? "", reading);
    return { isSettled, sheet: { ...sheet, name: null, ...draft.finish() } };
  });
}

/** Reads whatever stands before any label or after a total, and gives the skills there that need a block's rules. */
function readPlainRatings(draft: BlockDraft, character: Character): string[] {
  const items = draft.sections.flatMap((section) => itemsOf(takeLoose(section)));
  const notated = items.filter((item) => isNotatedSkill(item, character));
  const plain = items.filter((item) => !notated.includes(item)).join(", ");
  if (!plain) return notated;
  const line = parseStatLine(plain, character.edition, character.ratings);
  for (const [rating, value] of line.ratings) {
    if (value === null)
      refuse(`Take ${ratingLabel(rating)} off the sheet with a command of its own.`);
    const spelled = line.spellings.find((one) => one.toLowerCase() === rating);
    draft.rate(spelled ? draft.skillName(spelled) : rating, String(value));
  }
  for (const bonus of line.specializations) draft.addBonus(bonus);
  return notated;
}
