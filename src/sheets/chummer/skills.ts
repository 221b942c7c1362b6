import { ratingLabel } from "../../rules/ratings";
import { clip, count, fold, listOf, signed } from "../../rules/words";
import { readSum, type SheetDraft } from "../draft";
import { all, has, textAt } from "../tree";
import { isOn } from "./flag";

/** The skills that our rules roll. Older files name a skill only by its id, and no file names its group. */
const SKILLS = [
  { name: "summoning", group: "conjuring", id: "51e34c6c-b07f-45f4-8a5e-8f2b617ed32f" },
  { name: "binding", group: "conjuring", id: "dfba7c09-3d95-43fd-be75-39b3e8b22cd3" },
  { name: "banishing", group: "conjuring", id: "9a2d9175-d445-45ca-842d-90223ad13f05" },
  { name: "arcana", group: null, id: "74a68a9e-8c5b-4998-8dbb-08c1e768afc3" },
  { name: "assensing", group: null, id: "59318078-e071-411b-9194-7222560e9f4a" },
];

const EXTRAS_LISTED = 8;

export function readSkills(character: unknown, draft: SheetDraft): void {
  if (!has(character, "newskills")) {
    for (const { name } of SKILLS) draft.rate(name, "");
    draft.remark("The file has no skills in a form that I read. Save it in a newer Chummer5a.");
    return;
  }
  const skills = all(character, "newskills/skills/skill");
  const groups = all(character, "newskills/groups/group");
  const improvements = all(character, "improvements/improvement").filter(
    (one) =>
      textAt(one, "improvementttype").startsWith("Skill") &&
      (!has(one, "enabled") || isOn(one, "enabled")),
  );
  const granted = (name: string | null, ...types: string[]) =>
    improvements
      .filter((one) => types.includes(textAt(one, "improvementttype")))
      .filter((one) => fold(textAt(one, "improvedname")) === name)
      .map((one) => textAt(one, "val"));

  const extras: string[] = [];
  for (const { name, group, id } of SKILLS) {
    const skill = skills.find((one) => fold(textAt(one, "suid")) === id) ?? named(skills, name);
    // No file stores the rating. A skill that the character cannot learn is not listed, and is 0.
    draft.rate(
      name,
      "0",
      ...points(skill),
      ...points(named(groups, group)),
      ...granted(name, "SkillBase", "SkillLevel"),
      ...granted(group, "SkillGroupBase", "SkillGroupLevel"),
    );
    const dice = readSum(...granted(name, "Skill"), ...granted(group, "SkillGroup"));
    if (dice) extras.push(`${ratingLabel(name)} ${signed(dice)}`);
    for (const speciality of all(skill, "specs/spec").slice(0, EXTRAS_LISTED))
      extras.push(`${ratingLabel(name)} (${clip(textAt(speciality, "name"), 40)})`);
  }
  if (extras.length > 0)
    draft.remark(`Bonus dice and specializations are not in the ratings: ${listOf(extras)}.`);
  draft.remark(
    `Only the ${count(SKILLS.length, "skill")} that conjuring uses are read. Add others with /character set.`,
  );
}

function named(nodes: unknown[], name: string | null): unknown {
  return nodes.find((one) => fold(textAt(one, "name")) === name);
}

function points(node: unknown): string[] {
  return [textAt(node, "base"), textAt(node, "karma")];
}
