import { SPECIALIZATION_DICE, specialization } from "../../rules/sheet/bonuses";
import { isSkill } from "../../rules/sheet/ratings";
import { SR5_SKILLS } from "../../rules/sheet/skills";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, has, textAt } from "../tree";
import { english, isOn } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { plainName, valuesOf } from "./improvements";
import { skillOfId } from "./skill-ids";

/** These are on the sheet even at 0, so that conjuring never has to ask for them. */
const ALWAYS_READ = ["summoning", "binding", "banishing", "arcana", "assensing"];

function nameOfSkill(skill: unknown, draft: SheetDraft): string {
  const name = skillOfId(textAt(skill, "suid")) ?? english(skill, "name");
  return draft.skillName(`${name} ${textAt(skill, "specific")}`);
}

/** The file's active skills by name, with a place for each that is always read. */
function byName(skills: unknown[], draft: SheetDraft): Map<string, unknown> {
  const found = new Map<string, unknown>(ALWAYS_READ.map((name) => [name, undefined]));
  for (const skill of skills.filter(
    (one) => !isOn(one, "knowledge") && !isOn(one, "isknowledge"),
  )) {
    const name = nameOfSkill(skill, draft);
    if (name && isSkill(name)) found.set(name, found.get(name) ?? skill);
    else if (readSum(textAt(skill, "base"), textAt(skill, "karma")) > 0)
      draft.passOver("a skill whose name I do not know");
  }
  return found;
}

function rateSkill(name: string, parts: string[], draft: SheetDraft): void {
  if (ALWAYS_READ.includes(name) || readSum(...parts) !== 0) draft.rate(name, "0", ...parts);
}

/** No save stores a rating. It is the skill's points, its group's, and the ranks that came free. */
export function readSkills(
  character: unknown,
  improvements: ChummerImprovement[],
  draft: SheetDraft,
) {
  if (!has(character, "newskills")) {
    for (const name of ALWAYS_READ) draft.rate(name, "");
    draft.remark("The file has no skills in a form that I read. Save it in a newer Chummer5a.");
    return;
  }
  const groups = new Map(
    all(character, "newskills/groups/group").map((one) => [plainName(textAt(one, "name")), one]),
  );
  const ranks = improvements.filter(({ type }) => /^skill(group)?(base|level)$/.test(type));
  for (const [name, skill] of byName(all(character, "newskills/skills/skill"), draft)) {
    const groupName = SR5_SKILLS.get(name)?.group ?? null;
    const group = groupName && groups.get(groupName);
    const groupBase = textAt(group, "base");
    const parts = [
      readSum(groupBase) === 0 ? textAt(skill, "base") : groupBase,
      textAt(skill, "karma"),
      textAt(group, "karma"),
      ...valuesOf(ranks, ["skillbase", "skilllevel"], name),
      ...valuesOf(ranks, ["skillgroupbase", "skillgrouplevel"], groupName),
    ];
    rateSkill(name, parts, draft);
    for (const spec of all(skill, "specs/spec")) addSpecialization(name, spec, draft);
  }
  for (const skill of all(character, "newskills/knoskills/skill")) {
    const free = valuesOf(ranks, ["skillbase", "skilllevel"], plainName(textAt(skill, "name")));
    readKnowledge(
      skill,
      [textAt(skill, "base"), textAt(skill, "karma"), ...free],
      "specs/spec",
      draft,
    );
  }
}

/** An export has each rating, and its bonus dice, worked out. */
export function readExportedSkills(character: unknown, draft: SheetDraft): void {
  for (const [name, skill] of byName(all(character, "skills/skill"), draft)) {
    rateSkill(name, [textAt(skill, "rating")], draft);
    // A power focus is in each of these already.
    const isMagical = SR5_SKILLS.get(name)?.attribute === "magic";
    const amount = readSum(textAt(skill, "poolmod"));
    const fromFocus = isMagical && amount > 0 ? Math.min(amount, draft.powerFocus()) : 0;
    draft.addBonus({ name: "modifiers", on: name, amount: amount - fromFocus });
    for (const spec of all(skill, "skillspecializations/skillspecialization"))
      addSpecialization(name, spec, draft);
  }
  for (const skill of all(character, "skills/skill").filter((one) => isOn(one, "knowledge")))
    readKnowledge(
      skill,
      [textAt(skill, "rating")],
      "skillspecializations/skillspecialization",
      draft,
    );
}

/** A native language has no rating, and needs no test. */
function readKnowledge(skill: unknown, parts: string[], specs: string, draft: SheetDraft): void {
  if (isOn(skill, "isnativelanguage") || Number.isNaN(readSum(...parts))) return;
  const name = draft.rateKnowledge(english(skill, "name"), "sr5", ...parts);
  if (name) for (const spec of all(skill, specs)) addSpecialization(name, spec, draft);
}

function addSpecialization(skill: string, spec: unknown, draft: SheetDraft): void {
  const usual = SPECIALIZATION_DICE + Number(isOn(spec, "expertise"));
  const name = english(spec, "name");
  if (name)
    draft.addBonus(specialization(skill, name, readSum(textAt(spec, "specbonus")) || usual));
}
