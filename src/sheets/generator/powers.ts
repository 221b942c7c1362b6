import { rowCalled } from "../../rules/qualities";
import { remindersOf } from "../../rules/qualities/reminders";
import { ratingLabel } from "../../rules/sheet/ratings";
import { readPower } from "../../rules/sheet/typed-powers";
import { readSum, type SheetDraft } from "../draft";
import { all, isBranch, textAt } from "../tree";

const GHOUL = ["Dual Natured", "Blind", "Enhanced Senses (Hearing, Smell)", "Allergy (Sunlight)"];

function firstOf(item: unknown, ...fields: string[]): string {
  return fields.map((field) => textAt(item, field)).find(Boolean) ?? "";
}

/** The generator shortens names, and marks a power that has levels or wants a skill. */
function nameOfItem(item: unknown): string {
  const name = isBranch(item) ? firstOf(item, "Name", "name") : textAt({ item }, "item");
  return name
    .replace(/^Imp\.? Abl\b.*Skl/i, "Improved Ability")
    .replace(/\*(->)?( +\d+)?$|->$/, "")
    .replace(/\*?->/, " ");
}

/** Whether the attribute bonuses that the file adds up have this power's numbers in them. */
function isInAttributes(character: unknown, item: unknown, name: string): boolean {
  if (name === "Mystic Armor")
    return readSum(textAt(character, "magicalAttributeBonuses/Impact")) > 0;
  // The file's pools are not read.
  return name !== "Combat Sense" && /\d(?!CPL)[A-Z]{3}/.test(textAt(item, "Mods"));
}

/** Adept powers, edges, flaws and metamagics, and the ware that bears on a roll. */
export function readGeneratedPowers(character: unknown, draft: SheetDraft): void {
  for (const list of ["powers", "edges", "flaws", "metamagics", "cyberware", "bioware"])
    for (const item of all(character, list).filter(nameOfItem)) {
      const power = readPower(nameOfItem(item), "sr3");
      const row = rowCalled(power.name, "sr3");
      if (list.endsWith("ware") && row?.sort !== "ware" && remindersOf(power.name).length === 0) {
        if (!/smart.?(gun )?link/i.test(power.name))
          draft.list("For these, I read only what they add to attributes", nameOfItem(item));
        continue;
      }
      const rating = Math.floor(readSum(firstOf(item, "Rating", "Level", "rating"))) || 0;
      const level = row?.grades ? power.level : Math.max(power.level, rating);
      const skill = draft.skillName(power.detail ?? firstOf(item, "Skill", "skill", "Extra"));
      const detail = row?.takes === "skill" ? ratingLabel(skill) || null : power.detail;
      const isCounted = !row?.isReflexes && isInAttributes(character, item, power.name);
      draft.addPower(
        { name: power.name, level, detail, ...(isCounted && { counted: level }) },
        "sr3",
      );
      if (row?.takes === "skill" && !detail)
        draft.remark(
          `The file does not say which skill ${row.name} is for. Give it with /character edit, as in powers:${row.name} ${level} (Pistols).`,
        );
    }
  if (/dermal armor/i.test(textAt(character, "raceBonuses/Notes")))
    draft.addPower({ name: "Dermal Armor", level: 1, detail: "+1 Body" }, "sr3");
  if (isBranch(character) && character.isGhoul === true)
    for (const name of GHOUL) draft.addPower(readPower(name, "sr3"), "sr3");
}
